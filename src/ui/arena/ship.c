/* The arcade's player, and all that is on their side. */
#include "common/names.h"
#include "ui/arena/arcade.h"
#include "ui/arena/sprites.h"
#include "ui/kit/theme.h"

void shots_draw(const Sight *sight)
{
    static const struct {
        float width; /* each times the rules' */
        float length;
        Colour colour;
    } looks[PROJECTILE_KIND_COUNT] = {[PROJECTILE_PLAIN] = {0.45F, 1, COLOUR_SHOT},
                                      [PROJECTILE_HEAVY] = {0.8F, 1.2F, COLOUR_SHOT},
                                      [PROJECTILE_SEEKER] = {0.45F, 1, COLOUR_SHOT},
                                      [PROJECTILE_EXTRA] = {0.28F, 0.8F, COLOUR_SHOT},
                                      [PROJECTILE_ALLYS] = {0.28F, 0.8F, COLOUR_INK},
                                      [PROJECTILE_SHARD] = {0.25F, 0.5F, COLOUR_PLAYER}};
    const Canvas *arena = &sight->canvas;
    const Scene *scene = sight->frame->scene;
    const Rules *rules = &sight->frame->settings->rules;
    const Vector player = player_pose(sight).centre;
    for (const Projectile *shot = scene->projectiles;
         shot < scene->projectiles + scene->projectile_count; shot++) {
        const Vector nose = vector_between(shot->previous, shot->position, sight->blend);
        if (shot->kind == PROJECTILE_MINE) {
            paint_ring(arena, nose, 7, 1.5F, colour_faded(COLOUR_PLAYER, 0.8F));
            paint_cross(arena, nose, 2.5F, 1.5F, COLOUR_PLAYER);
            continue;
        }
        const float width = (float)rules->projectile.width * looks[shot->kind].width;
        const float length = (float)rules->projectile.length * looks[shot->kind].length;
        const float flown = vector_length(vector_subtract(nose, player));
        paint_hairline(arena, nose,
                       vector_along(nose, shot->direction, -fminf(2.8F * length, flown)), width / 2,
                       colour_faded(looks[shot->kind].colour, 0.22F));
        paint_line(arena, nose, vector_along(nose, shot->direction, -fminf(length, flown)), width,
                   looks[shot->kind].colour);
    }
}

static void paint_trail(const Sight *sight, Pose pose)
{
    Vector from = pose.centre;
    const Vector *to = NULL;
    for (int age = 1; (to = history_place(sight->history, age)) != NULL; age++) {
        const float left = 1 - (float)age / HISTORY_PLACES;
        /* A dash has long strides, and leaves the ship's shape behind it. */
        if (!vector_is_within(from, *to, (float)sight->frame->settings->rules.player.speed / 30) &&
            (sight->frame->tick - age) % 2 == 0) {
            paint_player(&sight->canvas, (Pose){*to, pose.facing, pose.size}, (Vector){0},
                         colour_faded(COLOUR_PLAYER, 0.4F * left));
        }
        paint_hairline(&sight->canvas, from, *to, 0.55F * pose.size * left,
                       colour_faded(COLOUR_PLAYER, 0.45F * left));
        from = *to;
    }
}

static void paint_blades(const Sight *sight, Vector centre)
{
    static const Vector blade[] = {{1.4F, 0}, {0, 0.45F}, {-2, 0.25F}, {-0.2F, -0.5F}};
    const Status *status = &sight->frame->scene->status;
    for (int i = 0; i < blade_count(status); i++) {
        const Vector offset = blade_offset(status, i);
        paint_polygon(&sight->canvas, blade, COUNT_OF(blade),
                      (Pose){vector_add(centre, offset),
                             vector_across(vector_toward((Vector){0}, offset)), 9},
                      0.5F, COLOUR_PLAYER);
    }
}

/* In a crowd there is no time to look at a corner, so health and the dash's wait ride along. */
static void paint_gauges(const Sight *sight, Pose pose)
{
    const Status *status = &sight->frame->scene->status;
    const Rules *rules = &sight->frame->settings->rules;
    const float health = status->health / (float)rules->player.health;
    const Box track = {pose.centre.x - 15, pose.centre.y + pose.size + 9, 30, 3};
    if (health < 1) {
        paint_box(&sight->canvas, track, colour_faded(COLOUR_RULE, 0.9F));
        paint_box(&sight->canvas, (Box){track.x, track.y, track.width * health, 3},
                  health <= LOW_HEALTH ? COLOUR_DEATH : COLOUR_PLAYER);
    }
    if (status->dash_wait_ticks > 0) {
        const float left = fminf(1, (float)status->dash_wait_ticks /
                                        (float)(1 + dash_wait_ticks_of(rules, status)));
        paint_box(&sight->canvas, (Box){pose.centre.x - 15 * left, track.y + 5, 30 * left, 1.5F},
                  COLOUR_DIM);
    }
}

void ship_draw(const Sight *sight)
{
    const Canvas *arena = &sight->canvas;
    const Scene *scene = sight->frame->scene;
    const Status *status = &scene->status;
    const Pose pose = player_pose(sight);
    paint_trail(sight, pose);
    if (frost_radius(status) > 0 && status->period != PERIOD_REST) {
        paint_ring(arena, pose.centre, frost_radius(status), 1.5F,
                   colour_faded(COLOUR_RELAXATION, 0.35F));
    }
    paint_blades(sight, pose.centre);
    if (status->ally_ticks > 0) {
        const Enemy *enemy = scene_nearest_enemy(scene, scene->player.position);
        const Vector facing =
            enemy != NULL ? vector_toward(status->ally, enemy->position) : VECTOR_UP;
        paint_player(arena, (Pose){status->ally, facing, 8}, (Vector){0},
                     colour_faded(COLOUR_INK, fminf(1, (float)status->ally_ticks / 30)));
    }
    paint_player(arena, pose, (Vector){0}, sight->flashes.player ? COLOUR_DEATH : COLOUR_PLAYER);
    if (status->safe_ticks > 0 && !game_has_ended(status)) {
        paint_ring(arena, pose.centre, 2 * pose.size, 2.5F,
                   colour_faded(COLOUR_PLAYER, fminf(1, (float)status->safe_ticks / 20)));
    } else if (has_shield(status)) {
        paint_ring(arena, pose.centre, 1.65F * pose.size, 1.5F, colour_faded(COLOUR_INK, 0.8F));
    }
    paint_gauges(sight, pose);
}
