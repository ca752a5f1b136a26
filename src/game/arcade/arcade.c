#include "game/arcade/arcade.h"

#include <stddef.h>

const char *period_name(int period)
{
    static const char *const names[PERIOD_COUNT] = {"rest", "fight",    "won",
                                                    "lost", "tutorial", "training"};
    return period >= 0 && period < PERIOD_COUNT ? names[period] : NULL;
}

const char *weapon_name(int weapon)
{
    static const char *const names[WEAPON_COUNT] = {"plain", "spread", "heavy", "seeker"};
    return weapon >= 0 && weapon < WEAPON_COUNT ? names[weapon] : NULL;
}

void arcade_start(Game *game)
{
    const Rules *rules = game->rules;
    Status *status = &game->scene.status;
    *status = (Status){.health = (float)rules->player.health,
                       .lives = rules->player.lives,
                       .stand = rules->player.stand_every > 0 ? 1 : 0};
    game->arcade = (ArcadeState){.health_due = (double)random_unit(&game->drops) / 2,
                                 .weapon_due = (double)random_unit(&game->drops) / 2};
    waves_begin(game, rules->waves.first);
    if (rules->waves.practice != PRACTICE_TRAINING) {
        choice_make_up_for(game, rules->waves.first - 1);
    }
    if (rules->waves.practice == PRACTICE_TUTORIAL) {
        status->period = PERIOD_TUTORIAL;
        status->wave = TUTORIAL_MOVE;
    } else if (rules->waves.practice == PRACTICE_TRAINING) {
        status->period = PERIOD_TRAINING;
    }
}

static void count_down(int32_t *ticks)
{
    *ticks -= *ticks > 0;
}

static void stand_still(Scene *scene)
{
    for (int i = 0; i < scene->enemy_count; i++) {
        scene->enemies[i].previous = scene->enemies[i].position;
    }
}

static void enemies_advance(const Turn *turn)
{
    const Scene *scene = &turn->game->scene;
    /* Those that are summoned act from the next tick. */
    for (Enemy *enemy = scene->enemies, *end = enemy + scene->enemy_count; enemy < end; enemy++) {
        enemy->previous = enemy->position;
        if (enemy->act == ACT_MOVING) {
            enemy->position = vector_add(enemy->position, enemy->velocity);
        }
        if (enemy->is_armed) {
            enemy_act(turn, enemy);
        }
    }
}

void arcade_tick(const Turn *turn, const Input *input)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    if (game->arcade.skips_wave) {
        game->arcade.skips_wave = false;
        waves_skip(turn);
    }
    if (game_has_ended(status)) {
        game->scene.player.previous = game->scene.player.position;
        stand_still(&game->scene);
        status->period_age++;
        return;
    }
    ship_move(turn, input);
    gun_fire(turn, input);
    ally_advance(turn, input);
    ruts_punish(turn);
    const bool is_stopped = status->stop_ticks > 0;
    count_down(&status->stop_ticks);
    if (is_stopped) {
        stand_still(&game->scene);
    } else {
        waves_advance(turn, input);
        enemies_advance(turn);
    }
    crowd_index(&game->arcade.crowd, &game->scene, game->rules);
    enemies_steer(game);
    shots_fly(turn);
    powers_advance(turn);
    pickups_advance(turn);
    if (!is_stopped) {
        hazards_advance(turn);
        enemies_touch(turn);
        count_down(&status->safe_ticks);
        count_down(&status->surge_ticks);
    }
    dead_remove(game);
    /* These do not run down between waves. */
    if (status->period != PERIOD_REST) {
        count_down(&status->weapon_ticks);
        count_down(&status->shield_wait_ticks);
        count_down(&status->grace_ticks);
    }
    status->weapon = status->weapon_ticks > 0 ? status->weapon : WEAPON_PLAIN;
}
