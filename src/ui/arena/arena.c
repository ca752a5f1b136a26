#include "ui/arena/arena.h"

#include "ui/arena/arcade.h"
#include "ui/arena/effects.h"
#include "ui/arena/sprites.h"
#include "ui/kit/theme.h"

#define GRID_SPACING 40.0F
#define GLOW_DEPTH 70.0F

void arena_art_clear(ArenaArt *art)
{
    canvas_destroy(&art->floor);
    lighting_destroy(&art->arcade_floor.lighting);
    canvas_destroy(&art->enemy_shot);
    for (int kind = 0; kind < MAX_KINDS; kind++) {
        for (int bearing = 0; bearing < BEARING_GRID * BEARING_GRID; bearing++) {
            canvas_destroy(&art->enemies[kind][bearing / BEARING_GRID][bearing % BEARING_GRID]);
        }
    }
}

Canvas arena_canvas(const Canvas *canvas, Box box, const Rules *rules)
{
    const Vector size = {(float)rules->arena.width, (float)rules->arena.height};
    const float zoom = fminf(box.width / size.x, box.height / size.y);
    const Vector corner = vector_along(box_centre(box), size, -zoom / 2);
    return canvas_within(canvas, (Box){corner.x, corner.y, size.x * zoom, size.y * zoom}, zoom);
}

/* A grid, under a glow along the edge that enemies come from. */
static void paint_floor(const Canvas *floor, const Rules *rules)
{
    const float width = (float)rules->arena.width;
    const float height = (float)rules->arena.height;
    const Colour line = colour_faded(COLOUR_RULE, 0.35F);
    paint_area(floor, floor->clip, COLOUR_WELL);
    for (int i = 1; (float)i * GRID_SPACING < fmaxf(width, height); i++) {
        paint_box(floor, (Box){(float)i * GRID_SPACING, 0, 1, height}, line);
        paint_box(floor, (Box){0, (float)i * GRID_SPACING, width, 1}, line);
    }
    for (int y = 0; y < floor->height && (float)y < GLOW_DEPTH * floor->scale; y++) {
        const float strength = 1 - (float)y / (GLOW_DEPTH * floor->scale);
        paint_area(floor, (Area){0, y, floor->width, y + 1},
                   colour_faded(COLOUR_ENEMY, 0.2F * strength * strength));
    }
}

static void lay_floor(const Canvas *arena, Canvas *floor, const Rules *rules)
{
    const Area clip = arena->clip;
    if (floor->pixels == NULL) {
        *floor = canvas_create(clip.right - clip.left, clip.bottom - clip.top);
        if (floor->pixels == NULL) {
            paint_area(arena, clip, COLOUR_WELL);
            return;
        }
        floor->scale = arena->scale;
        paint_floor(floor, rules);
    }
    for (int y = 0; y < floor->height; y++) {
        memcpy(canvas_row(arena, clip.top + y) + clip.left, canvas_row(floor, y),
               (size_t)floor->width * sizeof(Colour));
    }
}

static void paint_enemies(const Sight *sight)
{
    const Scene *scene = sight->frame->scene;
    for (const Enemy *enemy = scene->enemies; enemy < scene->enemies + scene->enemy_count;
         enemy++) {
        const Pose pose = {vector_between(enemy->previous, enemy->position, sight->blend),
                           vector_toward(enemy->position, scene->player.position), enemy->size / 2};
        paint_figure(sight, enemy, SHAPE_CLAW, pose);
        paint_pips(sight, enemy, pose);
    }
}

static void classic_draw(const Sight *sight)
{
    const Rules *rules = &sight->frame->settings->rules;
    const Scene *scene = sight->frame->scene;
    lay_floor(sight->still, &sight->art->floor, rules);
    paint_enemies(sight);
    for (const Projectile *shot = scene->projectiles;
         shot < scene->projectiles + scene->projectile_count; shot++) {
        paint_projectile(&sight->canvas,
                         (Pose){vector_between(shot->previous, shot->position, sight->blend),
                                shot->direction, (float)rules->projectile.length / 2},
                         (float)rules->projectile.width);
    }
    paint_player(&sight->canvas, player_pose(sight),
                 vector_subtract(scene->player.position, scene->player.previous),
                 sight->flashes.player ? COLOUR_DEATH : COLOUR_PLAYER);
    effects_draw(sight);
}

void arena_draw(const Canvas *arena, ArenaArt *art, const Frame *frame, const History *history,
                ArenaStyle style, float blend)
{
    Sight sight = {*arena,  arena, art,   frame,
                   history, style, blend, effects_flashes(history, frame)};
    sight.canvas.fonts = style.hides_captions ? NULL : arena->fonts;
    if (!style.reduced_motion) {
        sight.canvas.origin = canvas_to_pixels(arena, effects_shake(history, frame, blend));
    }
    (frame->settings->rules.waves.enabled ? arcade_draw : classic_draw)(&sight);
}
