/* Five things to do, each set up when the last is done. Then the first wave begins. */
#include "game/arcade/arcade.h"

#define PAUSE_S 0.8 /* before each step */
#define WALK 160.0F
#define SHORTEST_DODGE_S 5.0
#define LONGEST_STEP_S 11.0 /* so that nobody is stuck, and the whole takes under a minute */

static Vector across_from_player(const Game *game, float height)
{
    const float width = (float)game->rules->arena.width;
    return (Vector){width * (game->scene.player.position.x > width / 2 ? 0.3F : 0.7F),
                    (float)game->rules->arena.height * height};
}

/* The first kind that shoots, or else the first of all. */
static int shooting_kind(const Campaign *campaign)
{
    for (int kind = 0; kind < campaign->kind_count; kind++) {
        const Items *attacks = &campaign->kinds[kind].attacks[0];
        if (attacks->count == 1 && attacks->items[0] == ATTACK_FAN) {
            return kind;
        }
    }
    return 0;
}

static void set_up(const Turn *turn, TutorialStep step)
{
    Game *game = turn->game;
    Enemy *enemy = NULL;
    if (step == TUTORIAL_SHOOT) {
        enemy = enemy_enter(turn, 0, across_from_player(game, 0.3F));
    } else if (step == TUTORIAL_DODGE) {
        enemy = enemy_enter(turn, shooting_kind(&game->rules->campaign),
                            across_from_player(game, 0.25F));
    } else if (step == TUTORIAL_COLLECT) {
        game->scene.status.health =
            fminf(game->scene.status.health, 0.8F * (float)game->rules->player.health);
        pickup_drop(turn, WEAPON_PLAIN, across_from_player(game, 0.5F));
        pickup_drop(turn, WEAPON_SPREAD, across_from_player(game, 0.7F));
    }
    if (enemy != NULL) {
        enemy->speed = 0;
        enemy->act_ticks = ticks_of(PAUSE_S);
        /* The one that shoots must live long enough to be dodged. */
        enemy->full_health = step == TUTORIAL_DODGE ? 7.5F : 1.5F;
        enemy->health = (double)enemy->full_health;
    }
}

static bool is_done(Game *game, TutorialStep step)
{
    Status *status = &game->scene.status;
    const Player *player = &game->scene.player;
    if (step == TUTORIAL_MOVE) {
        status->progress +=
            vector_length(vector_subtract(player->position, player->previous)) / WALK;
        return status->progress >= 1;
    }
    if (step == TUTORIAL_DASH) {
        return status->dash_ticks == 1;
    }
    if (step == TUTORIAL_COLLECT) {
        return game->scene.pickup_count == 0;
    }
    return game->scene.enemy_count == 0 &&
           (step != TUTORIAL_DODGE || game->scene.hazard_count == 0 ||
            status->period_age > ticks_of(SHORTEST_DODGE_S));
}

void tutorial_advance(const Turn *turn)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    const TutorialStep step = (TutorialStep)status->wave;
    if (status->period_age == ticks_of(PAUSE_S)) {
        set_up(turn, step);
    }
    if (status->period_age <= ticks_of(PAUSE_S) ||
        (!is_done(game, step) && status->period_age < ticks_of(LONGEST_STEP_S))) {
        return;
    }
    announce(turn, EVENT_WAVE_CLEAR, game->scene.player.position);
    field_clear(game);
    status->wave++;
    status->period_age = 0;
    status->progress = 0;
    if (status->wave == TUTORIAL_STEP_COUNT) {
        status->streak = 0;
        waves_skip(turn);
    }
}
