#include "lesson/verify.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Of each term of a claim, on each seed. */
typedef struct Values {
    double of[FORECAST_SEEDS][MAX_TERMS];
} Values;

static bool is_in_order(const Claim *claim, const double *values)
{
    bool holds = true;
    for (int i = 1; i < claim->count; i++) {
        holds &= claim->rises ? values[i - 1] < values[i] : values[i - 1] > values[i];
    }
    return holds;
}

static double rounded(double value)
{
    return fabs(value) < 100 ? round(value * 100) / 100 : round(value);
}

/* "3.6 to 4.4 < 5" */
static void describe(ClaimResult *verdict, const Claim *claim, const double *least,
                     const double *most)
{
    for (int i = 0; i < claim->count; i++) {
        const size_t used = strlen(verdict->found);
        const bool is_one = rounded(least[i]) == rounded(most[i]);
        char range[64];
        snprintf(range, sizeof range, is_one ? "%g" : "%g to %g", rounded(least[i]),
                 rounded(most[i]));
        snprintf(verdict->found + used, sizeof verdict->found - used, "%s%s",
                 i == 0         ? ""
                 : claim->rises ? " < "
                                : " > ",
                 range);
    }
}

static ClaimResult judge(const Claim *claim, const Values *values, uint64_t first_seed)
{
    ClaimResult verdict = {0};
    double least[MAX_TERMS] = {HUGE_VAL, HUGE_VAL, HUGE_VAL};
    double most[MAX_TERMS] = {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    double mean[MAX_TERMS] = {0};
    for (int seed = 0; seed < FORECAST_SEEDS; seed++) {
        const double *own = values->of[seed];
        if (!claim->is_of_mean && !is_in_order(claim, own)) {
            snprintf(verdict.found, sizeof verdict.found, "on seed %" PRIu64 " it would say ",
                     first_seed + (uint64_t)seed);
            describe(&verdict, claim, own, own);
            return verdict;
        }
        for (int i = 0; i < MAX_TERMS; i++) {
            least[i] = fmin(least[i], own[i]);
            most[i] = fmax(most[i], own[i]);
            mean[i] += own[i];
        }
    }
    for (int i = 0; i < MAX_TERMS; i++) {
        mean[i] = least[i] == most[i] ? least[i] : mean[i] / FORECAST_SEEDS;
    }
    verdict.holds = !claim->is_of_mean || is_in_order(claim, mean);
    if (!verdict.holds) {
        snprintf(verdict.found, sizeof verdict.found, "on average it would say ");
    }
    describe(&verdict, claim, claim->is_of_mean ? mean : least, claim->is_of_mean ? mean : most);
    return verdict;
}

/* One seed's play: of an entrant of the setup, or with none, of its board. */
typedef struct Evidence {
    const Setup *setup;
    const Entrant *entrant;
    int seed;
    const Trace *trace;
    const Judged *judged;
} Evidence;

static void take_values(const Lesson *lesson, Evidence evidence, Values *values)
{
    for (const Claim *claim = lesson->claims; claim < lesson->claims + lesson->claim_count;
         claim++) {
        for (int i = 0; claim->setup == evidence.setup && i < claim->count; i++) {
            const Term *term = &claim->terms[i];
            if (term->subject == SUBJECT_NONE || term->entrant == evidence.entrant) {
                values[claim - lesson->claims].of[evidence.seed][i] =
                    term_value(term, evidence.trace, evidence.judged);
            }
        }
    }
}

static bool play_runs(const Lesson *lesson, const Setup *setup, Values *values, Error *error)
{
    Forecast *forecast = calloc(1, sizeof *forecast);
    bool played = forecast != NULL;
    for (int i = 0; played && i < setup->count; i++) {
        WhatIf what_if = {.seconds = setup->seconds, .seed = lesson->seed};
        played = what_if_enter(&what_if, &setup->entrants[i].settings, error) &&
                 forecast_make(forecast, &what_if);
        if (played && forecast->script_error[0] != '\0') {
            error_set(error, "%s", forecast->script_error);
            played = error_blame_input(error);
        }
        what_if_clear(&what_if);
        for (int seed = 0; played && seed < FORECAST_SEEDS; seed++) {
            take_values(
                lesson,
                (Evidence){setup, &setup->entrants[i], seed, &forecast->fans[0][seed], NULL},
                values);
        }
    }
    free(forecast);
    return played;
}

static bool is_claimed_balanced(const Lesson *lesson, const Setup *setup)
{
    bool is_claimed = false;
    for (const Claim *claim = lesson->claims; claim < lesson->claims + lesson->claim_count;
         claim++) {
        for (int i = 0; claim->setup == setup && i < claim->count; i++) {
            is_claimed |= claim->terms[i].subject == SUBJECT_BALANCED;
        }
    }
    return is_claimed;
}

static bool play_board(const Lesson *lesson, const Setup *setup, Values *values)
{
    Simulator *simulator = simulator_new();
    BalanceRequest request = setup->board.request;
    bool played = simulator != NULL;
    for (int seed = 0; played && seed < FORECAST_SEEDS; seed++) {
        Judged judged = {0};
        request.seed = lesson->seed + (uint64_t)seed;
        if (is_claimed_balanced(lesson, setup)) {
            played = balance_and_judge(0, &request, &setup->board.level, JUDGING_GAMES, simulator,
                                       &judged);
        } else {
            judged.tallies[0] = simulator_judge(simulator, &setup->board.level, request.rules,
                                                JUDGING_GAMES, request.seed);
        }
        take_values(lesson, (Evidence){setup, NULL, seed, NULL, &judged}, values);
    }
    simulator_free(simulator);
    return played;
}

bool lesson_verify(const Lesson *lesson, ClaimResult *verdicts, Error *error)
{
    Values *values = calloc(MAX_CLAIMS, sizeof *values);
    bool played = values != NULL;
    error_set(error, "out of memory"); /* unless a script fails, and gives another cause */
    for (int step = 0; played && step < lesson->step_count; step++) {
        const Setup *setup = lesson->setups[step];
        played = setup == NULL || (setup->has_board ? play_board(lesson, setup, values)
                                                    : play_runs(lesson, setup, values, error));
    }
    for (int claim = 0; played && claim < lesson->claim_count; claim++) {
        verdicts[claim] = judge(&lesson->claims[claim], &values[claim], lesson->seed);
    }
    free(values);
    return played;
}
