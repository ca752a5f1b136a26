/* The seed, the stretch of time and the lists of names that the options ask for. */
#include "app/launch.h"
#include "cli/options.h"
#include "platform/files.h"

uint64_t options_seed(const Options *options)
{
    return launch_seed(&(Launch){.has_seed = has(options, OPTION_SEED), .seed = options->seed});
}

double options_seconds(const Options *options, double default_seconds)
{
    return has(options, OPTION_SECONDS) ? options->seconds : fmax(default_seconds, options->to);
}

static int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t last_tick_of(const Options *options, Span span)
{
    return has(options, OPTION_SECONDS)
               ? earlier(span.last_tick, span.first_tick + ticks_in(options->seconds))
               : span.last_tick;
}

bool options_narrow(const Options *options, Span *span, Error *error)
{
    const Span whole = *span;
    const int64_t end = last_tick_of(options, whole);
    span->last_tick = has(options, OPTION_TO) ? earlier(end, ticks_in(options->to)) : end;
    span->first_tick =
        ticks_in(options->from) > whole.first_tick ? ticks_in(options->from) : whole.first_tick;
    if (span->first_tick < span->last_tick ||
        !(has(options, OPTION_FROM) || has(options, OPTION_TO))) {
        return true;
    }
    error_set(error, "--from and --to leave nothing of a run that goes from %.10g s to %.10g s",
              (double)whole.first_tick / TICKS_PER_SECOND, (double)end / TICKS_PER_SECOND);
    return error_blame_input(error);
}

bool options_leave_game_alone(const Options *options, Error *error)
{
    if (options->game_option == NULL) {
        return true;
    }
    error_set(error,
              "--%s cannot change a game that has been recorded; only the video settings apply",
              options->game_option);
    return error_blame_input(error);
}

bool options_read_list(const Options *options, OptionId id, NameList names, NameIndexes *list,
                       Error *error)
{
    const char *rest = has(options, id) ? options->given[id] : "";
    while (*(rest += strspn(rest, ", ")) != '\0') {
        const size_t length = strcspn(rest, ", ");
        char word[64];
        snprintf(word, sizeof word, "%.*s", (int)length, rest);
        rest += length;
        const int index = names_find(names, word);
        if (index < 0) {
            names_refuse(names, word, error);
            return error_locate(error, "--%s", option_name((int)id));
        }
        if (list->count == MAX_LISTED) {
            return error_set(error, "--%s: the list can have at most %d names",
                             option_name((int)id), MAX_LISTED);
        }
        list->items[list->count++] = index;
    }
    return list->count > 0 || !has(options, id) ||
           error_set(error, "--%s: the list is empty", option_name((int)id));
}

/* Of the name that the list begins with: a script that is there, or else up to a comma or a space.
 */
static size_t mode_name_length(const char *list)
{
    char name[PATH_SIZE];
    const size_t longest = strnlen(list, sizeof name - 1);
    for (size_t length = 1; length <= longest; length++) {
        snprintf(name, sizeof name, "%.*s", (int)length, list);
        if (strchr(", ", list[length]) != NULL && is_script_name(name) &&
            script_can_be_found(name)) {
            return length;
        }
    }
    snprintf(name, sizeof name, "%.*s", (int)strcspn(list, ", "), list);
    const bool is_built_in = names_find(fs_mode_name, name) >= 0;
    snprintf(name, sizeof name, "%.*s", (int)strcspn(list, ","), list);
    return strcspn(
        list, !is_built_in && is_script_name(name) && strstr(name, ".lua ") == NULL ? "," : ", ");
}

bool options_read_modes(const Options *options, ModeList *modes, Error *error)
{
    const char *rest = has(options, OPTION_MODES) ? options->given[OPTION_MODES] : "";
    while (*(rest += strspn(rest, ", ")) != '\0') {
        const size_t length = mode_name_length(rest);
        char word[PATH_SIZE];
        snprintf(word, sizeof word, "%.*s", (int)length, rest);
        rest += length;
        if (modes->count == MAX_MODES_LISTED) {
            return error_set(error, "--modes: the list can have at most %d names",
                             MAX_MODES_LISTED);
        }
        if (!mode_read(word, NULL, &modes->items[modes->count++], error)) {
            return error_locate(error, "--modes");
        }
    }
    return modes->count > 0 || !has(options, OPTION_MODES) ||
           error_set(error, "--modes: the list is empty");
}
