/* What was on screen in one tick, as little-endian bytes. docs/recordings.md gives the layout. */
#include "store/recording/bytes.h"
#include "store/recording/format.h"

int scene_pack(const Frame *frame, uint8_t bytes[MAX_SCENE_BYTES])
{
    const Scene player_alone = {.player = frame->scene->player, .enemies = frame->scene->enemies};
    const Scene *scene = frame->settings->rules.waves.enabled ? &player_alone : frame->scene;
    const Input *input = &frame->input;
    uint8_t *cursor = bytes;
    put(&cursor,
        (uint32_t)((input->move_x + 1) | (input->move_y + 1) << 2 | (int)input->trigger << 4 |
                   input->aimed << 6),
        1);
    put_vector(&cursor, input->aim, STEPS_A_PIXEL);
    put_float(&cursor, scene->player.position.x);
    put_float(&cursor, scene->player.position.y);
    put_vector(&cursor, scene->player.facing, STEPS_A_UNIT);
    uint32_t id = scene->enemy_count > 0 ? scene->enemies[0].id : 0;
    put(&cursor, id, 4);
    put(&cursor, (uint32_t)scene->enemy_count, 2);
    for (const Enemy *enemy = scene->enemies; enemy < scene->enemies + scene->enemy_count;
         enemy++) {
        const Shots shots = shots_to_kill(enemy, (float)frame->signals->axes.player_damage);
        const uint32_t gap = enemy->id - id < UINT16_MAX ? enemy->id - id : UINT16_MAX;
        id += gap;
        put_vector(&cursor, enemy->position, STEPS_A_PIXEL);
        put(&cursor, gap, 2);
        put(&cursor, shots.left, 1);
        put(&cursor, shots.in_all, 1);
    }
    for (int i = 0; i < scene->projectile_count; i++) {
        put_vector(&cursor, scene->projectiles[i].position, STEPS_A_PIXEL);
        put_vector(&cursor, scene->projectiles[i].direction, STEPS_A_UNIT);
    }
    return (int)(cursor - bytes);
}

/* Health is stored as it was shown; any health that shows as so many shots will do. */
static bool take_enemies(const uint8_t **cursor, uint32_t id, const Frame *frame,
                         const Scene *before, Scene *scene)
{
    const Rules *rules = &frame->settings->rules;
    const float shot = rules->waves.enabled
                           ? 1
                           : fmaxf((float)frame->signals->axes.player_damage, LEAST_SHOWN_DAMAGE);
    int earlier = 0;
    for (Enemy *enemy = scene->enemies; enemy < scene->enemies + scene->enemy_count; enemy++) {
        enemy->previous = enemy->position = take_vector(cursor, STEPS_A_PIXEL);
        id += take(cursor, 2);
        enemy->id = id;
        enemy->size = (float)rules->enemy.size;
        enemy->health_is_in_shots = rules->waves.enabled;
        const uint32_t left = take(cursor, 1);
        const uint32_t in_all = take(cursor, 1);
        if (left == 0 || left > in_all) {
            return false;
        }
        enemy->health = (double)(((float)left - 0.5F) * shot);
        enemy->full_health = ((float)in_all - 0.5F) * shot;
        while (before != NULL && earlier < before->enemy_count &&
               before->enemies[earlier].id <= id) {
            const Enemy *then = &before->enemies[earlier++];
            enemy->previous = then->id == id ? then->position : enemy->previous;
        }
    }
    return true;
}

bool scene_unpack(const uint8_t *bytes, int size, const Frame *frame, const Scene *before,
                  Scene *scene, Input *input)
{
    if (size < SCENE_HEADER_BYTES || (size - SCENE_HEADER_BYTES) % ENTITY_BYTES != 0) {
        return false;
    }
    const Rules *rules = &frame->settings->rules;
    const uint32_t keys = take(&bytes, 1);
    *input = (Input){.move_x = (int8_t)((int)(keys & 3) - 1),
                     .move_y = (int8_t)((int)(keys >> 2 & 3) - 1),
                     .trigger = (Trigger)(keys >> 4 & 3),
                     .aimed = (keys >> 6 & 1) != 0,
                     .aim = take_vector(&bytes, STEPS_A_PIXEL)};
    Player player;
    player.position.x = take_float(&bytes);
    player.position.y = take_float(&bytes);
    player.facing = take_vector(&bytes, STEPS_A_UNIT);
    player.previous = before != NULL ? before->player.position : player.position;
    const uint32_t first_id = take(&bytes, 4);
    const int enemies = (int)take(&bytes, 2);
    const int projectiles = (size - SCENE_HEADER_BYTES) / ENTITY_BYTES - enemies;
    if (enemies > MAX_ENEMIES || projectiles < 0 || projectiles > MAX_PROJECTILES ||
        !(vector_length(player.position) <= (float)(rules->arena.width + rules->arena.height))) {
        return false;
    }
    *scene = (Scene){.player = player,
                     .enemies = scene->enemies,
                     .enemy_count = enemies,
                     .projectiles = scene->projectiles,
                     .projectile_count = projectiles,
                     .hazards = scene->hazards,
                     .pickups = scene->pickups};
    if (!take_enemies(&bytes, first_id, frame, before, scene)) {
        scene->enemy_count = scene->projectile_count = 0;
        return false;
    }
    for (Projectile *shot = scene->projectiles; shot < scene->projectiles + projectiles; shot++) {
        shot->position = take_vector(&bytes, STEPS_A_PIXEL);
        shot->direction = take_vector(&bytes, STEPS_A_UNIT);
        shot->previous = vector_along(shot->position, shot->direction,
                                      -(float)rules->projectile.speed / TICKS_PER_SECOND);
    }
    return true;
}
