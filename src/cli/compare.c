#include "ui/compare/compare.h"
#include "cli/commands.h"
#include "cli/headless.h"
#include "cli/lineup.h"
#include "cli/window.h"
#include "export/panes_csv.h"
#include "store/output_file.h"

typedef struct FirstComparison {
    const Options *options;
    ComparisonPlan plan;
    Comparison *comparison; /* until a screen takes it; NULL if it is guided */
    CsvPane csv_panes[MAX_PANES];
} FirstComparison;

static bool show(App *app, FirstComparison *first, CompareOptions manner, Error *error)
{
    Comparison *comparison = first->comparison;
    first->comparison = NULL;
    return compare_open(app, comparison, manner, error);
}

static bool open_csv(FirstComparison *first, OutputFile *csv, Error *error)
{
    const Comparison *comparison = first->comparison;
    for (int i = 0; i < comparison->count; i++) {
        first->csv_panes[i].track = comparison->panes[i].track;
        first->csv_panes[i].label = comparison->panes[i].label;
    }
    return output_open(csv, first->options->given[OPTION_CSV], error) &&
           panes_csv_begin(csv->stream, first->csv_panes, comparison->count, error);
}

static bool compare_headless(FirstComparison *first, Error *error)
{
    const Options *options = first->options;
    Comparison *comparison = first->comparison;
    Span span = {0, comparison->ticks};
    if (!options_narrow(options, &span, error)) {
        return false;
    }
    const int64_t ticks = span.last_tick - span.first_tick;
    const bool films_the_end = has(options, OPTION_VIDEO) && span.last_tick == comparison->ticks;
    while (comparison->tick < span.first_tick) {
        comparison_advance(comparison, (Input){0});
    }
    OutputFile csv = {0};
    App *app = app_create_headless(&options->settings, error);
    const bool is_done =
        app != NULL && (!has(options, OPTION_CSV) || open_csv(first, &csv, error)) &&
        show(app, first, films_the_end ? compare_options_for_video(ticks) : (CompareOptions){0},
             error) &&
        film_headless(app, comparison, ticks, options, error) &&
        (csv.stream == NULL || output_commit(&csv, error)) &&
        (!has(options, OPTION_JSON) || comparison_print_json(comparison, error));
    output_abandon(&csv);
    return app_destroy(app, error) && is_done;
}

static bool start(App *app, void *context, Error *error)
{
    FirstComparison *first = context;
    const Options *options = first->options;
    CompareOptions manner = {LINGER_UNTIL_DISMISSED, 0, options->given[OPTION_SCREENSHOT],
                             has(options, OPTION_JSON)};
    if (!options_probe(options, OPTION_SCREENSHOT, error)) {
        return false;
    }
    if (first->comparison == NULL) {
        return guided_open(app, &first->plan, has(options, OPTION_BLIND), manner, error);
    }
    if (has(options, OPTION_SECONDS) && first->plan.person < 0) {
        manner.linger = linger_after(&options->settings, first->comparison->ticks);
    }
    return show(app, first, manner, error);
}

static bool compare(FirstComparison *first, Error *error)
{
    const Options *options = first->options;
    if (!lineup_read(&first->plan, options, error) ||
        (!is_guided(options) &&
         (first->comparison = comparison_create(&first->plan, error)) == NULL)) {
        return false;
    }
    while (first->comparison != NULL && !comparison_is_ready(first->comparison)) {
        if (!comparison_prepare(first->comparison, error)) {
            return false;
        }
    }
    if (first->comparison != NULL && first->plan.person < 0 && wants_output(options)) {
        return compare_headless(first, error);
    }
    if (has(options, OPTION_VIDEO) || has(options, OPTION_CSV) || has(options, OPTION_FROM) ||
        has(options, OPTION_TO)) {
        error_set(error, "--video, --csv, --from and --to are for exporting bots or recordings; to "
                         "export your own play, record first");
        return error_blame_input(error);
    }
    const Launch launch = launch_of(options);
    return run_in_window(&launch, "--video, --screenshot, --csv and --json need none", start, first,
                         error);
}

bool command_compare(const Options *options, Error *error)
{
    static FirstComparison first; /* too large for the stack */
    first.options = options;
    const bool is_done = compare(&first, error);
    comparison_destroy(first.comparison);
    return is_done;
}
