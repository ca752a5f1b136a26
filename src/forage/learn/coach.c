#include "forage/learn/coach.h"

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

typedef struct Coach {
    const TrainingPlan *plan;
    BalanceRequest request;
    Balanced result;
    Attempt attempt;
    Episode episode;
    Verdict verdicts[MAX_SWAPS + 1];
} Coach;

static void *open_coach(const void *context, Random random)
{
    Coach *coach = calloc(1, sizeof(Coach));
    Simulator *simulator = coach != NULL ? simulator_new() : NULL;
    if (simulator == NULL) {
        free(coach);
        return NULL;
    }
    const TrainingPlan *plan = context;
    coach->plan = plan;
    coach->request =
        (BalanceRequest){.rules = plan->rules, .target = plan->target, .max_swaps = MAX_SWAPS};
    coach->attempt = (Attempt){.request = &coach->request,
                               .simulator = simulator,
                               .random = random,
                               .result = &coach->result};
    return coach;
}

static void close_coach(void *episode)
{
    Coach *coach = episode;
    simulator_free(coach->attempt.simulator);
    free(coach);
}

static double bell(double miss, double width)
{
    return exp(-miss * miss / (2 * width * width));
}

/* A smooth stand-in for being a fair contest, with a wide skirt that shows the way to one. */
static double worth_of(Tally tally, double target)
{
    if (tally.draws == tally_games(tally)) {
        return 0;
    }
    const double miss = tally_share(tally) - target;
    const double drawn = (double)tally.draws / (double)tally_games(tally);
    return (0.8 * bell(miss, FAIR_MARGIN) + 0.2 * bell(miss, 4 * FAIR_MARGIN)) /
           (1 + exp((drawn - 0.5) / 0.03));
}

/* The simulator still holds the level, from the games that the policy was shown. */
static void judge(Coach *coach)
{
    const int swaps = episode_swaps(&coach->episode);
    if (coach->plan->reward == REWARD_PUBLISHED) {
        const double miss = episode_miss(&coach->episode, coach->episode.visits[swaps].seen);
        coach->verdicts[swaps] =
            (Verdict){(float)(10 * (1 - miss) + (miss == 0 ? 6 : 0)), miss == 0};
        return;
    }
    const double target = coach->request.target;
    Tally tally = {0};
    for (int games = FIRST_GAMES; tally_games(tally) < coach->plan->games; games *= 3) {
        const int64_t due = games < coach->plan->games ? games : coach->plan->games;
        tally_add(&tally, simulator_play(coach->attempt.simulator, due - tally_games(tally),
                                         &coach->attempt.random));
        const ShareRange range = tally_share_range(tally);
        if (4 * tally.draws > 3 * due || range.low > target + 2 * FAIR_MARGIN ||
            range.high < target - 2 * FAIR_MARGIN) {
            break;
        }
    }
    coach->verdicts[swaps] =
        (Verdict){(float)worth_of(tally, target), tally_is_fair(tally, target)};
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
    Coach *coach = episode;
    Random *random = &coach->attempt.random;
    do {
        if (coach->plan->any_contest) {
            draw_contest(&coach->request, random);
        }
        coach->result = (Balanced){.level = level_random(USUAL_SIDE, USUAL_SIDE, random)};
        episode_begin(&coach->episode, coach->plan, &coach->attempt, coach->plan->offers);
    } while (episode_is_over(&coach->episode));
    judge(coach);
}

static void observe(void *episode, float *observation)
{
    Coach *coach = episode;
    representation_of(coach->plan->form)->observe(&coach->episode, observation);
    if (coach->plan->reward == REWARD_FAIR) {
        const int swaps = episode_swaps(&coach->episode);
        float best = 0;
        for (int i = 0; i <= swaps; i++) {
            best = fmaxf(best, coach->verdicts[i].worth);
        }
        float *hints = observation + observation_size(&coach->episode.shape);
        hints[0] = 4 * coach->verdicts[swaps].worth - 1;
        hints[1] = 4 * best - 1;
        hints[2] = (float)swaps / 4 - 1;
    }
}

/* The reward is the rise in the level's worth. */
static Effect act(void *episode, Decision action)
{
    Coach *coach = episode;
    const float before = coach->verdicts[episode_swaps(&coach->episode)].worth;
    float cost = 0;
    if (episode_act(&coach->episode, action) == DEED_SWAP) {
        judge(coach);
        cost = coach->plan->reward == REWARD_FAIR ? (float)coach->plan->swap_cost : 0;
    }
    const int swaps = episode_swaps(&coach->episode);
    const Verdict after = coach->verdicts[swaps];
    return (Effect){after.worth - before - cost, episode_is_over(&coach->episode), after.is_fair,
                    swaps};
}

Environment coach_environment(const TrainingPlan *plan)
{
    Dimensions shape = episode_shape(plan->form, plan->offers);
    shape.hints = plan->reward == REWARD_FAIR ? HINTS : 0;
    return (Environment){shape, plan, open_coach, close_coach, begin, observe, act};
}
