/* Makes a lesson of the entries of its text. */
#include "lesson/entries.h"
#include "lesson/lesson.h"
#include "settings/retired.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define USUAL_SECONDS 180
#define WATCHING_S 24.0 /* what the usual speed brings a watch down to */

typedef struct Reader {
    Lesson *lesson;
    const Layer *layers;
    int layer_count;
    Assignments shared; /* by the whole lesson */
    Step *step;         /* NULL above the first */
    int first_claim;    /* of that step */
    /* Of that step's sliders: the names of any that are a script's, and so not yet known. */
    char constants[MAX_SLIDERS][sizeof SCRIPT_SECTION + SCRIPT_WORD_SIZE];
    int line; /* that an error is of */
    Error *error;
} Reader;

const char *step_kind_name(int kind)
{
    static const char *const names[STEP_KIND_COUNT + 1] = {"predict", "watch", "play", "explain",
                                                           "try",     "check", NULL};
    return names[kind];
}

static const char *exhibit_name(int exhibit)
{
    static const char *const names[] = {"loop",    "terms", "flow",     "axes", "script",
                                        "nothing", "board", "balanced", NULL};
    return exhibit < SIGNAL_COUNT ? signal_name(exhibit) : names[exhibit - SIGNAL_COUNT];
}

static bool has_room(Reader *reader, int count, int most, const char *things)
{
    return count < most ||
           error_set(reader->error, "that is more than the limit of %d %s", most, things);
}

static bool keep(Reader *reader, Prose *prose, const char *text)
{
    if (prose->text[0] != '\0') {
        return error_set(reader->error, "this is given twice");
    }
    snprintf(prose->text, sizeof prose->text, "%s", text);
    prose->line = reader->line;
    return true;
}

static bool take_title(Reader *reader, const char *text)
{
    return keep(reader, &reader->lesson->title, text);
}

static bool take_about(Reader *reader, const char *text)
{
    return keep(reader, &reader->lesson->about, text);
}

static bool take_seed(Reader *reader, const char *text)
{
    double seed = 0;
    const bool read = number_read(text, (Range){0, 1e15, true}, &seed, reader->error);
    reader->lesson->seed = (uint64_t)seed;
    return read;
}

static bool add_paragraph(Reader *reader, Voice voice, const char *text)
{
    Step *step = reader->step;
    if (!has_room(reader, step->paragraph_count, MAX_PARAGRAPHS, "paragraphs in a step")) {
        return false;
    }
    step->paragraphs[step->paragraph_count].voice = voice;
    return keep(reader, &step->paragraphs[step->paragraph_count++].prose, text);
}

static bool take_say(Reader *reader, const char *text)
{
    return add_paragraph(reader, VOICE_SAY, text);
}

static bool take_ask(Reader *reader, const char *text)
{
    return add_paragraph(reader, VOICE_ASK, text);
}

static bool take_code(Reader *reader, const char *text)
{
    return add_paragraph(reader, VOICE_CODE, text);
}

static bool take_wrong(Reader *reader, const char *text)
{
    Step *step = reader->step;
    return has_room(reader, step->answer_count, MAX_ANSWERS, "answers") &&
           keep(reader, &step->answers[step->answer_count++], text);
}

static bool take_right(Reader *reader, const char *text)
{
    if (reader->step->right_answer >= 0) {
        return error_set(reader->error, "a question has one right answer");
    }
    reader->step->right_answer = reader->step->answer_count;
    return take_wrong(reader, text);
}

static bool take_because(Reader *reader, const char *text)
{
    return keep(reader, &reader->step->because, text);
}

/* The step's own, which is made when it is first written to. NULL if memory is short. */
static Setup *own_setup(Reader *reader)
{
    Setup **setup = &reader->lesson->setups[reader->lesson->step_count - 1];
    if (*setup == NULL && (*setup = calloc(1, sizeof **setup)) != NULL) {
        (*setup)->seconds = USUAL_SECONDS;
        reader->step->setup = *setup;
        reader->step->has_own_setup = true;
    }
    if (*setup == NULL) {
        error_set(reader->error, "out of memory");
    }
    return *setup;
}

static bool take_set(Reader *reader, const char *text)
{
    if (reader->step == NULL) {
        return assignments_read(&reader->shared, text, reader->lesson->source, reader->error);
    }
    Setup *setup = own_setup(reader);
    return setup != NULL &&
           assignments_read(&setup->shared, text, reader->lesson->source, reader->error);
}

static bool take_run(Reader *reader, const char *text)
{
    Setup *setup = own_setup(reader);
    return setup != NULL &&
           setup_add(setup, text, reader->line, true, reader->lesson->source, reader->error);
}

static bool take_unseen(Reader *reader, const char *text)
{
    Setup *setup = own_setup(reader);
    return setup != NULL &&
           setup_add(setup, text, reader->line, false, reader->lesson->source, reader->error);
}

static bool take_board(Reader *reader, const char *text)
{
    Setup *setup = own_setup(reader);
    if (setup == NULL || (setup->has_board && !error_set(reader->error, "this is given twice"))) {
        return false;
    }
    setup->has_board = true;
    return forage_setup_read(&setup->board, text, reader->error);
}

static bool take_seconds(Reader *reader, const char *text)
{
    Setup *setup = own_setup(reader);
    double seconds = 0;
    if (setup == NULL ||
        !number_read(text, (Range){5, MAX_TRACE_SECONDS, true}, &seconds, reader->error)) {
        return false;
    }
    setup->seconds = (int)seconds;
    return true;
}

static bool take_speed(Reader *reader, const char *text)
{
    return number_read(text, (Range){0.25, 32, false}, &reader->step->speed, reader->error);
}

static bool take_show(Reader *reader, const char *text)
{
    Step *step = reader->step;
    while (*(text += strspn(text, ", ")) != '\0') {
        char word[64];
        snprintf(word, sizeof word, "%.*s", (int)strcspn(text, ", "), text);
        text += strcspn(text, ", ");
        const int exhibit = names_find(exhibit_name, word);
        if (exhibit < 0) {
            return names_refuse(exhibit_name, word, reader->error);
        }
        if (!has_room(reader, step->exhibit_count, MAX_EXHIBITS, "things shown together")) {
            return false;
        }
        step->exhibits[step->exhibit_count++] = (Exhibit)exhibit;
    }
    return step->exhibit_count < 2 ||
           (step->exhibits[0] < (int)SIGNAL_COUNT && step->exhibits[1] < (int)SIGNAL_COUNT) ||
           error_set(reader->error, "only charts of signals can be shown two together");
}

static bool take_slider(Reader *reader, const char *text)
{
    Step *step = reader->step;
    if (!has_room(reader, step->slider_count, MAX_SLIDERS, "sliders")) {
        return false;
    }
    if (name_begins_with(text, SCRIPT_SECTION)) {
        snprintf(reader->constants[step->slider_count++], sizeof reader->constants[0], "%.30s",
                 text);
        return true;
    }
    /* A step needs a slider, so another of the same mode stands in for one that is retired. */
    const Setting *setting = setting_find(
        setting_is_retired(text) ? "bayes.speed" : setting_full_name(text), reader->error);
    if (setting == NULL) {
        return false;
    }
    if (!setting_is(setting, SETTING_OF_PLAY) || setting_is(setting, SETTING_BASE)) {
        return error_set(reader->error, "%s cannot have a slider", setting->name);
    }
    step->sliders[step->slider_count++] = setting;
    return true;
}

static bool take_edit(Reader *reader, const char *text)
{
    reader->step->is_for_editing = true;
    return strcasecmp(text, "script") == 0 ||
           error_set(reader->error, "write 'edit: script', for the script of the first run");
}

/* It is parsed when its step ends, as it may stand above the runs that it names. */
static bool take_claim(Reader *reader, const char *text)
{
    Lesson *lesson = reader->lesson;
    if (!has_room(reader, lesson->claim_count, MAX_CLAIMS, "claims")) {
        return false;
    }
    Claim *claim = &lesson->claims[lesson->claim_count++];
    claim->line = reader->line;
    return (size_t)snprintf(claim->text, sizeof claim->text, "%s", text) < sizeof claim->text ||
           error_set(reader->error, "this claim is too long");
}

static bool take_average(Reader *reader, const char *text)
{
    if (!take_claim(reader, text)) {
        return false;
    }
    reader->lesson->claims[reader->lesson->claim_count - 1].is_of_mean = true;
    return true;
}

/* Where a key may stand: a bit for each kind of step, and one for the top of the file. */
#define IN(kind) (1U << STEP_##kind)
#define AT_TOP (1U << STEP_KIND_COUNT)
#define IN_ANY (AT_TOP - 1)
#define IN_QUESTION (IN(PREDICT) | IN(CHECK))

static const struct {
    const char *name;
    unsigned places;
    bool (*take)(Reader *reader, const char *text);
} keys[] = {
    {"title", AT_TOP, take_title},
    {"about", AT_TOP, take_about},
    {"seed", AT_TOP, take_seed},
    {"set", AT_TOP | IN_ANY, take_set},
    {"say", IN_ANY, take_say},
    {"code", IN_ANY, take_code},
    {"ask", IN_ANY, take_ask},
    {"right", IN_QUESTION, take_right},
    {"wrong", IN_QUESTION, take_wrong},
    {"because", IN(CHECK), take_because},
    {"run", IN_ANY, take_run},
    {"unseen", IN_ANY, take_unseen},
    {"board", IN_ANY & ~IN(PLAY), take_board},
    {"seconds", IN_ANY, take_seconds},
    {"speed", IN(WATCH), take_speed},
    {"show", IN_ANY, take_show},
    {"slider", IN(TRY), take_slider},
    {"edit", IN(TRY), take_edit},
    {"claim", IN_ANY, take_claim},
    {"average", IN_ANY, take_average},
};

static const char *key_name(int index)
{
    return index < COUNT_OF(keys) ? keys[index].name : NULL;
}

static bool take_entry(Reader *reader, const LessonEntry *entry)
{
    const int key = names_find(key_name, entry->key);
    if (key < 0) {
        error_set(reader->error, "unknown key '%s:'", entry->key);
        error_append(reader->error, " (indent a line that carries text on)");
        return names_suggest(key_name, entry->key, reader->error);
    }
    const char *name = keys[key].name;
    if ((keys[key].places & (reader->step != NULL ? 1U << reader->step->kind : AT_TOP)) == 0) {
        return reader->step == NULL
                   ? error_set(reader->error, "'%s:' must be inside a step, such as [predict]",
                               name)
                   : error_set(reader->error, "'%s:' does not belong in a [%s] step", name,
                               step_kind_name((int)reader->step->kind));
    }
    if (entry->value[0] == '\0') {
        return error_set(reader->error, "'%s:' has nothing after it", name);
    }
    return keys[key].take(reader, entry->value) || error_locate(reader->error, "%s", name);
}

static const char *lack_with_board(const Step *step)
{
    if (step->kind == STEP_PLAY || step->slider_count > 0 || step->is_for_editing ||
        step->setup->count > 0 || step->setup->shared.count > 0) {
        return "runs or a 'board:', not parts of both";
    }
    const Exhibit exhibit = step->exhibit_count > 0 ? step->exhibits[0] : EXHIBIT_BOARD;
    if (step->kind == STEP_TRY && exhibit != EXHIBIT_BOARD) {
        return "'show: board', as that is what is tried";
    }
    return exhibit < EXHIBIT_NOTHING ? "'show:' to be board, balanced or nothing" : NULL;
}

/* NULL if the step lacks nothing. */
static const char *lack_of(const Step *step)
{
    const bool needs_runs = step->kind == STEP_WATCH || step->kind == STEP_PLAY ||
                            step->kind == STEP_TRY || step->has_own_setup ||
                            (step->exhibit_count > 0 && step->exhibits[0] != EXHIBIT_NOTHING);
    if (step->paragraph_count == 0) {
        return "text: a 'say:' or an 'ask:'";
    }
    if (is_question(step) && (step->right_answer < 0 || step->answer_count < 2)) {
        return "one 'right:' answer and at least one 'wrong:'";
    }
    if (has_board(step)) {
        return lack_with_board(step);
    }
    if (step->exhibits[0] >= EXHIBIT_BOARD) {
        return "a 'board:' to show";
    }
    if (step->kind == STEP_TRY && step->slider_count == 0 && !step->is_for_editing) {
        return "a 'slider:'";
    }
    if (needs_runs && (step->setup == NULL || step->setup->shown == 0)) {
        return step->has_own_setup ? "a 'run:' for its settings to apply to"
                                   : "a 'run:', in it or in a step before it";
    }
    return NULL;
}

static void fill_in(Step *step, bool is_first)
{
    if (step->exhibit_count == 0 && step->setup != NULL) {
        const bool inherits =
            !is_first && !step->has_own_setup && !(has_board(step) && step->kind == STEP_TRY);
        const Exhibit usual = has_board(step) ? EXHIBIT_BOARD : (Exhibit)SIGNAL_LEVEL;
        step->exhibit_count = inherits ? step[-1].exhibit_count : 1;
        for (int i = 0; i < step->exhibit_count; i++) {
            step->exhibits[i] = inherits ? step[-1].exhibits[i] : usual;
        }
    }
    if (step->speed == 0 && step->setup != NULL) {
        step->speed = fmax(1, round(step->setup->seconds / WATCHING_S));
    }
}

/* What a step shows, edits or slides is its first run's script. */
static bool find_script_parts(Reader *reader)
{
    Step *step = reader->step;
    reader->line = step->line;
    for (int i = 0; i < step->slider_count; i++) {
        if (step->sliders[i] == NULL &&
            (step->sliders[i] = setting_find_in(&step->setup->entrants[0].settings,
                                                reader->constants[i], reader->error)) == NULL) {
            return false;
        }
    }
    return !(step->is_for_editing || step->exhibits[0] == EXHIBIT_SCRIPT) ||
           script_in_force(&step->setup->entrants[0].settings) != NULL ||
           error_set(reader->error, "this step's first run needs a script as its mode");
}

static bool end_step(Reader *reader)
{
    Lesson *lesson = reader->lesson;
    Step *step = reader->step;
    Setup *setup = lesson->setups[lesson->step_count - 1];
    reader->line = step->line;
    if (lack_of(step) != NULL) {
        return error_set(reader->error, "this [%s] step needs %s", step_kind_name((int)step->kind),
                         lack_of(step));
    }
    fill_in(step, step == lesson->steps);
    for (int i = 0; setup != NULL && i < setup->count; i++) {
        reader->line = setup->entrants[i].line;
        if (!entrant_settle(&setup->entrants[i], setup, &reader->shared, reader->layers,
                            reader->layer_count, reader->error)) {
            return false;
        }
    }
    if (!find_script_parts(reader)) {
        return false;
    }
    for (; reader->first_claim < lesson->claim_count; reader->first_claim++) {
        Claim *claim = &lesson->claims[reader->first_claim];
        reader->line = claim->line;
        claim->setup = step->setup;
        if (step->setup == NULL) {
            return error_set(reader->error, "there is no 'run:' yet for this claim to be about");
        }
        if (!claim_parse(claim, reader->error)) {
            return error_locate(reader->error, claim->is_of_mean ? "average" : "claim");
        }
    }
    return true;
}

static bool begin_step(Reader *reader, const LessonEntry *entry)
{
    Lesson *lesson = reader->lesson;
    if (reader->step != NULL && !end_step(reader)) {
        return false;
    }
    reader->line = entry->line;
    const int kind = names_find(step_kind_name, entry->key);
    if (kind < 0) {
        return names_refuse(step_kind_name, entry->key, reader->error);
    }
    if (!has_room(reader, lesson->step_count, MAX_STEPS, "steps")) {
        return false;
    }
    const Setup *setup = reader->step != NULL ? reader->step->setup : NULL;
    reader->step = &lesson->steps[lesson->step_count++];
    *reader->step = (Step){(StepKind)kind, entry->line, setup, .right_answer = -1};
    return true;
}

static bool check_predictions(Reader *reader)
{
    const Lesson *lesson = reader->lesson;
    bool is_explained = false;
    for (int i = lesson->step_count - 1; i >= 0; i--) {
        const StepKind kind = lesson->steps[i].kind;
        reader->line = lesson->steps[i].line;
        if (kind == STEP_PREDICT && !is_explained) {
            return error_set(
                reader->error,
                "this [predict] step needs an [explain] to answer it, before any other [predict]");
        }
        is_explained = kind == STEP_EXPLAIN || (is_explained && kind != STEP_PREDICT);
    }
    return true;
}

static bool read_all(Reader *reader, const char *text)
{
    Entries entries = {text, key_name, 0};
    LessonEntry entry;
    do {
        const bool read = entries_next(&entries, &entry, reader->error);
        reader->line = entry.line;
        if (!read || (entry.key[0] != '\0' && !(entry.is_heading ? begin_step(reader, &entry)
                                                                 : take_entry(reader, &entry)))) {
            return false;
        }
    } while (entry.key[0] != '\0');
    reader->line = 1;
    if (reader->lesson->title.text[0] == '\0' || reader->step == NULL) {
        return error_set(reader->error, "a lesson needs a 'title:', and then at least one step");
    }
    return end_step(reader) && check_predictions(reader);
}

Lesson *lesson_read(const char *text, const char *source, const Layer *layers, int layer_count,
                    Error *error)
{
    Reader reader = {calloc(1, sizeof(Lesson)), layers, layer_count, .error = error};
    if (reader.lesson == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    snprintf(reader.lesson->source, sizeof reader.lesson->source, "%s", source);
    reader.lesson->seed = 1;
    if (read_all(&reader, text)) {
        return reader.lesson;
    }
    error_locate(error, "%s:%d", source, reader.line);
    lesson_destroy(reader.lesson);
    return NULL;
}

void lesson_destroy(Lesson *lesson)
{
    for (int i = 0; lesson != NULL && i < MAX_STEPS; i++) {
        free(lesson->setups[i]);
    }
    free(lesson);
}
