/* Settings to and from text. */
#include "platform/files.h"
#include "settings/layers.h"
#include "settings/number.h"
#include "settings/presets.h"
#include "settings/rule_sets.h"
#include "settings/scripts.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#define AUTOMATIC "auto"

/* Even words are off and odd words are on. */
static const char *switch_word(int index)
{
    static const char *const words[] = {"off", "on", "false", "true", "no", "yes", "0", "1", NULL};
    return words[index];
}

static const char *plain_switch_word(int index)
{
    return index < 2 ? switch_word(1 - index) : NULL;
}

/* NULL for a number. */
static NameList words_of(const Setting *setting)
{
    return setting->type == SETTING_SWITCH ? switch_word : setting->choices;
}

static Range range_of(const Setting *setting)
{
    return (Range){setting->least, setting->most, setting->type == SETTING_WHOLE};
}

static void describe_allowed(const Setting *setting, char *text, size_t size)
{
    if (setting->type == SETTING_CHOICE) {
        names_join(setting->choices, text, size);
    } else if (setting->type == SETTING_SWITCH) {
        snprintf(text, size, "on or off");
    } else {
        snprintf(text, size, "%s%s", range_describe(range_of(setting)).text,
                 setting->type == SETTING_OPTIONAL ? ", or " AUTOMATIC : "");
    }
}

static bool read_word(const Setting *setting, const char *text, double *value, Error *error)
{
    const bool is_switch = setting->type == SETTING_SWITCH;
    const NameList words = words_of(setting);
    const int index = names_find(words, text);
    if (index < 0) {
        return names_refuse(is_switch ? plain_switch_word : words, text, error);
    }
    *value = is_switch ? index % 2 : index;
    return true;
}

static bool read_value(const Setting *setting, const char *text, double *value, Error *error)
{
    if (words_of(setting) != NULL) {
        return read_word(setting, text, value, error);
    }
    if (setting->type == SETTING_OPTIONAL && strcasecmp(text, AUTOMATIC) == 0) {
        *value = NAN;
        return true;
    }
    return number_read_near(text, range_of(setting), setting->initial, value, error);
}

const Setting *setting_find(const char *name, Error *error)
{
    const Setting *setting = setting_named(name);
    if (setting == NULL) {
        error_set(error, "unknown setting '%.80s' ('flowstate settings' lists them)", name);
        names_suggest(setting_name, name, error);
    }
    return setting;
}

const Setting *setting_find_in(const Settings *settings, const char *name, Error *error)
{
    const Script *script = settings->script;
    if (strncasecmp(name, SCRIPT_SECTION, strlen(SCRIPT_SECTION)) != 0) {
        return setting_find(name, error);
    }
    if (script == NULL) {
        error_set(error, "'%.80s' is a script's constant, but no script is the mode", name);
        return NULL;
    }
    const int index = script_constant_index(script, name + strlen(SCRIPT_SECTION));
    if (index >= 0) {
        return script_setting(script, index);
    }
    error_set(error, "%s has no constant '%.80s'", path_leaf(script->path),
              name + strlen(SCRIPT_SECTION));
    for (int i = 0; i < script->constant_count; i++) {
        error_append(error, "%s%s", i == 0 ? "; it has " : ", ", script->constants[i].name);
    }
    return NULL;
}

bool setting_assign(const Setting *setting, Settings *settings, const char *value, Error *error)
{
    double number = 0;
    if (!read_value(setting, value, &number, error)) {
        return error_locate(error, "%s", setting->name);
    }
    setting_put(setting, settings, number);
    return true;
}

bool settings_assign(Settings *settings, const char *name, const char *value, Error *error)
{
    const Setting *setting = setting_find_in(settings, name, error);
    return setting != NULL && setting_assign(setting, settings, value, error);
}

NumberText setting_text(const Setting *setting, const Settings *settings)
{
    return setting_value_text(setting, setting_get(setting, settings));
}

NumberText setting_value_text(const Setting *setting, double value)
{
    const NameList words = words_of(setting);
    if (words == NULL && !isnan(value)) {
        return number_write_near(value, setting->initial);
    }
    NumberText word;
    snprintf(word.text, sizeof word.text, "%s", words != NULL ? words((int)value) : AUTOMATIC);
    return word;
}

/* In quotes, as it may have any marks. A path that a line has no room for is left to be found
 * beside the file. */
static void print_script_name(const Script *script, FILE *stream)
{
    enum { LONGEST_PATH = 180 };
    const bool is_example = name_begins_with(script->path, EXAMPLE_PREFIX);
    char name[LONGEST_PATH + 1];
    snprintf(name, sizeof name, "%s",
             is_example || strlen(script->path) > LONGEST_PATH ? path_leaf(script->path)
                                                               : script->path);
    script_clean_text(name, false);
    fprintf(stream, "\"%s%s\"\n", is_example ? EXAMPLE_PREFIX : "", name);
}

/* `previous` is the row printed before it, or NULL. */
static void print_row(const Setting *setting, const Setting *previous, const Settings *settings,
                      FILE *stream)
{
    const size_t dot = strcspn(setting->name, ".");
    if (previous == NULL || strncmp(setting->name, previous->name, dot + 1) != 0) {
        fprintf(stream, "\n[%.*s]\n", (int)dot, setting->name);
    }
    char allowed[256];
    describe_allowed(setting, allowed, sizeof allowed);
    fprintf(stream, "# %s (%s)\n%s = ", setting->help, allowed, setting->name + dot + 1);
    if (setting_is(setting, SAVED_MODE) && script_in_force(settings) != NULL) {
        print_script_name(settings->script, stream);
    } else {
        fprintf(stream, "%s\n", setting_text(setting, settings).text);
    }
}

static void print_constants(const Settings *settings, FILE *stream)
{
    const Script *script = script_in_force(settings);
    for (int i = 0; script != NULL && i < script->constant_count; i++) {
        print_row(script_setting(script, i), i > 0 ? script_setting(script, i - 1) : NULL, settings,
                  stream);
    }
}

void settings_print_rows(const Settings *settings, const Setting *const *rows, int count,
                         FILE *stream)
{
    for (int i = 0; i < count; i++) {
        print_row(rows[i], i > 0 ? rows[i - 1] : NULL, settings, stream);
    }
}

void settings_print(const Settings *settings, FILE *stream)
{
    fputs(
        "# Flowstate settings. Load with --config FILE; a file needs only the lines it changes.\n",
        stream);
    for (int i = 0; setting_at(i) != NULL; i++) {
        print_row(setting_at(i), i > 0 ? setting_at(i - 1) : NULL, settings, stream);
        if (setting_is(setting_at(i), SAVED_PRESET)) {
            fprintf(stream,
                    "# Leave this. Lines below that are as it gives them follow other rules or "
                    "another preset.\n" PRINTED_FOR_KEY " = %s/%s\n",
                    rule_set_name((int)settings->rule_set), preset_name((int)settings->preset));
        }
    }
    print_constants(settings, stream);
}

void settings_print_departures(const Settings *settings, FILE *stream)
{
    const Settings usual = settings_usual(settings);
    const Setting *previous = NULL;
    fputs("# Flowstate settings. Load with --config FILE.\n", stream);
    for (int i = 0; setting_at(i) != NULL; i++) {
        const Setting *setting = setting_at(i);
        if (setting_is(setting, SETTING_BASE | SAVED_MODE) ||
            (setting_is(setting, SETTING_OF_PLAY) && setting_differs(setting, settings, &usual))) {
            print_row(setting, previous, settings, stream);
            previous = setting;
        }
    }
    print_constants(settings, stream);
}
