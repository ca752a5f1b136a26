/* Rests, waves, the ending, and the training ground. */
#include "game/arcade/arcade.h"

#define WAVE_BONUS 500.0
#define NEWCOMER_REST_S 1.5 /* more, to read about it */
#define NEWCOMER_ALONE 2.0  /* spawns' worth of time that it has to itself */
#define ENDLESS_PACE 0.06   /* more for each wave past the last */
#define LONGEST_LULL_S 1.2  /* with nothing in the arena */
#define TRAINING_FORMATIONS 0.15

void field_clear(Game *game)
{
    game->scene.enemy_count = game->scene.hazard_count = 0;
}

void waves_begin(Game *game, int32_t number)
{
    Status *status = &game->scene.status;
    status->period = PERIOD_REST;
    status->period_age = 0;
    status->wave = number;
    status->progress = 0;
}

static const Wave *present_wave(const Game *game)
{
    return campaign_wave(&game->rules->campaign, game->scene.status.wave);
}

static void end_wave(const ArcadeTick *turn)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    field_clear(game);
    if (status->wave == game->rules->campaign.wave_count && !game->rules->waves.endless) {
        status->period = PERIOD_WON;
        status->period_age = 0;
        announce(turn, EVENT_WON, game->scene.player.position);
    } else {
        waves_begin(game, status->wave + 1);
    }
}

void waves_skip(const ArcadeTick *turn)
{
    Game *game = turn->game;
    const Status *status = &game->scene.status;
    if (status->period == PERIOD_WON) {
        waves_begin(game, status->wave + 1);
    } else if (status->period == PERIOD_TUTORIAL) {
        field_clear(game);
        game->scene.pickup_count = 0;
        game->scene.status.health = (float)game->rules->player.health;
        waves_begin(game, game->rules->waves.first);
    } else if (status->period == PERIOD_TRAINING) {
        field_clear(game);
    } else if (status->period != PERIOD_LOST) {
        end_wave(turn);
    }
}

static bool has_newcomer(const Game *game)
{
    return present_wave(game)->newcomer != NO_KIND &&
           game->scene.status.wave <= game->rules->campaign.wave_count;
}

static void rest(const ArcadeTick *turn)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    const Wave *wave = present_wave(game);
    if (status->period_age == 1) {
        announce(turn, wave->boss != NO_KIND ? EVENT_BOSS : EVENT_WAVE,
                 game->scene.player.position);
    }
    if (status->period_age <
        ticks_of(game->rules->waves.rest_s + (has_newcomer(game) ? NEWCOMER_REST_S : 0))) {
        return;
    }
    status->period = PERIOD_FIGHT;
    status->period_age = 0;
    game->enemies_due = 1;
    if (wave->boss != NO_KIND) {
        game->enemies_due = -1;
        enemies_arrive(turn, wave->boss, 0);
    } else if (has_newcomer(game)) {
        game->enemies_due = 1 - NEWCOMER_ALONE - enemies_arrive(turn, wave->newcomer, 0);
    }
}

/* True if a spawn is due. At the lowest levels they are far apart, so an empty arena hurries one.
 */
static bool spawn_is_due(const ArcadeTick *turn, double pace)
{
    Game *game = turn->game;
    game->enemies_due += TICK_SECONDS * pace / turn->axes->spawn_interval;
    game->arcade.lull_ticks = game->scene.enemy_count == 0 ? game->arcade.lull_ticks + 1 : 0;
    if (game->arcade.lull_ticks >= ticks_of(LONGEST_LULL_S)) {
        game->enemies_due = 1;
    }
    return game->enemies_due >= 1;
}

static const Enemy *living_boss(const Game *game)
{
    for (int i = 0; i < game->scene.enemy_count; i++) {
        if (is_boss(kind_of(game, &game->scene.enemies[i]))) {
            return &game->scene.enemies[i];
        }
    }
    return NULL;
}

static void fight(const ArcadeTick *turn)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    const Wave *wave = present_wave(game);
    const Enemy *boss = wave->boss != NO_KIND ? living_boss(game) : NULL;
    if (wave->boss != NO_KIND) {
        status->progress = boss != NULL ? 1 - (float)boss->health / boss->full_health : 1;
    } else {
        status->progress = fminf(1, (float)status->period_age / (float)ticks_of(wave->seconds));
    }
    if (status->wave > 1) {
        camping_punish(turn);
    }
    const bool is_spawning = boss != NULL || status->progress < 1;
    const int32_t past_last = status->wave - game->rules->campaign.wave_count;
    const double pace = wave->pace * (1 + ENDLESS_PACE * (past_last > 0 ? past_last : 0));
    if (is_spawning && wave->kinds.count > 0 && spawn_is_due(turn, pace)) {
        const uint64_t draw = random_bits(&game->spawns) % (uint64_t)wave->kinds.count;
        game->enemies_due -= enemies_arrive(turn, wave->kinds.items[draw], wave->formations);
    } else if (!is_spawning && (game->scene.enemy_count == 0 || wave->boss != NO_KIND)) {
        points_award(turn, (Event){.kind = EVENT_WAVE_CLEAR,
                                   .position = game->scene.player.position,
                                   .points = (int32_t)lround(WAVE_BONUS * turn->multiplier)});
        end_wave(turn);
    }
}

static void train(const ArcadeTick *turn)
{
    Game *game = turn->game;
    const Campaign *campaign = &game->rules->campaign;
    const int chosen = game->rules->waves.training_kind;
    if (chosen != game->arcade.trained_kind) {
        game->arcade.trained_kind = chosen;
        field_clear(game);
    }
    if (living_boss(game) != NULL || !spawn_is_due(turn, 1)) {
        return;
    }
    const bool is_any = chosen == 0 || chosen > campaign->kind_count;
    const int kind =
        is_any ? (int)(random_bits(&game->spawns) % (uint64_t)campaign->kind_count) : chosen - 1;
    if (!is_any || !is_boss(&campaign->kinds[kind])) {
        game->enemies_due -= enemies_arrive(turn, kind, TRAINING_FORMATIONS);
    }
}

void waves_advance(const ArcadeTick *turn)
{
    Status *status = &turn->game->scene.status;
    status->period_age++;
    if (status->period == PERIOD_REST) {
        rest(turn);
    } else if (status->period == PERIOD_FIGHT) {
        fight(turn);
    } else if (status->period == PERIOD_TUTORIAL) {
        tutorial_advance(turn);
    } else {
        train(turn);
    }
}
