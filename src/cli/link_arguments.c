#include "cli/link_arguments.h"

#include "cli/option_table.h"
#include "common/names.h"
#include "settings/scripts.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* `words` ends with NULL. */
static bool is_one_of(const char *word, const char *const *words)
{
    while (*words != NULL && strcasecmp(word, *words) != 0) {
        words++;
    }
    return *words != NULL;
}

/* Learning platforms and social sites add these to any link. */
static bool is_added_by_a_site(const char *name)
{
    static const char *const names[] = {"fbclid",       "gclid",    "forcedownload", "embed",
                                        "time",         "verifier", "wrap",          "download",
                                        "download_frd", NULL};
    return name_begins_with(name, "utm_") || is_one_of(name, names);
}

/* As on the command line, the start of a name will do. OPTION_COUNT if there is none. */
static OptionId option_named(const char *name)
{
    int id = names_find(option_name, name);
    for (int i = 0; id < 0 && i < OPTION_COUNT; i++) {
        id = name_begins_with(option_name(i), name) ? i : -1;
    }
    return id >= 0 ? (OptionId)id : OPTION_COUNT;
}

static bool take_command(LinkArguments *link, const char *value, Error *error)
{
    const size_t length = strcspn(value, " ");
    const char *rest = value + length + strspn(value + length, " ");
    if (value[0] == '-' || rest[0] == '-') {
        return error_set(error, "unknown command '%.80s'", value);
    }
    char *copy = length > 0 ? strdup(value) : NULL;
    if (copy != NULL) {
        copy[length] = '\0';
        link->command[0] = copy;
        link->command[1] = rest[0] != '\0' ? copy + (rest - value) : NULL;
    }
    return true;
}

static bool check_names(const char *name, OptionId id, const char *value, Error *error)
{
    const bool names_file = id == OPTION_COUNT || strcmp(option_table[id].argument, "FILE") == 0;
    const bool may_name_script = id == OPTION_MODE || id == OPTION_MODES || id == OPTION_SET;
    if (id == OPTION_FOLDER || id == OPTION_ENTRIES ||
        ((names_file || may_name_script) && strchr(value, '/') != NULL)) {
        return error_set(error, "%.80s: a link cannot name a folder or another site", name);
    }
    return true;
}

static bool take_option(LinkArguments *link, const char *name, const char *value, Error *error)
{
    static const char *const yes[] = {"", "1", "on", "true", "yes", NULL};
    static const char *const no[] = {"0", "off", "false", "no", NULL};
    const OptionId id = option_named(name);
    const bool is_switch = id != OPTION_COUNT && option_table[id].argument == NULL;
    if (is_switch && is_one_of(value, no)) {
        return true;
    }
    if (!is_switch && id != OPTION_COUNT && !check_names(name, id, value, error)) {
        return false;
    }
    if (link->option_count == MAX_LINK_OPTIONS) {
        return error_set(error, "a link can have %d parameters at most", MAX_LINK_OPTIONS);
    }
    const size_t size = strlen(name) + strlen(value) + 4;
    char *word = malloc(size);
    if (word == NULL) {
        return error_set(error, "out of memory");
    }
    snprintf(word, size, is_switch && is_one_of(value, yes) ? "--%s" : "--%s=%s", name, value);
    link->options[link->option_count++] = word;
    link->asks_for_output |=
        id == OPTION_JSON || id == OPTION_SCREENSHOT || id == OPTION_VIDEO || id == OPTION_CHECK;
    link->asks_for_help |= id == OPTION_HELP || id == OPTION_VERSION;
    return true;
}

bool link_arguments_add(LinkArguments *link, const char *name, const char *value, Error *error)
{
    if (name[0] == '\0' || strchr(name, '=') != NULL) {
        return error_set(error, "unknown option '--%.80s' (--help lists them)", name);
    }
    if (is_script_name(name)) {
        return check_names(name, OPTION_COUNT, name, error) &&
               (script_offer(name, value) || error_set(error, "out of memory"));
    }
    if (strcmp(name, "command") == 0) {
        return take_command(link, value, error);
    }
    if (strcmp(name, "lesson") == 0) {
        free(link->lesson);
        link->lesson = strdup(value);
        return check_names(name, OPTION_COUNT, value, error);
    }
    return is_added_by_a_site(name) || take_option(link, name, value, error);
}

static const char *command_of(const LinkArguments *link)
{
    if (link->command[0] != NULL) {
        return link->command[0];
    }
    return link->lesson != NULL ? "lesson" : "play";
}

int link_arguments_finish(LinkArguments *link)
{
    static char program[] = "flowstate";
    static char lesson[] = "lesson";
    static char end_of_options[] = "--";
    int count = 0;
    link->argv[count++] = program;
    if (link->command[0] == NULL && link->lesson != NULL) {
        link->argv[count++] = lesson;
    }
    for (int i = 0; i < MAX_COMMAND_WORDS && link->command[i] != NULL; i++) {
        link->argv[count++] = link->command[i];
    }
    for (int i = 0; i < link->option_count; i++) {
        link->argv[count++] = link->options[i];
    }
    if (link->lesson != NULL && link->lesson[0] != '\0') {
        link->argv[count++] = end_of_options;
        link->argv[count++] = link->lesson;
    }
    link->argv[count] = NULL;
    return count;
}

bool link_opens_window(const LinkArguments *link)
{
    static const char *const with_screens[] = {"compare", "lesson", NULL};
    const char *command = command_of(link);
    const bool is_level_view = strcasecmp(command, "levels") == 0 && link->command[1] != NULL &&
                               strcasecmp(link->command[1], "view") == 0;
    return !link->asks_for_help &&
           (strcasecmp(command, "play") == 0 ||
            (!link->asks_for_output && (is_level_view || is_one_of(command, with_screens))));
}
