#include "cli/commands.h"
#include "cli/headless.h"
#include "cli/window.h"
#include "lesson/verify.h"
#include "ui/lesson/lessons.h"

#include <inttypes.h>

typedef struct ClaimCount {
    int claims;
    int failures;
} ClaimCount;

static bool check_one(const Options *options, const char *name, ClaimCount *counted, Error *error)
{
    Lesson *lesson = lesson_load(name, options->layers, options->layer_count, error);
    ClaimResult verdicts[MAX_CLAIMS];
    if (lesson != NULL && has(options, OPTION_SEED)) {
        lesson->seed = options->seed;
    }
    const bool checked =
        lesson != NULL && lesson_fits(lesson, error) && lesson_verify(lesson, verdicts, error);
    if (checked) {
        printf("%s, on seeds %" PRIu64 " to %" PRIu64 ":\n", lesson->title.text, lesson->seed,
               lesson->seed + FORECAST_SEEDS - 1);
    }
    for (int i = 0; checked && i < lesson->claim_count; i++) {
        const Claim *claim = &lesson->claims[i];
        printf("  %-6s%s  (%s%s)\n", verdicts[i].holds ? "holds" : "FAILS", claim->text,
               claim->is_of_mean && verdicts[i].holds ? "on average " : "", verdicts[i].found);
        if (!verdicts[i].holds) {
            fflush(stdout);
            fprintf(stderr, "flowstate: %s:%d: '%s' does not hold: %s\n", lesson->source,
                    claim->line, claim->text, verdicts[i].found);
        }
        counted->claims++;
        counted->failures += !verdicts[i].holds;
    }
    fflush(stdout);
    lesson_destroy(lesson);
    return checked;
}

static bool check_all(const Options *options, Error *error)
{
    const int count = options->file_count > 0 ? options->file_count : built_in_lesson_count();
    ClaimCount counted = {0};
    bool all_read = true;
    for (int i = 0; i < count; i++) {
        Error failure;
        const NumberText number = number_write(i + 1);
        if (!check_one(options, options->file_count > 0 ? options->files[i] : number.text, &counted,
                       &failure)) {
            error_gather(error, &all_read, &failure);
        }
    }
    if (!all_read) {
        return false;
    }
    if (counted.failures > 0) {
        error_set(error, "%d of %d claims failed", counted.failures, counted.claims);
        return error_blame_input(error);
    }
    printf("No claim failed, of %d.\n", counted.claims);
    return true;
}

/* One number opens that lesson among the others. Gives the lesson to open, or -1 for the contents.
 */
static bool gather(Syllabus *syllabus, const Options *options, int *first, Error *error)
{
    const bool is_one_number = options->file_count == 1 && is_lesson_number(options->files[0]);
    double number = options->file_count > 0;
    if (is_one_number && !number_read(options->files[0], (Range){1, built_in_lesson_count(), true},
                                      &number, error)) {
        error_locate(error, "lesson");
        return error_blame_input(error);
    }
    bool gathered = (options->file_count > 0 && !is_one_number) ||
                    syllabus_add_built_in(syllabus, options->layers, options->layer_count, error);
    for (int i = 0; !is_one_number && i < options->file_count; i++) {
        Error failure;
        if (!syllabus_add(syllabus, options->files[i], options->layers, options->layer_count,
                          &failure)) {
            error_gather(error, &gathered, &failure);
        }
    }
    for (int i = 0; gathered && i < syllabus->count; i++) {
        syllabus->lessons[i]->seed =
            has(options, OPTION_SEED) ? options->seed : syllabus->lessons[i]->seed;
        gathered = lesson_fits(syllabus->lessons[i], error);
    }
    *first = (int)number - 1;
    return gathered;
}

/* The lesson is NULL at the contents. */
static bool read_step(const Options *options, const Lesson *lesson, int *step, Error *error)
{
    double number = 1;
    if (has(options, OPTION_STEP) &&
        !(lesson != NULL ? number_read(options->given[OPTION_STEP],
                                       (Range){1, lesson->step_count, true}, &number, error)
                         : error_set(error, "name the lesson that it is of"))) {
        error_locate(error, "--step");
        return error_blame_input(error);
    }
    *step = (int)number - 1;
    return true;
}

typedef struct FirstLesson {
    Syllabus syllabus;
    int lesson; /* -1 for the contents */
    int step;
} FirstLesson;

static bool start(App *app, void *context, Error *error)
{
    FirstLesson *first = context;
    Screen *screen = lessons_open(app, &first->syllabus);
    if (screen != NULL && first->lesson >= 0) {
        lessons_go_to(screen, first->lesson, first->step);
    }
    return screen != NULL || error_set(error, "out of memory");
}

static bool show(const Options *options, FirstLesson *first, Error *error)
{
    const Launch launch = launch_of(options);
    if (!has(options, OPTION_SCREENSHOT)) {
        return run_in_window(&launch, "--check and --screenshot need none", start, first, error);
    }
    App *app = app_create_headless(&options->settings, error);
    const bool is_done = app != NULL && start(app, first, error) &&
                         lessons_settle(app->top, error) &&
                         film_headless(app, NULL, 0, options, error);
    return app_destroy(app, error) && is_done;
}

bool command_lesson(const Options *options, Error *error)
{
    if (has(options, OPTION_CHECK)) {
        if (has(options, OPTION_SCREENSHOT) || has(options, OPTION_STEP)) {
            error_set(error, "--check goes through every step, and makes no picture");
            return error_blame_input(error);
        }
        return check_all(options, error);
    }
    FirstLesson first = {0};
    const bool is_done =
        gather(&first.syllabus, options, &first.lesson, error) &&
        read_step(options, first.lesson >= 0 ? first.syllabus.lessons[first.lesson] : NULL,
                  &first.step, error) &&
        show(options, &first, error);
    syllabus_clear(&first.syllabus);
    return is_done;
}
