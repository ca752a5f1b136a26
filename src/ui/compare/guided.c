/* A person's own comparison: the same seed once in each mode. */
#include "app/captures.h"
#include "game/random.h"
#include "platform/utf8.h"
#include "ui/compare/compare.h"
#include "ui/play/play.h"

#include <stdlib.h>

typedef struct Rounds {
    ComparisonPlan plan; /* its paths are filled in as the rounds are played */
    CompareOptions options;
    bool is_blind;
    int played;
} Rounds;

/* By the clock and not the seed, so that a class that shares a seed does not share an order. */
static void shuffle(Mode *modes, int count)
{
    Random random = {random_from_clock()};
    for (int i = count - 1; i > 0; i--) {
        const int other = (int)(random_bits(&random) % (uint64_t)(i + 1));
        const Mode held = modes[i];
        modes[i] = modes[other];
        modes[other] = held;
    }
}

static void after_round(Screen *screen, void *context);

static bool open_round(App *app, Rounds *rounds, Error *error)
{
    ComparisonPlan *plan = &rounds->plan;
    const bool is_blind = rounds->is_blind;
    const Mode chosen = plan->modes[rounds->played];
    const ShortText name = utf8_cut(mode_name(chosen.id, chosen.script), 12);
    const char *mode = name.text;
    char *path = plan->paths[rounds->played];
    char title[96];
    char ending[96];
    snprintf(title, sizeof title, "Round %d of %d: %.0f s in %.48s mode", rounds->played + 1,
             plan->count, plan->seconds, is_blind ? "a secret" : mode);
    snprintf(ending, sizeof ending, "_round-%d%s%.40s.flow", rounds->played + 1,
             is_blind ? "" : "-", is_blind ? "" : mode);
    settings_choose_mode(&plan->settings, chosen);
    Session *session =
        capture_path(app, ending, path, error)
            ? session_create_round(app, &plan->settings, plan->seed, plan->seconds, path, error)
            : NULL;
    Screen *screen = play_open_round(app, session, title, is_blind);
    if (screen == NULL) {
        free(rounds);
        return session != NULL && error_set(error, "out of memory");
    }
    screen->on_close = after_round;
    screen->context = rounds;
    return true;
}

static void after_round(Screen *screen, void *context)
{
    Rounds *rounds = context;
    App *app = screen->app;
    const Session *session = screen->session;
    const bool is_saved = !track_is_unplayed(session->track) && !session->outputs.failed;
    const bool is_finished = is_saved && track_is_over(session->track);
    Error error;
    if (is_saved) {
        fprintf(stderr, "flowstate: Saved the round as %s\n", rounds->plan.paths[rounds->played]);
    }
    rounds->played += is_finished;
    if (is_finished && !app->is_quitting && rounds->played < rounds->plan.count) {
        if (!open_round(app, rounds, &error)) {
            screen_fail(screen, &error);
        }
        return;
    }
    if (rounds->played == rounds->plan.count) {
        compare_start(app, &rounds->plan, rounds->options);
    } else if (rounds->options.screenshot != NULL || rounds->options.prints_json) {
        error_set(&error, "only %d of %d rounds were finished, so there is no comparison to write",
                  rounds->played, rounds->plan.count);
        screen_fail(screen, &error);
    }
    free(rounds);
}

bool guided_open(App *app, const ComparisonPlan *plan, bool is_blind, CompareOptions options,
                 Error *error)
{
    Rounds *rounds = calloc(1, sizeof *rounds);
    if (rounds == NULL) {
        return error_set(error, "out of memory");
    }
    rounds->plan = *plan;
    rounds->plan.is_of_rounds = true;
    rounds->options = options;
    rounds->is_blind = is_blind;
    shuffle(rounds->plan.modes, is_blind ? plan->count : 0);
    return open_round(app, rounds, error);
}
