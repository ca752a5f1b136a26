#include "store/recording/arcade_bytes.h"

#include "store/recording/bytes.h"

enum { STATUS_BYTES = FIRST_STATUS_BYTES + 12 + OFFERS + UPGRADE_COUNT / 2 };

_Static_assert(STATUS_BYTES + (MOST_MOVER_BYTES + 1) * MOST_MOVERS + LIST_COUNT <= MAX_SCENE_BYTES,
               "it must fit");
_Static_assert(UPGRADE_COUNT == 18, "a new upgrade needs a new version of the format");

static void put_up_to(uint8_t **cursor, int32_t value, int size)
{
    const int32_t most = size == 1 ? UINT8_MAX : UINT16_MAX;
    put(cursor, (uint32_t)(value < most ? value : most), size);
}

static void put_status(uint8_t **cursor, const Frame *frame)
{
    const Status *status = &frame->scene->status;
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
    put(cursor, frame->assists, 1);
    put(cursor, (uint32_t)(frame->input.summons | frame->input.dashes << 1), 1);
    put_up_to(cursor, status->dash_ticks, 1);
    put_up_to(cursor, status->dash_wait_ticks, 2);
    put_up_to(cursor, status->shield_wait_ticks, 2);
    put_up_to(cursor, status->surge_ticks, 2);
    put_up_to(cursor, status->grace_ticks, 2);
    put(cursor, (uint32_t)(status->stand * UINT8_MAX), 1);
    put(cursor, status->spin, 1);
    put(cursor, status->is_choosing, 1);
    for (int card = 0; card < OFFERS; card++) {
        put(cursor, status->offers[card], 1);
    }
    for (int upgrade = 0; upgrade < UPGRADE_COUNT; upgrade += 2) {
        put(cursor, (uint32_t)(status->ranks[upgrade] | status->ranks[upgrade + 1] << 4), 1);
    }
}

bool status_unpack(const uint8_t **cursor, Frame *frame, Status *status)
{
    const Rules *rules = &frame->settings->rules;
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
    frame->assists = take(cursor, 1);
    const uint32_t buttons = take(cursor, 1);
    frame->input.summons = (buttons & 1) != 0;
    frame->input.dashes = (buttons & 2) != 0;
    const bool is_tutorial = status->period == PERIOD_TUTORIAL;
    return status->period < PERIOD_COUNT && status->weapon < WEAPON_COUNT &&
           (is_tutorial ? status->wave < TUTORIAL_STEP_COUNT : status->wave > 0) &&
           status->progress >= 0 && status->progress <= 2 && status->health >= 0 &&
           status->health <= (float)rules->player.health;
}

static bool take_rest_of_status(const uint8_t **cursor, Status *status)
{
    status->dash_ticks = (int32_t)take(cursor, 1);
    status->dash_wait_ticks = (int32_t)take(cursor, 2);
    status->shield_wait_ticks = (int32_t)take(cursor, 2);
    status->surge_ticks = (int32_t)take(cursor, 2);
    status->grace_ticks = (int32_t)take(cursor, 2);
    status->stand = (float)take(cursor, 1) / UINT8_MAX;
    status->spin = (uint8_t)take(cursor, 1);
    status->is_choosing = take(cursor, 1) != 0;
    bool is_sound = true;
    for (int card = 0; card < OFFERS; card++) {
        status->offers[card] = (uint8_t)take(cursor, 1);
        is_sound &= status->offers[card] < UPGRADE_COUNT;
    }
    for (int upgrade = 0; upgrade < UPGRADE_COUNT; upgrade += 2) {
        const uint32_t ranks = take(cursor, 1);
        status->ranks[upgrade] = (uint8_t)(ranks & 15);
        status->ranks[upgrade + 1] = (uint8_t)(ranks >> 4);
        is_sound &= status->ranks[upgrade] <= TOP_RANK && status->ranks[upgrade + 1] <= TOP_RANK;
    }
    return is_sound;
}

static Movers list_in(SceneMemory *memory, MoverList list)
{
    static const int rooms[LIST_COUNT] = {MAX_ARCADE_ENEMIES, MAX_PROJECTILES, MAX_HAZARDS,
                                          MAX_PICKUPS};
    Mover *items = memory->items;
    for (MoverList before = 0; before < list; before++) {
        items += (ptrdiff_t)2 * rooms[before];
    }
    return (Movers){items, memory->counts[list], rooms[list]};
}

static int16_t in_steps(float value, float steps)
{
    return (int16_t)lrintf(clamp(value * steps, INT16_MIN, INT16_MAX));
}

static Mover mover_between(Vector previous, Vector position)
{
    Mover mover = {.x = in_steps(position.x, STEPS_A_PIXEL),
                   .y = in_steps(position.y, STEPS_A_PIXEL)};
    mover.step_x = (int16_t)(mover.x - in_steps(previous.x, STEPS_A_PIXEL));
    mover.step_y = (int16_t)(mover.y - in_steps(previous.y, STEPS_A_PIXEL));
    return mover;
}

static Vector position_of(const Mover *mover)
{
    return vector_scale((Vector){mover->x, mover->y}, 1 / STEPS_A_PIXEL);
}

static Vector step_of(const Mover *mover)
{
    return vector_scale((Vector){mover->step_x, mover->step_y}, 1 / STEPS_A_PIXEL);
}

/* Only what can be seen is kept, so that the facts seldom change. */
static Mover mover_of_enemy(const Enemy *enemy, const Campaign *campaign)
{
    Mover mover = mover_between(enemy->previous, enemy->position);
    const Shots shots = shots_to_kill(enemy, 1);
    const bool is_acting = enemy->act != ACT_MOVING;
    mover.facts[0] = (uint16_t)enemy->id;
    mover.facts[1] = (uint16_t)((uint32_t)enemy->kind | (uint32_t)enemy->act << 4 |
                                (uint32_t)enemy->attack << 8 | (uint32_t)enemy->phase << 12);
    mover.facts[2] = (uint16_t)(shots.left | shots.in_all << 8);
    mover.facts[3] = (uint16_t)(is_acting ? enemy->act_ticks : 0);
    if (is_acting || campaign->kinds[enemy->kind].gait == GAIT_CROSS) {
        mover.facts[4] = (uint16_t)in_steps(enemy->aim.x, STEPS_A_UNIT);
        mover.facts[5] = (uint16_t)in_steps(enemy->aim.y, STEPS_A_UNIT);
    }
    return mover;
}

static bool take_enemy(const Mover *mover, const Campaign *campaign, Enemy *enemy)
{
    const uint16_t *facts = mover->facts;
    const Shots shots = {(uint8_t)facts[2], (uint8_t)(facts[2] >> 8)};
    *enemy = (Enemy){
        .position = position_of(mover),
        .previous = vector_subtract(position_of(mover), step_of(mover)),
        .health = shots.left - 0.5,
        .full_health = (float)shots.in_all - 0.5F,
        .id = facts[0],
        .size = (float)campaign->kinds[facts[1] & 15].size,
        .kind = (uint8_t)(facts[1] & 15),
        .health_is_in_shots = true,
        .phase = (uint8_t)(facts[1] >> 12),
        .act = (Act)(facts[1] >> 4 & 15),
        .act_ticks = facts[3],
        .attack = (Attack)(facts[1] >> 8 & 15),
        .aim = vector_scale((Vector){(int16_t)facts[4], (int16_t)facts[5]}, 1 / STEPS_A_UNIT)};
    return enemy->kind < campaign->kind_count && enemy->act < ACT_COUNT &&
           enemy->attack < ATTACK_COUNT && enemy->phase < BOSS_PHASES && shots.left > 0 &&
           shots.left <= shots.in_all;
}

/* Returns how many there are. */
static int list_movers(const Frame *frame, MoverList list, Mover *movers)
{
    const Scene *scene = frame->scene;
    const int counts[LIST_COUNT] = {
        scene->enemy_count < MAX_ARCADE_ENEMIES ? scene->enemy_count : MAX_ARCADE_ENEMIES,
        scene->projectile_count, scene->hazard_count, scene->pickup_count};
    for (int i = 0; i < counts[list]; i++) {
        if (list == LIST_ENEMIES) {
            movers[i] = mover_of_enemy(&scene->enemies[i], &frame->settings->rules.campaign);
        } else if (list == LIST_PROJECTILES) {
            movers[i] =
                mover_between(scene->projectiles[i].previous, scene->projectiles[i].position);
            movers[i].facts[0] = (uint16_t)scene->projectiles[i].kind;
        } else if (list == LIST_HAZARDS) {
            const Hazard *hazard = &scene->hazards[i];
            movers[i] = mover_between(vector_subtract(hazard->position, hazard->velocity),
                                      hazard->position);
            movers[i].facts[0] = (uint16_t)hazard->radius;
            movers[i].facts[1] = (uint16_t)hazard->fuse_ticks;
            movers[i].facts[2] = (uint16_t)hazard->fuse_length;
        } else {
            movers[i] = mover_between(scene->pickups[i].position, scene->pickups[i].position);
            movers[i].facts[0] = (uint16_t)scene->pickups[i].gift;
            movers[i].facts[1] = (uint16_t)scene->pickups[i].ticks_left;
        }
    }
    return counts[list];
}

static bool take_mover(const Mover *mover, MoverList list, const Campaign *campaign, Scene *scene)
{
    const uint16_t *facts = mover->facts;
    const Vector position = position_of(mover);
    if (list == LIST_ENEMIES) {
        return take_enemy(mover, campaign, &scene->enemies[scene->enemy_count++]);
    }
    if (list == LIST_PROJECTILES) {
        scene->projectiles[scene->projectile_count++] = (Projectile){
            position, vector_subtract(position, step_of(mover)),
            vector_toward((Vector){0}, step_of(mover)), .kind = (ProjectileKind)facts[0]};
        return facts[0] < PROJECTILE_KIND_COUNT;
    }
    if (list == LIST_HAZARDS) {
        scene->hazards[scene->hazard_count++] = (Hazard){
            position, step_of(mover), facts[0], .fuse_ticks = facts[1], .fuse_length = facts[2]};
        return facts[0] <= UINT8_MAX;
    }
    scene->pickups[scene->pickup_count++] = (Pickup){position, (Weapon)facts[0], facts[1]};
    return facts[0] < WEAPON_COUNT;
}

int arcade_pack(const Frame *frame, SceneMemory *memory, uint8_t bytes[MAX_SCENE_BYTES])
{
    uint8_t *cursor = bytes;
    put_status(&cursor, frame);
    for (MoverList list = 0; list < LIST_COUNT; list++) {
        Movers last = list_in(memory, list);
        Mover *movers = last.items + last.room;
        last.count *= frame->tick % KEY_SCENE_TICKS != 0;
        movers_pack(&cursor, &last, movers, list_movers(frame, list, movers));
        memory->counts[list] = last.count;
    }
    return (int)(cursor - bytes);
}

bool arcade_unpack(const uint8_t *bytes, int size, SceneMemory *memory, Frame *frame, Scene *scene)
{
    if (size < STATUS_BYTES) {
        return false;
    }
    const uint8_t *const end = bytes + size;
    bool is_sound =
        status_unpack(&bytes, frame, &scene->status) && take_rest_of_status(&bytes, &scene->status);
    scene->enemy_count = scene->projectile_count = 0;
    for (MoverList list = 0; is_sound && list < LIST_COUNT; list++) {
        Movers movers = list_in(memory, list);
        is_sound = movers_unpack(&bytes, end, &movers);
        memory->counts[list] = movers.count;
        for (int i = 0; is_sound && i < movers.count; i++) {
            is_sound = take_mover(&movers.items[i], list, &frame->settings->rules.campaign, scene);
        }
    }
    return is_sound && bytes == end;
}
