#include "lesson/setup.h"
#include "settings/retired.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *short_name(int index)
{
    static const char *const names[] = {"bot", "mode", "level", "rules", "preset", NULL};
    return names[index];
}

const char *setting_full_name(const char *name)
{
    static const char *const names[] = {"bot.name", "difficulty.mode", "difficulty.level",
                                        "game.rules", "game.preset"};
    const int index = names_find(short_name, name);
    return index >= 0 ? names[index] : name;
}

/* Copies a word, less any quotes or a comma after it, and returns what follows. */
static const char *take_word(const char *text, const char *ends, char *word, size_t size)
{
    const size_t whole = strcspn(text, ends);
    size_t length = whole;
    while (length > 0 && strchr(",\"'", text[length - 1]) != NULL) {
        length--;
    }
    const size_t quote = length > 0 && strchr("\"'", text[0]) != NULL;
    snprintf(word, size, "%.*s", (int)(length - quote), text + quote);
    return text + whole + strspn(text + whole, " ");
}

bool pairs_read(const char *text,
                bool (*take)(void *context, const char *name, const char *value, Error *error),
                void *context, Error *error)
{
    do {
        char name[96];
        char value[96];
        text = take_word(text, " =", name, sizeof name);
        if (*text != '=') {
            return error_set(error, "expected setting=value, as in bot=novice, not '%.80s'", name);
        }
        text = take_word(text + 1 + strspn(text + 1, " "), " ", value, sizeof value);
        if (!take(context, name, value, error)) {
            return false;
        }
    } while (*text != '\0');
    return true;
}

typedef struct AssignmentReader {
    Assignments *assignments;
    const char *lesson_path;
} AssignmentReader;

static bool take_assignment(void *context, const char *name, const char *value, Error *error)
{
    const AssignmentReader *reader = context;
    Assignments *assignments = reader->assignments;
    if (setting_is_retired(name)) {
        return true;
    }
    if (assignments->count == MAX_ASSIGNMENTS) {
        return error_set(error, "that is more than the limit of %d settings", MAX_ASSIGNMENTS);
    }
    Assignment *item = &assignments->items[assignments->count++];
    if (name_begins_with(name, SCRIPT_SECTION)) {
        snprintf(item->name, sizeof item->name, "%.30s", name);
        snprintf(item->value, sizeof item->value, "%.39s", value);
        return true;
    }
    Settings scratch = {0};
    item->setting = settings_assign_beside(&scratch, setting_full_name(name), value,
                                           reader->lesson_path, error);
    if (item->setting == NULL) {
        return false;
    }
    item->script = scratch.script;
    snprintf(item->value, sizeof item->value, "%.39s", setting_text(item->setting, &scratch).text);
    return setting_is(item->setting, SETTING_OF_PLAY) ||
           error_set(error, "%s is not a setting of a run", item->setting->name);
}

bool assignments_read(Assignments *assignments, const char *text, const char *lesson_path,
                      Error *error)
{
    return pairs_read(text, take_assignment, &(AssignmentReader){assignments, lesson_path}, error);
}

Clauses clauses_of(const char *text)
{
    static const char joint[] = " with ";
    size_t length = 0;
    while (text[length] != '\0' && strncasecmp(text + length, joint, strlen(joint)) != 0) {
        length++;
    }
    return (Clauses){length, text[length] != '\0' ? text + length + strlen(joint) : NULL};
}

static bool name_entrant(Entrant *entrant, const Setup *setup, const char *text, Error *error)
{
    const size_t length = clauses_of(text).subject_length;
    int letters = 0;
    for (size_t i = 0; i < length; i++) {
        letters += (text[i] & 0xC0) != 0x80;
    }
    if (memchr(text, '=', length) != NULL) {
        return error_set(error,
                         "expected a name and then its settings, as in 'weak with bot=novice'");
    }
    if (letters > MAX_RUN_NAME) {
        return error_set(error, "a run's name may have up to %d letters", MAX_RUN_NAME);
    }
    snprintf(entrant->name, sizeof entrant->name, "%.*s", (int)length, text);
    for (int i = 0; i < setup->count; i++) {
        if (strcasecmp(setup->entrants[i].name, entrant->name) == 0) {
            return error_set(error, "this step has a run named '%s' already", entrant->name);
        }
    }
    return true;
}

bool setup_add(Setup *setup, const char *text, int line, bool is_shown, const char *lesson_path,
               Error *error)
{
    if (setup->count == MAX_RUNS || (is_shown && setup->shown == MAX_FANS)) {
        return error_set(error, "a step may show %d runs, and have %d in all", MAX_FANS, MAX_RUNS);
    }
    if (is_shown && setup->shown < setup->count) {
        return error_set(error, "each 'run:' must come before any 'unseen:'");
    }
    Entrant *entrant = &setup->entrants[setup->count];
    const char *pairs = clauses_of(text).pairs;
    if (!name_entrant(entrant, setup, text, error) ||
        (pairs != NULL && !assignments_read(&entrant->own, pairs, lesson_path, error))) {
        return false;
    }
    entrant->line = line;
    setup->count++;
    setup->shown += is_shown;
    return true;
}

/* A constant that is set for several runs counts in those that have a script. */
static bool settle_script(Entrant *entrant, const Assignments *const *lists, int list_count,
                          Error *error)
{
    Settings *settings = &entrant->settings;
    const Script *script = script_in_force(settings);
    for (int list = 0; list < list_count; list++) {
        for (int i = 0; i < lists[list]->count; i++) {
            const Assignment *item = &lists[list]->items[i];
            if (item->setting == NULL && (script != NULL || lists[list] == &entrant->own) &&
                !settings_assign(settings, item->name, item->value, error)) {
                return false;
            }
        }
    }
    return true;
}

bool entrant_settle(Entrant *entrant, const Setup *setup, const Assignments *lessons,
                    const Layer *layers, int layer_count, Error *error)
{
    const Assignments *const lists[] = {lessons, &setup->shared, &entrant->own};
    Layer *all =
        calloc((size_t)layer_count + 1 + (size_t)COUNT_OF(lists) * MAX_ASSIGNMENTS, sizeof *all);
    if (all == NULL) {
        return error_set(error, "out of memory");
    }
    const Script *script = NULL;
    int count = 0;
    for (; count < layer_count; count++) {
        all[count] = layers[count];
    }
    if (names_find(bot_name, entrant->name) >= 0) {
        all[count++] = (Layer){LAYER_SET, "set", "bot.name", entrant->name};
    }
    for (int list = 0; list < COUNT_OF(lists); list++) {
        for (int i = 0; i < lists[list]->count; i++) {
            const Assignment *item = &lists[list]->items[i];
            if (item->setting != NULL && item->script == NULL) {
                all[count++] = (Layer){LAYER_SET, "set", item->setting->name, item->value};
            }
            if (item->setting != NULL && setting_is(item->setting, SAVED_MODE)) {
                script = item->script;
            }
        }
    }
    const bool settled = settings_settle(&entrant->settings, all, count, error);
    free(all);
    if (settled && script != NULL) {
        settings_choose_mode(&entrant->settings, (Mode){FS_MODE_CUSTOM, script});
    }
    return settled && settle_script(entrant, lists, COUNT_OF(lists), error);
}

bool what_if_enter(WhatIf *what_if, const Settings *settings, Error *error)
{
    Run *run = run_create(settings, what_if->seed, what_if->seconds, PILOT_BOT, error);
    const bool added = run != NULL && (what_if_add(what_if, run, &settings->bot) ||
                                       error_set(error, "out of memory"));
    run_destroy(run);
    return added;
}
