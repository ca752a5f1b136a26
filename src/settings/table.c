#include "settings/table.h"

#include "settings/presets.h"
#include "settings/rule_sets.h"
#include "settings/scripts.h"

#include <math.h>
#include <string.h>

/* The usual purposes. */
enum {
    FOR_LEVELS = 0, /* the two-player game's: nothing in the shooter reads it */
    FOR_LOGS = 0,   /* for `predict` and `fit` */
    RULE = SETTING_OF_PLAY,
    LIVE_RULE = RULE | SETTING_LIVE,
    CONSTANT = LIVE_RULE | SETTING_IN_LAB,
    AXIS = CONSTANT | SETTING_NAMED_IN_FULL,
    PLAYERS_CHOICE = RULE | SETTING_KEEPS_SCORE,
    BOUND = CONSTANT | PLAYERS_CHOICE | SAVED_BOUND,
    FACTOR = LIVE_RULE | SETTING_OF_PRESET | SAVED_FACTOR,
    ASSIST = LIVE_RULE | PLAYERS_CHOICE | SAVED_ASSIST,
    BOT = CONSTANT | PLAYERS_CHOICE | SETTING_OF_BOT | SETTING_NAMED_IN_FULL,
    PREFERENCE = SETTING_OF_VIEW | SAVED_WINDOW,
};

#define ROW(name, purpose, type, field, initial, least, most, choices, help)                       \
    {name, purpose, type, offsetof(Settings, field), initial, least, most, choices, help, {0, 0}},
#define NUMBER(name, purpose, field, initial, least, most, help)                                   \
    ROW(name, purpose, SETTING_REAL, field, initial, least, most, NULL, help)
#define OPTIONAL(name, purpose, field, least, most, help)                                          \
    ROW(name, purpose, SETTING_OPTIONAL, field, NAN, least, most, NULL, help)
#define WHOLE(name, purpose, field, initial, least, most, help)                                    \
    ROW(name, purpose, SETTING_WHOLE, field, initial, least, most, NULL, help)
#define ON_OFF(name, purpose, field, initial, help)                                                \
    ROW(name, purpose, SETTING_SWITCH, field, initial, 0, 1, NULL, help)
#define ONE_OF(name, purpose, field, initial, choices, help)                                       \
    ROW(name, purpose, SETTING_CHOICE, field, initial, 0, 0, choices, help)

#define PLANNED(name, field, ...) OPTIONAL("train." #name, FOR_LEVELS, train.name, __VA_ARGS__)

/* The difficulty library builds alone, so it keeps its own rows. */
#define REAL(name, purpose, field, ...) NUMBER(name, purpose, difficulty.field, __VA_ARGS__)
#define TUNED(name, purpose, field, initial, least, most, from, to, help)                          \
    {name, purpose, SETTING_REAL, offsetof(Settings, difficulty.field), initial, least, most,      \
     NULL, help,    {from, to}},
#define SWITCH(name, purpose, field, ...) ON_OFF(name, purpose, difficulty.field, __VA_ARGS__)
#define CHOICE(name, purpose, field, ...) ONE_OF(name, purpose, difficulty.field, __VA_ARGS__)

static const char *layout_name(int layout)
{
    static const char *const names[LAYOUT_COUNT + 1] = {"full",  "lesson", "arena", "presenter",
                                                        "strip", "auto",   NULL};
    return names[layout];
}

static const char *palette_name(int palette)
{
    static const char *const names[PALETTE_COUNT + 1] = {"standard", "colour-blind", NULL};
    return names[palette];
}

static const char *theme_name(int theme)
{
    static const char *const names[THEME_COUNT + 1] = {"dark", "light", NULL};
    return names[theme];
}

static const char *practice_name(int practice)
{
    static const char *const names[PRACTICE_COUNT + 1] = {"off", "tutorial", "training", NULL};
    return names[practice];
}

static const char *reward_name(int reward)
{
    static const char *const names[REWARD_COUNT + 1] = {"fair", "published", "auto", NULL};
    return names[reward];
}

static const Setting table[] = {
#include "settings/rows.inc"
};

_Static_assert(COUNT_OF(table) + MAX_CONSTANTS <= MAX_SETTINGS, "the settings must fit");
_Static_assert(sizeof(fs_mode) == sizeof(int32_t), "a choice is stored like a whole number");

const Setting *setting_at(int index)
{
    return index < COUNT_OF(table) ? &table[index] : NULL;
}

const Setting *setting_in(const Settings *settings, int index)
{
    const Script *script = settings->script;
    const int constant = index - COUNT_OF(table);
    return script != NULL && constant >= 0 && constant < script->constant_count
               ? script_setting(script, constant)
               : setting_at(index);
}

int32_t setting_index(const Setting *setting)
{
    const int constant = constant_index(setting);
    return constant >= 0 ? COUNT_OF(table) + constant : (int32_t)(setting - table);
}

const char *setting_name(int index)
{
    return index < COUNT_OF(table) ? table[index].name : NULL;
}

const Setting *setting_named(const char *name)
{
    const int index = names_find(setting_name, name);
    return index >= 0 ? &table[index] : NULL;
}

double setting_get(const Setting *setting, const Settings *settings)
{
    const void *field = (const char *)settings + setting->offset;
    if (setting->type == SETTING_SWITCH) {
        return *(const bool *)field;
    }
    if (setting->type == SETTING_WHOLE || setting->type == SETTING_CHOICE) {
        int32_t whole = 0;
        memcpy(&whole, field, sizeof whole);
        return whole;
    }
    return *(const double *)field;
}

void setting_put(const Setting *setting, Settings *settings, double value)
{
    void *field = (char *)settings + setting->offset;
    if (setting->type == SETTING_SWITCH) {
        *(bool *)field = value != 0;
    } else if (setting->type == SETTING_WHOLE || setting->type == SETTING_CHOICE) {
        const int32_t whole = (int32_t)value;
        memcpy(field, &whole, sizeof whole);
    } else {
        *(double *)field = value;
    }
}

Settings settings_defaults(void)
{
    Settings settings = {.waves_text = ""};
    for (int i = 0; i < COUNT_OF(table); i++) {
        setting_put(&table[i], &settings, table[i].initial);
    }
    return settings;
}

int setting_choice_count(const Setting *setting)
{
    int count = 0;
    while (setting->choices != NULL && setting->choices(count) != NULL) {
        count++;
    }
    return setting->type == SETTING_SWITCH ? 2 : count;
}

bool setting_allows(const Setting *setting, double value)
{
    const double most =
        setting->type == SETTING_CHOICE ? setting_choice_count(setting) - 1 : setting->most;
    return isnan(value) ? setting->type == SETTING_OPTIONAL
                        : value >= setting->least && value <= most;
}

bool setting_differs(const Setting *setting, const Settings *a, const Settings *b)
{
    const double first = setting_get(setting, a);
    const double second = setting_get(setting, b);
    return first != second && !(isnan(first) && isnan(second));
}

const char *setting_key(const Setting *setting)
{
    return strchr(setting->name, '.') + 1;
}
