/* From the back to the front: the floor, the player's effects and shots, and last of all whatever
 * can hurt, so that nothing ever hides a danger. */
#include "ui/arena/arcade.h"

#include "ui/arena/effects.h"
#include "ui/arena/enemy_shapes.h"
#include "ui/kit/sprite.h"
#include "ui/kit/theme.h"

#define ENEMY_SHOT_RADIUS 7.0F

/* One that is still outside lights the wall where it will come in. */
static void light_enemy(const Sight *sight, const Enemy *enemy, const Canvas *lights,
                        Ripples *ripples)
{
    const EnemyKind *kind = kind_in(sight, enemy);
    const Vector at =
        inside_arena(&sight->frame->settings->rules,
                     vector_between(enemy->previous, enemy->position, sight->blend), 0);
    paint_light(lights, at, 8 + 1.9F * enemy->size,
                colour_faded(colour_of_shape(kind->shape), comes_in_packs(kind) ? 0.42F : 1));
    if (is_boss(kind) && !sight->style.reduced_motion) {
        ripples_add(ripples, (Ripple){at, 1.1F * enemy->size, 1.1F * enemy->size, -34});
    }
}

static void light_walls(const Sight *sight, const Canvas *lights, Colour colour)
{
    enum { LAMPS = 12 };
    const Rules *rules = &sight->frame->settings->rules;
    const Vector size = {(float)rules->arena.width, (float)rules->arena.height};
    for (int lamp = 0; lamp < 2 * LAMPS && colour >> 24 > 0; lamp++) {
        const float along = ((float)(lamp % LAMPS) + 0.5F) / LAMPS;
        const float side = lamp < LAMPS ? 0 : 1;
        paint_light(lights, (Vector){along * size.x, side * size.y}, size.x / 9, colour);
        paint_light(lights, (Vector){side * size.x, along * size.y}, size.x / 11, colour);
    }
}

/* The walls glow before a surge comes, after a hurt, and for as long as health is low. */
static void light_alarms(const Sight *sight, const Canvas *lights)
{
    const Status *status = &sight->frame->scene->status;
    const float gone = (float)(SURGE_TICKS - status->surge_ticks) / (2 * SURGE_WARNING_TICKS);
    const bool has_glowed = sight->history->glow_tick > 0 && !sight->style.reduced_motion;
    const float hurt =
        has_glowed ? 0.45F - (float)(sight->frame->tick - sight->history->glow_tick) / 70 : 0;
    const bool is_low =
        status->health <= LOW_HEALTH * (float)sight->frame->settings->rules.player.health;
    light_walls(sight, lights, colour_faded(COLOUR_ENEMY, 1.6F * gone * (1 - gone)));
    light_walls(sight, lights, colour_faded(COLOUR_DEATH, fmaxf(hurt, is_low ? 0.2F : 0)));
}

static void lay_floor(const Sight *sight)
{
    const Scene *scene = sight->frame->scene;
    Floor *floor = &sight->art->arcade_floor;
    if (!floor_prepare(floor, sight->still, sight->frame)) {
        paint_area(sight->still, sight->still->clip, COLOUR_WELL);
        return;
    }
    const Canvas *lights = &floor->lighting.lights;
    Ripples ripples = {0};
    light_alarms(sight, lights);
    for (const Projectile *shot = scene->projectiles;
         shot < scene->projectiles + scene->projectile_count; shot++) {
        paint_light(lights, shot->position, 30, colour_faded(COLOUR_NOTICE, 0.4F));
    }
    for (const Enemy *enemy = scene->enemies; enemy < scene->enemies + scene->enemy_count;
         enemy++) {
        light_enemy(sight, enemy, lights, &ripples);
    }
    effects_light(sight, lights, &ripples);
    for (const Hazard *hazard = scene->hazards; hazard < scene->hazards + scene->hazard_count;
         hazard++) {
        paint_light(lights, hazard->position, 22 + 1.2F * hazard->radius, COLOUR_DEATH);
    }
    for (const Pickup *pickup = scene->pickups; pickup < scene->pickups + scene->pickup_count;
         pickup++) {
        paint_light(lights, pickup->position, 50,
                    pickup->gift == WEAPON_PLAIN ? COLOUR_FLOW : COLOUR_SHOT);
    }
    if (scene->status.period != PERIOD_LOST) {
        paint_light(lights, player_pose(sight).centre, 95, colour_faded(COLOUR_PLAYER, 0.8F));
    }
    floor_draw(floor, sight->still, sight->frame, &ripples);
}

static Pose pose_of(const Sight *sight, const Enemy *enemy)
{
    const bool has_aim = (enemy->act != ACT_MOVING || kind_in(sight, enemy)->gait == GAIT_CROSS) &&
                         vector_length(enemy->aim) > 0;
    return (Pose){vector_between(enemy->previous, enemy->position, sight->blend),
                  has_aim ? vector_toward((Vector){0}, enemy->aim)
                          : vector_toward(enemy->position, sight->frame->scene->player.position),
                  enemy->size / 2};
}

static void paint_swarm(const Sight *sight)
{
    const Scene *scene = sight->frame->scene;
    for (const Enemy *enemy = scene->enemies; enemy < scene->enemies + scene->enemy_count;
         enemy++) {
        const Vector at = vector_between(enemy->previous, enemy->position, sight->blend);
        const Vector step = vector_subtract(enemy->position, enemy->previous);
        const Colour colour = colour_faded(colour_of_shape(kind_in(sight, enemy)->shape), 0.11F);
        paint_hairline(&sight->canvas, at, vector_along(at, step, -7), 3.5F, colour);
        paint_hairline(&sight->canvas, at, vector_along(at, step, -12), 1.5F, colour);
    }
    for (const Enemy *enemy = scene->enemies; enemy < scene->enemies + scene->enemy_count;
         enemy++) {
        if (comes_in_packs(kind_in(sight, enemy))) {
            paint_figure(sight, enemy, kind_in(sight, enemy)->shape, pose_of(sight, enemy));
        }
    }
}

static void paint_lone_enemies(const Sight *sight)
{
    const Scene *scene = sight->frame->scene;
    for (const Enemy *enemy = scene->enemies; enemy < scene->enemies + scene->enemy_count;
         enemy++) {
        const EnemyKind *kind = kind_in(sight, enemy);
        if (is_boss(kind)) {
            boss_draw(sight, enemy, pose_of(sight, enemy));
        } else if (!comes_in_packs(kind)) {
            paint_figure(sight, enemy, kind->shape, pose_of(sight, enemy));
            paint_pips(sight, enemy, pose_of(sight, enemy));
        }
    }
}

/* Round and ringed, where the player's are streaks. */
static void paint_enemy_shots(const Sight *sight)
{
    const Scene *scene = sight->frame->scene;
    Canvas *sprite = &sight->art->enemy_shot;
    if (sprite->pixels == NULL &&
        (*sprite = sprite_create(ENEMY_SHOT_RADIUS + 3, sight->canvas.scale)).pixels != NULL) {
        paint_disc(sprite, (Vector){0}, ENEMY_SHOT_RADIUS + 2, COLOUR_PAGE);
        paint_disc(sprite, (Vector){0}, ENEMY_SHOT_RADIUS, COLOUR_DEATH);
        paint_disc(sprite, (Vector){0}, ENEMY_SHOT_RADIUS - 3, COLOUR_INK);
    }
    const bool is_still = scene->status.stop_ticks > 0 || game_has_ended(&scene->status);
    for (const Hazard *shot = scene->hazards;
         shot < scene->hazards + scene->hazard_count && sprite->pixels != NULL; shot++) {
        if (shot->fuse_length == 0) {
            const Vector at =
                vector_along(shot->position, shot->velocity, is_still ? 0 : sight->blend - 1);
            paint_hairline(&sight->canvas, at, vector_along(at, shot->velocity, -7), 6,
                           colour_faded(COLOUR_DEATH, 0.25F));
            paint_sprite(&sight->canvas, sprite, at);
        }
    }
}

void arcade_draw(const Sight *sight)
{
    const Status *status = &sight->frame->scene->status;
    lay_floor(sight);
    effects_draw(sight);
    if (status->is_choosing) {
        cards_draw(sight);
    }
    if (!game_has_ended(status)) {
        shots_draw(sight);
    }
    arcade_words_draw(sight);
    warnings_draw(sight);
    paint_swarm(sight);
    paint_lone_enemies(sight);
    if (status->period != PERIOD_LOST) {
        ship_draw(sight);
    }
    paint_enemy_shots(sight);
    if (game_has_ended(status)) {
        ending_draw(sight);
    }
}
