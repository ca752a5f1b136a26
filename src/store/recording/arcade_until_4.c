/* Reads the arcade's scenes in recordings of formats 2 to 4. docs/recordings.md gives the layout.
 */
#include "store/recording/arcade_bytes.h"
#include "store/recording/bytes.h"

#define STEPS_A_STRIDE 512.0F /* of a hazard's move in a tick */

enum {
    STATUS_BYTES = FIRST_STATUS_BYTES + 3,
    ARCADE_ENEMY_BYTES = 8,
    HAZARD_BYTES = 11,
    PICKUP_BYTES = 7
};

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

bool arcade_unpack_until_4(const uint8_t *bytes, int size, Frame *frame, Scene *scene)
{
    const Rules *rules = &frame->settings->rules;
    if (size < STATUS_BYTES || !status_unpack(&bytes, frame, &scene->status)) {
        return false;
    }
    scene->hazard_count = (int)take(&bytes, 2);
    scene->pickup_count = (int)take(&bytes, 1);
    return scene->hazard_count <= MAX_HAZARDS && scene->pickup_count <= MAX_PICKUPS &&
           size == STATUS_BYTES + ARCADE_ENEMY_BYTES * scene->enemy_count +
                       scene->projectile_count + HAZARD_BYTES * scene->hazard_count +
                       PICKUP_BYTES * scene->pickup_count &&
           take_arcade_enemies(&bytes, &rules->campaign, scene) && take_the_rest(&bytes, scene);
}
