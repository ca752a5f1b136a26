#include "forage/learn/balance_task.h"

#include "difficulty/portable_math.h"
#include "forage/learn/episode.h"

#include <math.h>
#include <stdlib.h>

enum { HINTS = 3 };
enum { FIRST_GAMES = 24 }; /* after which a hopeless level is played no more */

/* What many games, which the policy never sees, say of a visit. */
typedef struct Verdict {
    float worth; /* from 0 to 1 */
    bool is_fair;
} Verdict;

typedef struct BalanceTask {
    const TrainingPlan *plan;
    BalanceRequest request;
    Balanced result;
    Attempt attempt;
    Episode episode;
    Verdict verdicts[MAX_SWAPS + 1];
} BalanceTask;

static void *open_task(const void *context, Random random)
{
    BalanceTask *task = calloc(1, sizeof(BalanceTask));
    Simulator *simulator = task != NULL ? simulator_new() : NULL;
    if (simulator == NULL) {
        free(task);
        return NULL;
    }
    const TrainingPlan *plan = context;
    task->plan = plan;
    task->request =
        (BalanceRequest){.rules = plan->rules, .target = plan->target, .max_swaps = MAX_SWAPS};
    task->attempt = (Attempt){.request = &task->request,
                              .simulator = simulator,
                              .random = random,
                              .result = &task->result};
    return task;
}

static void close_task(void *episode)
{
    BalanceTask *task = episode;
    simulator_free(task->attempt.simulator);
    free(task);
}

static double bell(double miss, double width)
{
    return portable_exp(-miss * miss / (2 * width * width));
}

/* A smooth score for how near a level is to a fair contest. It falls slowly, so that even a bad
 * level shows which way is better. */
static double worth_of(Tally tally, double target)
{
    if (tally.draws == tally_games(tally)) {
        return 0;
    }
    const double miss = tally_share(tally) - target;
    const double drawn = (double)tally.draws / (double)tally_games(tally);
    return (0.8 * bell(miss, FAIR_MARGIN) + 0.2 * bell(miss, 4 * FAIR_MARGIN)) /
           (1 + portable_exp((drawn - 0.5) / 0.03));
}

/* The simulator still holds the level, from the games that the policy was shown. */
static void judge(BalanceTask *task)
{
    const int swaps = episode_swaps(&task->episode);
    if (task->plan->reward == REWARD_PUBLISHED) {
        const double miss = episode_miss(&task->episode, task->episode.visits[swaps].seen);
        task->verdicts[swaps] =
            (Verdict){(float)(10 * (1 - miss) + (miss == 0 ? 6 : 0)), miss == 0};
        return;
    }
    const double target = task->request.target;
    Tally tally = {0};
    for (int games = FIRST_GAMES; tally_games(tally) < task->plan->games; games *= 3) {
        const int64_t due = games < task->plan->games ? games : task->plan->games;
        tally_add(&tally, simulator_play(task->attempt.simulator, due - tally_games(tally),
                                         &task->attempt.random));
        const ShareRange range = tally_share_range(tally);
        if (4 * tally.draws > 3 * due || range.low > target + 2 * FAIR_MARGIN ||
            range.high < target - 2 * FAIR_MARGIN) {
            break;
        }
    }
    task->verdicts[swaps] = (Verdict){(float)worth_of(tally, target), tally_is_fair(tally, target)};
}

/* Half of the players are foragers, and half of the targets are even. */
static void draw_contest(BalanceRequest *request, Random *random)
{
    for (int player = 0; player < 2; player++) {
        const int drawn = random_below(random, 2 * (ARCHETYPE_COUNT - 1));
        request->rules.players[player] =
            drawn < ARCHETYPE_COUNT ? (Archetype)drawn : ARCHETYPE_FORAGER;
    }
    request->target = random_below(random, 2) == 0 ? EVEN_TARGET : (double)random_unit(random);
}

static void begin(void *episode)
{
    BalanceTask *task = episode;
    Random *random = &task->attempt.random;
    do {
        if (task->plan->any_contest) {
            draw_contest(&task->request, random);
        }
        task->result = (Balanced){.level = level_random(USUAL_SIDE, USUAL_SIDE, random)};
        episode_begin(&task->episode, task->plan, &task->attempt, task->plan->offers);
    } while (episode_is_over(&task->episode));
    judge(task);
}

static void observe(void *episode, float *observation)
{
    BalanceTask *task = episode;
    representation_of(task->plan->form)->observe(&task->episode, observation);
    if (task->plan->reward == REWARD_FAIR) {
        const int swaps = episode_swaps(&task->episode);
        float best = 0;
        for (int i = 0; i <= swaps; i++) {
            best = fmaxf(best, task->verdicts[i].worth);
        }
        float *hints = observation + observation_size(&task->episode.shape);
        hints[0] = 4 * task->verdicts[swaps].worth - 1;
        hints[1] = 4 * best - 1;
        hints[2] = (float)swaps / 4 - 1;
    }
}

/* The reward is the rise in the level's worth. */
static Effect act(void *episode, Decision action)
{
    BalanceTask *task = episode;
    const float before = task->verdicts[episode_swaps(&task->episode)].worth;
    float cost = 0;
    if (episode_act(&task->episode, action) == DEED_SWAP) {
        judge(task);
        cost = task->plan->reward == REWARD_FAIR ? (float)task->plan->swap_cost : 0;
    }
    const int swaps = episode_swaps(&task->episode);
    const Verdict after = task->verdicts[swaps];
    return (Effect){after.worth - before - cost, episode_is_over(&task->episode), after.is_fair,
                    swaps};
}

Environment balance_environment(const TrainingPlan *plan)
{
    Dimensions shape = episode_shape(plan->form, plan->offers);
    shape.hints = plan->reward == REWARD_FAIR ? HINTS : 0;
    return (Environment){shape, plan, open_task, close_task, begin, observe, act};
}
