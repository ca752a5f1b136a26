/* What only the arcade has on screen in one tick. docs/recordings.md gives the layout. */
#include "store/recording/bytes.h"
#include "store/recording/format.h"

#define STEPS_A_STRIDE 512.0F /* of a hazard's move in a tick */

enum { STATUS_BYTES = 39, ARCADE_ENEMY_BYTES = 8, HAZARD_BYTES = 11, PICKUP_BYTES = 7 };

_Static_assert(STATUS_BYTES + ARCADE_ENEMY_BYTES * MAX_ARCADE_ENEMIES + HAZARD_BYTES * MAX_HAZARDS +
                       PICKUP_BYTES * MAX_PICKUPS + MAX_PROJECTILES <=
                   MAX_SCENE_BYTES,
               "it must fit");

static void put_up_to(uint8_t **cursor, int32_t value, int size)
{
    const int32_t most = size == 1 ? UINT8_MAX : UINT16_MAX;
    put(cursor, (uint32_t)(value < most ? value : most), size);
}

static void put_status(uint8_t **cursor, const Status *status)
{
    put(cursor, status->period, 1);
    put(cursor, (uint32_t)status->period_age, 4);
    put(cursor, (uint32_t)status->wave, 4);
    put_float(cursor, status->progress);
    put_float(cursor, status->health);
    put_up_to(cursor, status->lives, 1);
    put_up_to(cursor, status->streak, 2);
    put(cursor, status->weapon, 1);
    put_up_to(cursor, status->weapon_ticks, 2);
    put_up_to(cursor, status->safe_ticks, 2);
    put_up_to(cursor, status->stop_ticks, 1);
    put_up_to(cursor, status->ally_ticks, 2);
    put_up_to(cursor, status->ally_wait_ticks, 2);
    put_vector(cursor, status->ally, STEPS_A_PIXEL);
}

static bool take_status(const uint8_t **cursor, const Rules *rules, Status *status)
{
    status->period = (Period)take(cursor, 1);
    status->period_age = (int32_t)(take(cursor, 4) & INT32_MAX);
    status->wave = (int32_t)(take(cursor, 4) & INT32_MAX >> 1);
    status->progress = take_float(cursor);
    status->health = take_float(cursor);
    status->lives = (int32_t)take(cursor, 1);
    status->streak = (int32_t)take(cursor, 2);
    status->weapon = (Weapon)take(cursor, 1);
    status->weapon_ticks = (int32_t)take(cursor, 2);
    status->safe_ticks = (int32_t)take(cursor, 2);
    status->stop_ticks = (int32_t)take(cursor, 1);
    status->ally_ticks = (int32_t)take(cursor, 2);
    status->ally_wait_ticks = (int32_t)take(cursor, 2);
    status->ally = take_vector(cursor, STEPS_A_PIXEL);
    const bool is_tutorial = status->period == PERIOD_TUTORIAL;
    return status->period < PERIOD_COUNT && status->weapon < WEAPON_COUNT &&
           (is_tutorial ? status->wave < TUTORIAL_STEP_COUNT : status->wave > 0) &&
           status->progress >= 0 && status->progress <= 2 && status->health >= 0 &&
           status->health <= (float)rules->player.health;
}

int arcade_pack(const Frame *frame, uint8_t bytes[MAX_SCENE_BYTES])
{
    const Scene *scene = frame->scene;
    uint8_t *cursor = bytes;
    put_status(&cursor, &scene->status);
    put(&cursor, frame->assists, 1);
    put(&cursor, frame->input.summons, 1);
    put(&cursor, (uint32_t)scene->hazard_count, 2);
    put(&cursor, (uint32_t)scene->pickup_count, 1);
    for (const Enemy *enemy = scene->enemies; enemy < scene->enemies + scene->enemy_count;
         enemy++) {
        put(&cursor, enemy->kind, 1);
        put(&cursor, (uint32_t)enemy->act | (uint32_t)enemy->attack << 4, 1);
        put_up_to(&cursor, enemy->act_ticks, 2);
        put_vector(&cursor, enemy->aim, STEPS_A_UNIT);
    }
    for (int i = 0; i < scene->projectile_count; i++) {
        put(&cursor, scene->projectiles[i].kind, 1);
    }
    for (const Hazard *hazard = scene->hazards; hazard < scene->hazards + scene->hazard_count;
         hazard++) {
        put_vector(&cursor, hazard->position, STEPS_A_PIXEL);
        put_vector(&cursor, hazard->velocity, STEPS_A_STRIDE);
        put_up_to(&cursor, (int32_t)hazard->radius, 1);
        put_up_to(&cursor, hazard->fuse_ticks, 1);
        put_up_to(&cursor, hazard->fuse_length, 1);
    }
    for (const Pickup *pickup = scene->pickups; pickup < scene->pickups + scene->pickup_count;
         pickup++) {
        put_vector(&cursor, pickup->position, STEPS_A_PIXEL);
        put(&cursor, pickup->gift, 1);
        put_up_to(&cursor, pickup->ticks_left, 2);
    }
    return (int)(cursor - bytes);
}

static bool take_arcade_enemies(const uint8_t **cursor, const Campaign *campaign, Scene *scene)
{
    for (Enemy *enemy = scene->enemies; enemy < scene->enemies + scene->enemy_count; enemy++) {
        enemy->kind = (uint8_t)take(cursor, 1);
        const uint32_t doing = take(cursor, 1);
        enemy->act = (Act)(doing & 15);
        enemy->attack = (Attack)(doing >> 4);
        enemy->act_ticks = (int32_t)take(cursor, 2);
        enemy->aim = take_vector(cursor, STEPS_A_UNIT);
        if (enemy->kind >= campaign->kind_count || enemy->act >= ACT_COUNT ||
            enemy->attack >= ATTACK_COUNT) {
            return false;
        }
        enemy->size = (float)campaign->kinds[enemy->kind].size;
    }
    return true;
}

static bool take_the_rest(const uint8_t **cursor, Scene *scene)
{
    bool is_sound = true;
    for (int i = 0; i < scene->projectile_count; i++) {
        scene->projectiles[i].kind = (ProjectileKind)take(cursor, 1);
        is_sound &= scene->projectiles[i].kind < PROJECTILE_KIND_COUNT;
    }
    for (Hazard *hazard = scene->hazards; hazard < scene->hazards + scene->hazard_count; hazard++) {
        hazard->position = take_vector(cursor, STEPS_A_PIXEL);
        hazard->velocity = take_vector(cursor, STEPS_A_STRIDE);
        hazard->radius = (float)take(cursor, 1);
        hazard->fuse_ticks = (int32_t)take(cursor, 1);
        hazard->fuse_length = (int32_t)take(cursor, 1);
    }
    for (Pickup *pickup = scene->pickups; pickup < scene->pickups + scene->pickup_count; pickup++) {
        pickup->position = take_vector(cursor, STEPS_A_PIXEL);
        pickup->gift = (Weapon)take(cursor, 1);
        pickup->ticks_left = (int32_t)take(cursor, 2);
        is_sound &= pickup->gift < WEAPON_COUNT;
    }
    return is_sound;
}

static bool take_all(const uint8_t *bytes, int size, Frame *frame, Scene *scene)
{
    const Rules *rules = &frame->settings->rules;
    if (size < STATUS_BYTES || !take_status(&bytes, rules, &scene->status)) {
        return false;
    }
    frame->assists = take(&bytes, 1);
    frame->input.summons = take(&bytes, 1) != 0;
    scene->hazard_count = (int)take(&bytes, 2);
    scene->pickup_count = (int)take(&bytes, 1);
    return scene->hazard_count <= MAX_HAZARDS && scene->pickup_count <= MAX_PICKUPS &&
           size == STATUS_BYTES + ARCADE_ENEMY_BYTES * scene->enemy_count +
                       scene->projectile_count + HAZARD_BYTES * scene->hazard_count +
                       PICKUP_BYTES * scene->pickup_count &&
           take_arcade_enemies(&bytes, &rules->campaign, scene) && take_the_rest(&bytes, scene);
}

bool arcade_unpack(const uint8_t *bytes, int size, Frame *frame, Scene *scene)
{
    if (take_all(bytes, size, frame, scene)) {
        return true;
    }
    /* What is left may still be drawn. */
    scene->enemy_count = scene->projectile_count = scene->hazard_count = scene->pickup_count = 0;
    scene->status = (Status){.wave = 1};
    return false;
}
