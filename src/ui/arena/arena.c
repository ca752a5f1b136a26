#include "ui/arena/arena.h"

#include "ui/arena/arcade.h"
#include "ui/arena/effects.h"
#include "ui/arena/enemy_shapes.h"
#include "ui/arena/sprites.h"
#include "ui/kit/sprite.h"
#include "ui/kit/theme.h"

#define GRID_SPACING 40.0F
#define GLOW_DEPTH 70.0F
#define PIP_SPACING 6.0F

enum { MOST_PIPS = 8 };

void arena_art_clear(ArenaArt *art)
{
    canvas_destroy(&art->floor);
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

static void stamp_enemy(const Canvas *arena, ArenaArt *art, int kind, Shape shape, Pose pose)
{
    const int column = nearest_pixel(pose.facing.x * BEARING_STEPS);
    const int row = nearest_pixel(pose.facing.y * BEARING_STEPS);
    Canvas *sprite = &art->enemies[kind][row + BEARING_STEPS][column + BEARING_STEPS];
    if (sprite->pixels == NULL) {
        *sprite = sprite_create(pose.size * ENEMY_REACH, arena->scale);
        if (sprite->pixels == NULL) {
            return;
        }
        const Vector facing = vector_toward((Vector){0}, (Vector){(float)column, (float)row});
        paint_shaped_enemy(sprite, shape, (Pose){.facing = facing, .size = pose.size},
                           colour_of_shape(shape));
    }
    paint_sprite(arena, sprite, pose.centre);
}

/* A pip for each shot that the enemy can take, so the player sees health and damage act together.
 */
static void paint_health(const Canvas *arena, Pose pose, Shots shots, bool hides_level)
{
    const float top = pose.centre.y - pose.size - 9;
    if (hides_level || shots.in_all > MOST_PIPS) {
        const Box bar = {pose.centre.x - 20, top, 40, 4};
        paint_box(arena, bar, COLOUR_RULE);
        paint_box(arena, (Box){bar.x, top, bar.width * (float)shots.left / (float)shots.in_all, 4},
                  COLOUR_INK);
        return;
    }
    const float left = pose.centre.x - (float)shots.in_all * PIP_SPACING / 2 + 1;
    for (int pip = 0; pip < shots.in_all; pip++) {
        paint_box(arena, (Box){left + (float)pip * PIP_SPACING, top, 4, 4},
                  pip < shots.left ? COLOUR_INK : COLOUR_RULE);
    }
}

static void paint_enemies(const Canvas *arena, ArenaArt *art, const Frame *frame,
                          const Flashes *flashes, bool hides_level, float blend)
{
    const Scene *scene = frame->scene;
    const float damage = (float)frame->signals->axes.player_damage;
    const bool is_arcade = frame->settings->rules.waves.enabled;
    for (int i = 0; i < scene->enemy_count; i++) {
        const Enemy *enemy = &scene->enemies[i];
        const EnemyKind *kind = &frame->settings->rules.campaign.kinds[enemy->kind];
        const Shape shape = is_arcade ? kind->shape : SHAPE_CLAW;
        const Pose pose = {vector_between(enemy->previous, enemy->position, blend),
                           enemy->act != ACT_MOVING
                               ? enemy->aim
                               : vector_toward(enemy->position, scene->player.position),
                           enemy->size / 2};
        /* A boss is large and under constant fire, so it does not flash. */
        if (is_arcade && is_boss(kind)) {
            paint_shaped_enemy(arena, shape, pose, colour_of_shape(shape));
        } else if (flashes_include(flashes, enemy->id)) {
            paint_shaped_enemy(arena, shape, pose, COLOUR_INK);
        } else {
            stamp_enemy(arena, art, enemy->kind, shape, pose);
        }
        if (!is_arcade || !is_boss(kind) || scene->status.period == PERIOD_TRAINING) {
            paint_health(arena, pose, shots_to_kill(enemy, damage), hides_level);
        }
    }
}

static void paint_projectiles(const Canvas *arena, const Frame *frame, float blend)
{
    static const float widths[PROJECTILE_KIND_COUNT] = {[PROJECTILE_PLAIN] = 1,
                                                        [PROJECTILE_HEAVY] = 1.7F,
                                                        [PROJECTILE_SEEKER] = 1,
                                                        [PROJECTILE_EXTRA] = 0.7F,
                                                        [PROJECTILE_ALLYS] = 0.7F};
    const Rules *rules = &frame->settings->rules;
    for (int i = 0; i < frame->scene->projectile_count; i++) {
        const Projectile *shot = &frame->scene->projectiles[i];
        const Pose pose = {vector_between(shot->previous, shot->position, blend), shot->direction,
                           (float)rules->projectile.length / 2 * widths[shot->kind]};
        paint_projectile(arena, pose, (float)rules->projectile.width * widths[shot->kind]);
    }
}

void arena_draw(const Canvas *arena, ArenaArt *art, const Frame *frame, const History *history,
                ArenaStyle style, float blend)
{
    const Rules *rules = &frame->settings->rules;
    const Scene *scene = frame->scene;
    const Flashes flashes = effects_flashes(history, frame);
    lay_floor(arena, &art->floor, rules);
    /* The floor and the words hold still, so that a shake moves nothing large. */
    Canvas shaken = *arena;
    shaken.fonts = style.hides_captions ? NULL : arena->fonts;
    if (!style.reduced_motion) {
        shaken.origin = canvas_to_pixels(arena, effects_shake(history, frame, blend));
    }
    if (rules->waves.enabled) {
        arcade_draw_ground(&shaken, frame, blend);
    }
    paint_enemies(&shaken, art, frame, &flashes, style.hides_level, blend);
    if (!game_has_ended(&scene->status)) {
        paint_projectiles(&shaken, frame, blend);
    }
    const Player *player = &scene->player;
    const Pose pose = {vector_between(player->previous, player->position, blend), player->facing,
                       (float)rules->player.size / 2};
    if (scene->status.period != PERIOD_LOST) {
        paint_player(&shaken, pose, vector_subtract(player->position, player->previous),
                     flashes.player ? COLOUR_DEATH : COLOUR_PLAYER);
    }
    effects_draw(&shaken, history, frame, style, blend);
    if (rules->waves.enabled) {
        arcade_draw_air(&shaken, frame, blend);
        arcade_draw_words(arena, frame, style);
    }
}
