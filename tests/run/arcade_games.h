/* Whole arcade games, played by bots, for the tests and the benchmark. */
#ifndef FLOWSTATE_TESTS_RUN_ARCADE_GAMES_H
#define FLOWSTATE_TESTS_RUN_ARCADE_GAMES_H

#include "bots/bot.h"
#include "run/runs.h"

#include <stdio.h>

#define ARCADE "game.rules = arcade\n"
#define LONGEST_GAME_S 2400

/* Means over the games. */
typedef struct Result {
    double won;
    double came_close; /* to losing: a quarter of the health or less, with no life to spare */
    double seconds;
    double hurts;
    double harm;
    double score;
    double most_in_view;
    /* Of the fights alone. */
    double in_view;
    double kills_a_minute;
    double in_flow;
    double level;
} Result;

/* Tampers with what a bot would do. */
typedef Input (*Trick)(Input input, const Frame *frame, int variant);

typedef struct Games {
    const char *settings;
    int count;
    uint64_t first_seed;
    double seconds; /* 0 is to the end */
    Trick trick;    /* optional */
    int variant;
} Games;

static inline int enemies_in_view(const Frame *frame)
{
    int count = 0;
    for (int i = 0; i < frame->scene->enemy_count; i++) {
        count += is_in_arena(&frame->settings->rules, frame->scene->enemies[i].position);
    }
    return count;
}

/* Adds to the sums, and returns how many steps were spent fighting. */
static inline double play_game(const Games *games, const Settings *settings, uint64_t seed,
                               Result *sum)
{
    Run *run = run_from(settings, seed, games->seconds > 0 ? games->seconds : LONGEST_GAME_S,
                        PILOT_PERSON);
    Bot bot = bot_start(&settings->bot, &settings->rules, seed);
    const Frame *frame = run_frame(run);
    const Status *status = &frame->scene->status;
    double steps = 0;
    double most_in_view = 0;
    bool came_close = false;
    while (!run_is_over(run) && !game_has_ended(status)) {
        const Input input = bot_input(&bot, frame->scene, (int32_t)frame->tick);
        run_tick(run, games->trick != NULL ? games->trick(input, frame, games->variant) : input);
        came_close |=
            status->lives <= 1 && (double)status->health <= settings->rules.player.health / 4;
        if (frame_is_step(frame) && status->period == PERIOD_FIGHT) {
            const int in_view = enemies_in_view(frame);
            steps++;
            most_in_view = fmax(most_in_view, in_view);
            sum->in_view += in_view;
            sum->in_flow += frame->signals->flow_state == FS_STATE_FLOW &&
                            frame->signals->evidence != FS_EVIDENCE_NONE;
            sum->level += frame->signals->level;
        }
    }
    const double share = 1.0 / games->count;
    sum->won += share * (status->period == PERIOD_WON);
    sum->came_close += share * came_close;
    sum->seconds += share * frame_seconds(frame);
    sum->hurts += share * (double)frame->totals.hurts;
    sum->harm += share * frame->totals.harm;
    sum->score += share * (double)frame->totals.score;
    sum->most_in_view += share * most_in_view;
    sum->kills_a_minute += 60 * FS_STEPS_PER_SECOND * (double)frame->totals.kills;
    run_destroy(run);
    return steps;
}

static inline Result play_games(Games games)
{
    const Settings settings = settings_from(games.settings);
    Result result = {0};
    double steps = 0;
    for (int game = 0; game < games.count; game++) {
        steps += play_game(&games, &settings, games.first_seed + (uint64_t)game, &result);
    }
    result.in_view /= steps;
    result.kills_a_minute /= steps;
    result.in_flow /= steps;
    result.level /= steps;
    return result;
}

static inline Result play(const char *settings, int count)
{
    const Result result = play_games((Games){settings, .count = count});
    printf("won %.0f%%, %.0f s, %.1f hurts, score %.0f\n", 100 * result.won, result.seconds,
           result.hurts, result.score);
    return result;
}

#endif
