/* The arcade's gun, and the flight of all that the player's side fires. */
#include "game/arcade/arcade.h"

#define SWING 0.09F      /* radians a tick, of a gun that aims itself */
#define FORK_ANGLE 0.15F /* radians */
#define FORK_POWER 0.24F
#define TAIL_ANGLE 0.55F
#define TAIL_POWER 0.8F
#define BOUNCE_POWER 1.5F
#define SEEKER_REACH 70.0F
#define MINE_REACH 22.0F

enum { SEEKER_TICKS = 3 }; /* between its looks round */

void shot_add(Game *game, Projectile shot)
{
    const Rules *rules = game->rules;
    Scene *scene = &game->scene;
    if (shot.ticks_left == 0) {
        const double range = rules->projectile.range * (1 + 0.6 * shot.bounces);
        shot.ticks_left =
            (int16_t)(1 + fmin(range / rules->projectile.speed * TICKS_PER_SECOND, 3600));
    }
    shot.previous = shot.position;
    if (scene->projectile_count < MAX_PROJECTILES) {
        scene->projectiles[scene->projectile_count++] = shot;
    }
}

/* With nothing to aim by, the gun turns to the nearest enemy, but more slowly than a hand. */
static void swing_to_nearest(Scene *scene)
{
    Player *player = &scene->player;
    const Enemy *enemy = scene_nearest_enemy(scene, player->position);
    if (enemy != NULL) {
        const Vector toward = vector_toward(player->position, enemy->position);
        const float side = vector_dot(toward, vector_across(player->facing));
        player->facing =
            vector_is_within(toward, player->facing, SWING)
                ? toward
                : vector_toward((Vector){0}, vector_turned(player->facing, copysignf(SWING, side)));
    }
}

static void fire_fan(Game *game, Projectile shot, Vector middle, int count, float spacing)
{
    for (int i = 0; i < count; i++) {
        shot.direction = vector_turned(middle, spacing * ((float)i - (float)(count - 1) / 2));
        shot_add(game, shot);
    }
}

static void fire_volley(const Turn *turn)
{
    Game *game = turn->game;
    const Status *status = &game->scene.status;
    const int heavy = rank_of(status, UPGRADE_HEAVY);
    const float power = 1 + 0.33F * (float)heavy;
    const Vector direction = weapon_direction(game);
    /* From the centre, so that even an enemy about to touch the player is on its path. */
    Projectile shot = {.position = game->scene.player.position,
                       .direction = direction,
                       .kind = heavy > 0 ? PROJECTILE_HEAVY : PROJECTILE_PLAIN,
                       .power = power,
                       .pierces = status->ranks[UPGRADE_PIERCE],
                       .bounces = status->ranks[UPGRADE_BOUNCE]};
    shot_add(game, shot);
    events_add(turn->events,
               (Event){.kind = EVENT_SHOT, .position = shot.position, .direction = direction});
    shot.kind = PROJECTILE_EXTRA;
    shot.power = FORK_POWER * power;
    for (int pair = 1; pair <= rank_of(status, UPGRADE_FORK); pair++) {
        fire_fan(game, shot, direction, 2, 2 * FORK_ANGLE * (float)pair);
    }
    shot.power = TAIL_POWER * power;
    fire_fan(game, shot, vector_scale(direction, -1), status->ranks[UPGRADE_TAIL], TAIL_ANGLE);
}

void gun_fire(const Turn *turn, const Input *input)
{
    Game *game = turn->game;
    Scene *scene = &game->scene;
    if (!input->aimed && (input->trigger != TRIGGER_RELEASED || game->rules->assist.auto_fire)) {
        swing_to_nearest(scene);
    }
    const Input *order = weapon_order(game, input, 1 + 0.3 * scene->status.ranks[UPGRADE_RAPID]);
    if (order != NULL && order->aimed) {
        scene->player.facing = vector_toward(scene->player.position, order->aim);
    }
    if (order != NULL && !scene->status.is_choosing) {
        fire_volley(turn);
    }
}

/* Only toward an enemy that is still ahead, so that a seeker cannot circle for ever. */
static void seek(const Game *game, Projectile *shot, int rank)
{
    const Vector ahead = vector_along(shot->position, shot->direction, SEEKER_REACH);
    const Enemy *nearest = NULL;
    float least = SEEKER_REACH * SEEKER_REACH;
    Nearby search = enemies_near(game, ahead, SEEKER_REACH - USUAL_RADIUS);
    for (const Enemy *enemy = NULL; (enemy = nearby_next(&search)) != NULL;) {
        const Vector gap = vector_subtract(enemy->position, ahead);
        if (vector_dot(gap, gap) < least && enemy->id != shot->last_hit) {
            least = vector_dot(gap, gap);
            nearest = enemy;
        }
    }
    if (nearest != NULL) {
        const Vector wanted = vector_toward(shot->position, nearest->position);
        shot->direction = vector_toward(
            (Vector){0}, vector_between(shot->direction, wanted, 0.1F + 0.15F * (float)rank));
    }
}

/* The shot's whole step is swept, so it cannot jump over an enemy at any speed. */
static Enemy *first_on_path(const Game *game, const Projectile *shot, float stride, float radius)
{
    Enemy *first = NULL;
    float soonest = INFINITY;
    Nearby search = enemies_near(game, vector_between(shot->previous, shot->position, 0.5F),
                                 stride / 2 + radius);
    for (Enemy *enemy = NULL; (enemy = nearby_next(&search)) != NULL;) {
        const float along =
            vector_dot(vector_subtract(enemy->position, shot->previous), shot->direction);
        const Vector closest =
            vector_along(shot->previous, shot->direction, clamp(along, 0, stride));
        if (vector_is_within(closest, enemy->position, enemy->size / 2 + radius) &&
            along < soonest && enemy->id != shot->last_hit && can_be_hit(game, enemy)) {
            soonest = along;
            first = enemy;
        }
    }
    return first;
}

static bool is_main(const Projectile *shot)
{
    return shot->kind < PROJECTILE_EXTRA;
}

static void strike(const Turn *turn, Projectile *shot, Enemy *enemy)
{
    const float health = (float)enemy->health;
    const bool counts = is_main(shot) && shot->last_hit == 0;
    if (counts || (health > shot->power && enemy->pack == 0)) {
        events_add(turn->events, (Event){.kind = counts ? EVENT_HIT : EVENT_GRAZE,
                                         .position = enemy->position,
                                         .direction = shot->direction,
                                         .enemy_id = enemy->id});
    }
    enemy_wound(turn, enemy, shot->power, shot->direction,
                shot->kind == PROJECTILE_ALLYS   ? CAUSE_HELP
                : shot->kind == PROJECTILE_SHARD ? CAUSE_POWER
                                                 : CAUSE_SHOT);
    if (counts) {
        arc_leap(turn, enemy);
    }
    shot->last_hit = enemy->id;
    if (shot->pierces > 0) {
        shot->pierces--;
    } else {
        shot->power -= health;
    }
}

static void meet_wall(const Rules *rules, Projectile *shot)
{
    if (shot->bounces == 0) {
        shot->ticks_left = 0;
        return;
    }
    const Vector inside = inside_arena(rules, shot->position, 0);
    shot->bounces--;
    shot->power *= BOUNCE_POWER;
    shot->direction.x *= inside.x != shot->position.x ? -1 : 1;
    shot->direction.y *= inside.y != shot->position.y ? -1 : 1;
    shot->position = inside;
}

/* Each returns false when it is spent. */
static bool mine_wait(const Turn *turn, Projectile *mine)
{
    Game *game = turn->game;
    if (first_on_path(game, mine, 0, MINE_REACH) == NULL) {
        return --mine->ticks_left > 0;
    }
    blast_add(game, mine->position, 56 + 8 * (float)game->scene.status.ranks[UPGRADE_MINES],
              mine->power);
    return false;
}

static bool shot_fly(const Turn *turn, Projectile *shot, float stride, float radius)
{
    const Game *game = turn->game;
    shot->previous = shot->position;
    shot->position = vector_along(shot->position, shot->direction, stride);
    shot->ticks_left--;
    Enemy *enemy =
        first_on_path(game, shot, stride, shot->kind == PROJECTILE_HEAVY ? 2 * radius : radius);
    if (enemy != NULL) {
        strike(turn, shot, enemy);
    }
    if (!is_in_arena(game->rules, shot->position)) {
        meet_wall(game->rules, shot);
    }
    if (shot->ticks_left <= 0 && is_main(shot) && shot->last_hit == 0) {
        events_add(
            turn->events,
            (Event){.kind = EVENT_MISS, .position = shot->position, .direction = shot->direction});
    }
    return shot->ticks_left > 0 && shot->power > 0.02F;
}

void shots_fly(const Turn *turn)
{
    Game *game = turn->game;
    Scene *scene = &game->scene;
    const float stride = (float)(game->rules->projectile.speed * TICK_SECONDS);
    const float radius = (float)game->rules->projectile.width / 2;
    const int seeker = rank_of(&scene->status, UPGRADE_SEEKER);
    int kept = 0;
    /* A kill may add shards to the end of the list. */
    for (int i = 0; i < scene->projectile_count; i++) {
        Projectile *shot = &scene->projectiles[i];
        if (seeker > 0 && shot->kind <= PROJECTILE_EXTRA && shot->ticks_left % SEEKER_TICKS == 0) {
            seek(game, shot, seeker);
        }
        const bool goes_on = shot->kind == PROJECTILE_MINE ? mine_wait(turn, shot)
                                                           : shot_fly(turn, shot, stride, radius);
        if (goes_on && kept++ != i) {
            scene->projectiles[kept - 1] = *shot;
        }
    }
    scene->projectile_count = kept;
}
