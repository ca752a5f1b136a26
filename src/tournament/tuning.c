/* An evolution strategy. Each round tries constants scattered about a centre, on every bot with a
 * new seed, and moves the centre toward the better half. No single lucky trial is ever the answer.
 */
#include "tournament/tuning.h"

#include "difficulty/portable_math.h"
#include "run/frame.h"
#include "tournament/bout.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>

#define FIRST_SPREAD 0.25
#define SPREAD_LEARNING 0.3

enum { MAX_TUNED = 32, PARENTS = TRIALS_A_ROUND / 2 };

/* Each constant's place in its range, from 0 to 1. */
typedef struct Point {
    double places[MAX_TUNED];
} Point;

typedef struct Trial {
    Point point;
    Entry entry;
    double error;
} Trial;

typedef struct Search {
    const Terms *terms;
    const Contestant *contestants;
    double *errors; /* of each trial on each bot */
    Mode mode;
    _Atomic(char *) script_error; /* of any trial */
    int count;
    const Setting *constants[MAX_TUNED];
    int round;
    Point centre;
    Point spread;
    Trial trials[TRIALS_A_ROUND];
} Search;

static int constants_of(Mode mode, const Setting *constants[MAX_TUNED])
{
    int count = 0;
    for (; mode.script != NULL && count < mode.script->constant_count; count++) {
        constants[count] = script_setting(mode.script, count);
    }
    for (int i = 0; setting_at(i) != NULL && count < MAX_TUNED; i++) {
        if (is_tuned_for(setting_at(i), mode.id)) {
            constants[count++] = setting_at(i);
        }
    }
    return count;
}

bool mode_can_be_tuned(Mode mode)
{
    const Setting *constants[MAX_TUNED];
    return constants_of(mode, constants) > 0;
}

int64_t tuning_work(const Tuning *tuning)
{
    const int64_t trials = (int64_t)tuning->modes.count * tuning->rounds * TRIALS_A_ROUND;
    return population_work(&tuning->terms) +
           trials * tuning->terms.count * ticks_in(tuning->terms.seconds);
}

/* To three figures. A range above zero is searched by ratio, and any other by difference. */
static double value_at(const Setting *constant, double place)
{
    const double from = constant->search.from;
    const double to = constant->search.to;
    char text[32];
    snprintf(text, sizeof text, "%.3g",
             from > 0 ? from * portable_pow(to / from, place) : from + (to - from) * place);
    return fmin(fmax(strtod(text, NULL), constant->least), constant->most);
}

static void put_point(const Search *search, const Point *point, Settings *settings)
{
    for (int i = 0; i < search->count; i++) {
        setting_put(search->constants[i], settings,
                    value_at(search->constants[i], point->places[i]));
    }
}

/* In mirrored pairs, which halves the luck in the centre's next move. */
static void scatter(Search *search, Random *random)
{
    Point offset = {0};
    for (int t = 0; t < TRIALS_A_ROUND; t++) {
        Trial *trial = &search->trials[t];
        for (int i = 0; i < search->count; i++) {
            offset.places[i] = t % 2 == 0 ? search->spread.places[i] * (double)random_bell(random)
                                          : -offset.places[i];
            trial->point.places[i] = fmin(fmax(search->centre.places[i] + offset.places[i], 0), 1);
        }
        Settings settings = *search->terms->settings;
        settings_choose_mode(&settings, search->mode);
        put_point(search, &trial->point, &settings);
        trial->entry = entry_of(&settings);
    }
}

static int64_t play_bout(void *context, int64_t job)
{
    Search *search = context;
    const Terms *terms = search->terms;
    const Contestant *contestant = &search->contestants[job % terms->count];
    Bout bout;
    if (search->script_error != NULL) {
        return 0;
    }
    if (!bout_play(&bout, terms, &search->trials[job / terms->count].entry, contestant,
                   contestant->seed + (uint64_t)search->round)) {
        return -1;
    }
    if (bout.script_error != NULL) {
        free(atomic_exchange(&search->script_error, bout.script_error));
        return 0;
    }
    search->errors[job] = bout.measures[MEASURE_ERROR];
    return ticks_in(terms->seconds);
}

static void total_errors(Search *search)
{
    const int bots = search->terms->count;
    for (int t = 0; t < TRIALS_A_ROUND; t++) {
        search->trials[t].error = 0;
        for (int bot = 0; bot < bots; bot++) {
            search->trials[t].error += search->errors[t * bots + bot];
        }
    }
}

/* Falls with the trial's rank, to nothing for the worse half. */
static double weight_of(const Search *search, int trial)
{
    int rank = 0;
    for (int other = 0; other < TRIALS_A_ROUND; other++) {
        const double gap = search->trials[other].error - search->trials[trial].error;
        rank += gap < 0 || (gap == 0 && other < trial);
    }
    return rank < PARENTS ? (PARENTS - rank) / (PARENTS * (PARENTS + 1) / 2.0) : 0;
}

static void learn(Search *search)
{
    for (int i = 0; i < search->count; i++) {
        double move = 0;
        double variance = 0;
        for (int t = 0; t < TRIALS_A_ROUND; t++) {
            const double offset = search->trials[t].point.places[i] - search->centre.places[i];
            move += weight_of(search, t) * offset;
            variance += weight_of(search, t) * offset * offset;
        }
        const double before = search->spread.places[i] * search->spread.places[i];
        search->centre.places[i] += move;
        search->spread.places[i] = sqrt(before + SPREAD_LEARNING * (variance - before));
    }
}

/* The answer is the mean of the last quarter's centres, which have only luck between them. */
static bool tune_mode(Tuning *tuning, Search *search, const BatchRunner *runner, Error *error)
{
    search->count = constants_of(search->mode, search->constants);
    for (int i = 0; i < search->count; i++) {
        search->centre.places[i] = 0.5;
        search->spread.places[i] = FIRST_SPREAD;
    }
    Random random = random_stream(tuning->terms.seed, STREAM_SEARCH);
    const int counted = (tuning->rounds + 3) / 4;
    const Batch batch = {(int64_t)TRIALS_A_ROUND * tuning->terms.count, play_bout, search};
    Point answer = {0};
    for (search->round = 0; search->round < tuning->rounds; search->round++) {
        scatter(search, &random);
        if (!batch_run(runner, batch, error)) {
            return false;
        }
        if (search->script_error != NULL) {
            error_set(error, "%s", search->script_error);
            free(search->script_error);
            return error_blame_input(error);
        }
        total_errors(search);
        learn(search);
        for (int i = 0; i < search->count && search->round >= tuning->rounds - counted; i++) {
            answer.places[i] += search->centre.places[i] / counted;
        }
    }
    if (search->mode.script != NULL) {
        settings_choose_mode(&tuning->tuned, search->mode);
    }
    put_point(search, &answer, &tuning->tuned);
    return true;
}

bool tuning_run(Tuning *tuning, const BatchRunner *runner, Error *error)
{
    tuning->tuned = *tuning->terms.settings;
    Contestant *contestants = population_create(&tuning->terms, STREAM_TUNING_BOTS, runner, error);
    Search *search = calloc(1, sizeof *search);
    double *errors = calloc((size_t)tuning->terms.count, TRIALS_A_ROUND * sizeof(double));
    bool tuned = contestants != NULL && search != NULL && errors != NULL;
    if (tuned) {
        search->terms = &tuning->terms;
        search->contestants = contestants;
        search->errors = errors;
    } else if (contestants != NULL) {
        error_set(error, "out of memory");
    }
    for (int i = 0; tuned && i < tuning->modes.count; i++) {
        search->mode = tuning->modes.items[i];
        tuned = tune_mode(tuning, search, runner, error);
    }
    free(errors);
    free(search);
    free(contestants);
    return tuned;
}

void tuning_print(const Tuning *tuning, FILE *stream)
{
    const Terms *terms = &tuning->terms;
    fprintf(
        stream,
        "# Tuned by flowstate tournament --tune, on simulated players. Load with --config FILE.\n"
        "# %d trials for each mode, on %d bots for %.10g s each; seed %" PRIu64 ".\n",
        tuning->rounds * TRIALS_A_ROUND, terms->count, terms->seconds, terms->seed);
    for (int i = 0; i < tuning->modes.count; i++) {
        const Setting *constants[MAX_TUNED] = {setting_named("difficulty.mode")};
        settings_print_rows(&tuning->tuned, constants, tuning->modes.items[i].script != NULL,
                            stream);
        settings_print_rows(&tuning->tuned, constants,
                            constants_of(tuning->modes.items[i], constants), stream);
    }
}
