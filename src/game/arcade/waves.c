/* Rests, waves and their surges, the ending, and the training ground. */
#include "game/arcade/arcade.h"

#include <string.h>

#define WAVE_BONUS 500.0
#define NEWCOMER_REST_S 1.5 /* more, to read about it */
#define NEWCOMER_ALONE 0.5  /* spawns' worth of time that it has to itself */
#define LONGEST_LULL_S 0.4  /* with nothing in the arena */
#define OPENING_PACE 0.75   /* of the wave's own, and it builds up to twice less this */
#define SURGE_COST 0.7      /* of its packs, paid back as a lull */
#define FEW 4.0             /* enemies, at a complexity of 1 */
#define TRAINING_FORMATIONS 0.15

void field_clear(Game *game)
{
    game->scene.enemy_count = game->scene.hazard_count = 0;
    game->scene.status.surge_ticks = 0;
    game->arcade.blast_count = 0;
    memset(game->arcade.packs, 0, sizeof game->arcade.packs);
}

void waves_begin(Game *game, int32_t number)
{
    Status *status = &game->scene.status;
    status->period = PERIOD_REST;
    status->period_age = 0;
    status->wave = number;
    status->progress = 0;
    game->arcade.surges_made = 0;
}

static void end_wave(const Turn *turn)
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
        choice_offer(turn);
    }
}

void waves_skip(const Turn *turn)
{
    Game *game = turn->game;
    const Status *status = &game->scene.status;
    if (status->is_choosing) {
        choice_force(turn);
    }
    if (status->period == PERIOD_WON) {
        waves_begin(game, status->wave + 1);
        choice_offer(turn);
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

static void rest(const Turn *turn)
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

/* True if a spawn is due. A field with no more than `few` enemies on it hurries one. */
static bool spawn_is_due(const Turn *turn, double pace, int few)
{
    Game *game = turn->game;
    game->enemies_due += TICK_SECONDS * pace / turn->axes->spawn_interval;
    game->arcade.lull_ticks = game->scene.enemy_count <= few ? game->arcade.lull_ticks + 1 : 0;
    if (game->arcade.lull_ticks >= ticks_of(LONGEST_LULL_S)) {
        game->enemies_due = 1;
    }
    return game->enemies_due >= 1;
}

/* Where the field is nearly bare, the swarm fills it. */
static void send_next(const Turn *turn, const Wave *wave, double pace)
{
    Game *game = turn->game;
    const bool has_swarm = wave->swarm != NO_KIND && wave->boss == NO_KIND;
    const int few = has_swarm ? (int)(FEW * wave->crowd * turn->axes->complexity) : 0;
    if (wave->kinds.count > 0 && spawn_is_due(turn, pace, few)) {
        const uint64_t draw = random_bits(&game->spawns) % (uint64_t)wave->kinds.count;
        const int kind =
            has_swarm && game->arcade.lull_ticks > 0 ? wave->swarm : wave->kinds.items[draw];
        game->enemies_due -= enemies_arrive(turn, kind, wave->formations);
        game->arcade.lull_ticks = 0;
    }
}

/* A wave builds up to each of its surges, and has a lull after. Returns the share of its pace. */
static double pace_toward_surge(const Turn *turn, const Wave *wave)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    if (wave->swarm == NO_KIND || wave->boss != NO_KIND || wave->surges == 0) {
        return 1;
    }
    const double built =
        (double)status->progress * (wave->surges + 0.15) - game->arcade.surges_made;
    if (built >= 1 && status->surge_ticks == 0) {
        game->arcade.surges_made++;
        status->surge_ticks = SURGE_TICKS;
        announce(turn, EVENT_SURGE, game->scene.player.position);
    }
    return OPENING_PACE + 2 * (1 - OPENING_PACE) * fmin(built, 1);
}

static void fight(const Turn *turn)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    const Wave *wave = present_wave(game);
    const Enemy *boss = wave->boss != NO_KIND ? scene_boss(&game->scene, game->rules) : NULL;
    if (wave->boss != NO_KIND) {
        status->progress = boss != NULL ? 1 - (float)boss->health / boss->full_health : 1;
    } else {
        status->progress = clamp((float)status->period_age / (float)ticks_of(wave->seconds), 0, 1);
    }
    const double pace = wave->pace * pace_toward_surge(turn, wave);
    const bool is_surge_coming = status->surge_ticks >= SURGE_TICKS - SURGE_WARNING_TICKS;
    if (status->surge_ticks == SURGE_TICKS - SURGE_WARNING_TICKS) {
        game->enemies_due -= SURGE_COST * surge_arrive(turn);
    }
    if (boss != NULL || status->progress < 1) {
        send_next(turn, wave, pace);
    } else if ((game->scene.enemy_count == 0 && !is_surge_coming) || wave->boss != NO_KIND) {
        points_award(turn, (Event){.kind = EVENT_WAVE_CLEAR,
                                   .position = game->scene.player.position,
                                   .points = (int32_t)lround(WAVE_BONUS * turn->multiplier)});
        status->stand = game->rules->player.stand_every > 0 ? 1 : 0;
        end_wave(turn);
    }
}

static void train(const Turn *turn)
{
    Game *game = turn->game;
    const Campaign *campaign = &game->rules->campaign;
    const int chosen = game->rules->waves.training_kind;
    if (chosen != game->arcade.trained_kind) {
        game->arcade.trained_kind = chosen;
        field_clear(game);
    }
    if (scene_boss(&game->scene, game->rules) != NULL || !spawn_is_due(turn, 1, 0)) {
        return;
    }
    const bool is_any = chosen == 0 || chosen > campaign->kind_count;
    const int kind =
        is_any ? (int)(random_bits(&game->spawns) % (uint64_t)campaign->kind_count) : chosen - 1;
    if (!is_any || !is_boss(&campaign->kinds[kind])) {
        game->enemies_due -= enemies_arrive(turn, kind, TRAINING_FORMATIONS);
    }
}

void waves_advance(const Turn *turn, const Input *input)
{
    Status *status = &turn->game->scene.status;
    status->period_age++;
    if (status->is_choosing) {
        choice_advance(turn, input);
    } else if (status->period == PERIOD_REST) {
        rest(turn);
    } else if (status->period == PERIOD_FIGHT) {
        fight(turn);
    } else if (status->period == PERIOD_TUTORIAL) {
        tutorial_advance(turn);
    } else {
        train(turn);
    }
}
