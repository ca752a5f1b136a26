#include "settings/table.h"

#include "settings/presets.h"
#include "settings/rule_sets.h"

#include <math.h>
#include <string.h>

#define ROW(name, type, field, initial, least, most, choices, help)                                \
    {name, type, offsetof(Settings, field), initial, least, most, choices, help, {0, 0}},
#define NUMBER(name, field, initial, least, most, help)                                            \
    ROW(name, SETTING_REAL, field, initial, least, most, NULL, help)
#define OPTIONAL(name, field, least, most, help)                                                   \
    ROW(name, SETTING_OPTIONAL, field, NAN, least, most, NULL, help)
#define WHOLE(name, field, initial, least, most, help)                                             \
    ROW(name, SETTING_WHOLE, field, initial, least, most, NULL, help)
#define ON_OFF(name, field, initial, help)                                                         \
    ROW(name, SETTING_SWITCH, field, initial, 0, 1, NULL, help)
#define ONE_OF(name, field, initial, choices, help)                                                \
    ROW(name, SETTING_CHOICE, field, initial, 0, 0, choices, help)

/* The difficulty library builds alone, so it keeps its own rows. */
#define REAL(name, field, ...) NUMBER(name, difficulty.field, __VA_ARGS__)
#define TUNED(name, field, initial, least, most, from, to, help)                                   \
    {name, SETTING_REAL, offsetof(Settings, difficulty.field), initial, least, most, NULL,         \
     help, {from, to}},
#define SWITCH(name, field, ...) ON_OFF(name, difficulty.field, __VA_ARGS__)
#define CHOICE(name, field, ...) ONE_OF(name, difficulty.field, __VA_ARGS__)

static const char *layout_name(int layout)
{
    static const char *const names[LAYOUT_COUNT + 1] = {"full", "lesson", "arena", NULL};
    return names[layout];
}

static const char *palette_name(int palette)
{
    static const char *const names[PALETTE_COUNT + 1] = {"standard", "colour-blind", NULL};
    return names[palette];
}

static const char *practice_name(int practice)
{
    static const char *const names[PRACTICE_COUNT + 1] = {"off", "tutorial", "training", NULL};
    return names[practice];
}

static const Setting table[] = {
#include "settings/rows.inc"
};

_Static_assert(sizeof(fs_mode) == sizeof(int32_t), "a choice is stored like a whole number");

const Setting *setting_at(int index)
{
    return index < COUNT_OF(table) ? &table[index] : NULL;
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
    Settings settings = {0};
    for (int i = 0; i < COUNT_OF(table); i++) {
        setting_put(&table[i], &settings, table[i].initial);
    }
    return settings;
}

bool can_change_in_play(const Setting *setting)
{
    static const char *const beginnings[] = {"assist.", "preset.", "difficulty.min_level",
                                             "difficulty.max_level", "waves.training_kind"};
    for (int i = 0; i < COUNT_OF(beginnings); i++) {
        if (name_begins_with(setting->name, beginnings[i])) {
            return true;
        }
    }
    return false;
}
