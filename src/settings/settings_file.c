#include "settings/settings_file.h"

#include "settings/ini_file.h"
#include "settings/presets.h"
#include "settings/retired.h"
#include "settings/rule_sets.h"
#include "settings/scripts.h"

#include <string.h>
#include <strings.h>

/* Release 0.1.0 printed no PRINTED_FOR_KEY, but its files name about twice as many as this. */
enum { LEAST_SETTINGS_IN_FULL_FILE = 120 };

typedef struct Reading {
    Settings *settings;
    const char *path;
    SettingSet named;
    int named_count;
    int printed_rules; /* -1 unless the file says */
    int printed_preset;
} Reading;

static bool read_printed_for(Reading *reading, const char *value, Error *error)
{
    char rules[32];
    const int length = (int)strcspn(value, "/");
    snprintf(rules, sizeof rules, "%.*s", length, value);
    reading->printed_rules = names_find(rule_set_name, rules);
    reading->printed_preset = names_find(preset_name, value + length + (value[length] != '\0'));
    return (reading->printed_rules >= 0 && reading->printed_preset >= 0) ||
           error_set(error, PRINTED_FOR_KEY ": expected rules/preset, as in classic/normal");
}

static bool take_line(void *context, const IniLine *line, Error *error)
{
    Reading *reading = context;
    const IniName name = ini_name(line);
    if (strcasecmp(name.text, "game." PRINTED_FOR_KEY) == 0) {
        return read_printed_for(reading, line->value, error);
    }
    if (setting_is_retired(name.text)) {
        return true;
    }
    const Setting *setting =
        settings_assign_beside(reading->settings, name.text, line->value, reading->path, error);
    if (setting == NULL) {
        return false;
    }
    reading->named_count += !reading->named.has[setting_index(setting)];
    reading->named.has[setting_index(setting)] = true;
    return true;
}

static Settings base_from(RuleSet rule_set, const char *rules_text, Preset preset)
{
    Settings base = settings_defaults();
    base.rule_set = rule_set;
    base.preset = preset;
    Error unreported; /* both files are built in */
    ini_read(rules_text, "", take_line, &(Reading){.settings = &base}, &unreported);
    ini_read(preset_text(preset), "", take_line, &(Reading){.settings = &base}, &unreported);
    return base;
}

Settings settings_base(RuleSet rule_set, Preset preset)
{
    return base_from(rule_set, rule_set_text(rule_set), preset);
}

static void follow_base(const Reading *reading, const Settings *base)
{
    Settings *settings = reading->settings;
    const bool says = reading->printed_rules >= 0;
    const RuleSet rule_set = says ? (RuleSet)reading->printed_rules : settings->rule_set;
    const Preset preset = says ? (Preset)reading->printed_preset : settings->preset;
    const bool is_from_before_crowds =
        reading->named_count >= LEAST_SETTINGS_IN_FULL_FILE &&
        !reading->named.has[setting_index(setting_named("upgrades.enabled"))];
    Settings printed =
        base_from(rule_set,
                  is_from_before_crowds && rule_set == RULES_ARCADE ? arcade_rules_before_crowds()
                                                                    : rule_set_text(rule_set),
                  preset);
    printed.video.layout = is_from_before_crowds ? LAYOUT_FULL : printed.video.layout;
    for (int i = 0; setting_at(i) != NULL; i++) {
        const Setting *setting = setting_at(i);
        if (reading->named.has[i] && !setting_is(setting, SETTING_BASE) &&
            !setting_differs(setting, settings, &printed)) {
            setting_put(setting, settings, setting_get(setting, base));
        }
    }
}

bool settings_file_apply(Settings *settings, const Settings *base, const char *text,
                         const char *source, SettingSet *named, Error *error)
{
    Reading reading = {.settings = settings, .path = source, .printed_rules = -1};
    if (!ini_read(text, source, take_line, &reading, error)) {
        return false;
    }
    if (reading.printed_rules >= 0 || reading.named_count >= LEAST_SETTINGS_IN_FULL_FILE) {
        follow_base(&reading, base);
    }
    for (int i = 0; i < MAX_SETTINGS; i++) {
        named->has[i] |= reading.named.has[i];
    }
    return true;
}
