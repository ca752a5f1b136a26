#include "ui/lesson/lessons.h"
#include "fuzz/fuzzing.h"
#include "lesson/verify.h"

/* Playing in full would take all the time, so the claims meet a still trace and the runs are cut.
 */
static void use(Lesson *lesson, size_t size)
{
    static const Judged even = {.tallies = {{.wins = {1, 1}}, {.wins = {1, 1}}}};
    static const Trace still = {.count = MAX_TRACE_SECONDS + 1};
    for (const Claim *claim = lesson->claims; claim < lesson->claims + lesson->claim_count;
         claim++) {
        for (int i = 0; i < claim->count; i++) {
            REQUIRE(isfinite(term_value(&claim->terms[i], &still, &even)));
        }
    }
    for (int i = 0; i < lesson->step_count; i++) {
        if (lesson->setups[i] != NULL) {
            lesson->setups[i]->seconds = 1;
            lesson->setups[i]->board.request.search_games = 100;
        }
    }
    Screen *screen = lessons_open(shared_app(), &(Syllabus){1, {lesson}, .marked = 0});
    REQUIRE(screen != NULL);
    lessons_go_to(screen, 0, (int)(size % (size_t)lesson->step_count));
    lessons_settle(screen, &(Error){0});
    draw_screen();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) // NOLINT
{
    char *text = text_of(bytes, size);
    Error error;
    Lesson *lesson = lesson_read(text, "input", NULL, 0, &error);
    if (lesson != NULL) {
        use(lesson, size);
    } else {
        REQUIRE(name_begins_with(error.message, "input:"));
    }
    free(text);
    return 0;
}
