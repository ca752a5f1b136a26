/* Robbins and Monro's search: a staircase whose steps shrink as 1 / n, so that every outcome is
 * played near the answer and all of them count alike. */
#include "tournament/ideal.h"

#include "bots/bot.h"
#include "game/game.h"
#include "run/frame.h"

#include <stdlib.h>

#define FIRST_GUESS 6.0
#define GENTLEST_SLOPE 1.3 /* in log-odds a level; the steps are sized for it */
enum { TICKS_AT_A_TIME = 1800 };
#define HEAD_START 20 /* outcomes, so that the first steps are not huge */

/* It plays the game alone, because the search has no use for the difficulty's signals. */
struct IdealSearch {
    Settings settings;
    uint64_t seed;
    int64_t stretch_ticks; /* after which the game begins again */
    int64_t ticks;
    int64_t ticks_played;
    double level;
    double outcomes;
    fs_axes axes;
    Bot bot;
    Game game;
    EventList events;
};

static void move_to(IdealSearch *search, double level)
{
    const fs_difficulty_config *config = &search->settings.difficulty;
    search->level = fmin(fmax(level, config->min_level), config->max_level);
    search->axes = fs_axes_at(config, search->level);
}

static void learn_from(IdealSearch *search, const Event *event)
{
    if (event_is_cleared(event) || event_is_landed(event)) {
        const double wanted = search->settings.difficulty.target_clear;
        const double gain = 1 / (GENTLEST_SLOPE * wanted * (1 - wanted));
        const double step = gain / (++search->outcomes + HEAD_START);
        move_to(search, search->level + step * ((double)event_is_cleared(event) - wanted));
    }
}

IdealSearch *ideal_search_create(const Settings *settings, uint64_t seed, double seconds,
                                 double stretch_s)
{
    IdealSearch *search = calloc(1, sizeof *search);
    if (search != NULL) {
        const int64_t stretch = ticks_in(settings->rules.waves.enabled ? stretch_s : seconds);
        search->settings = *settings;
        search->seed = seed;
        search->stretch_ticks = stretch;
        search->ticks = (ticks_in(seconds) + stretch - 1) / stretch * stretch;
        move_to(search, FIRST_GUESS);
    }
    return search;
}

__attribute__((flatten)) bool ideal_search_step(IdealSearch *search)
{
    const Settings *settings = &search->settings;
    Game *game = &search->game;
    const int64_t into_stretch = search->ticks_played % search->stretch_ticks;
    if (into_stretch == 0) {
        const uint64_t seed = search->seed + ((uint64_t)search->ticks_played << 32);
        game_start(game, &settings->rules, &search->axes, seed);
        search->bot = bot_start(&settings->bot, &settings->rules, seed);
    }
    const int64_t left = search->stretch_ticks - into_stretch;
    const int64_t count = left < TICKS_AT_A_TIME ? left : TICKS_AT_A_TIME;
    for (int64_t tick = 0; tick < count; tick++) {
        const Input input = bot_input(&search->bot, &game->scene, game->tick);
        game_tick(game, &input, &search->axes, 1, &search->events);
        for (int i = 0; i < search->events.count; i++) {
            learn_from(search, &search->events.items[i]);
        }
    }
    search->ticks_played += count;
    return search->ticks_played < search->ticks;
}

double ideal_search_finish(IdealSearch *search)
{
    if (search == NULL) {
        return NAN;
    }
    while (search->ticks_played < search->ticks) {
        ideal_search_step(search);
    }
    const double level = search->level;
    free(search);
    return level;
}

double ideal_level(const Settings *settings, uint64_t seed, double seconds, double stretch_s)
{
    return ideal_search_finish(ideal_search_create(settings, seed, seconds, stretch_s));
}
