/* The one table of settings. Files, --set, `flowstate settings` and the reference come from it. */
#ifndef FLOWSTATE_SETTINGS_TABLE_H
#define FLOWSTATE_SETTINGS_TABLE_H

#include "common/names.h"
#include "settings/number.h"
#include "settings/settings.h"

typedef enum SettingType {
    SETTING_REAL,     /* double */
    SETTING_OPTIONAL, /* double; NaN, written "auto", leaves it to other settings */
    SETTING_WHOLE,    /* int32_t */
    SETTING_SWITCH,   /* bool */
    SETTING_CHOICE,   /* an enum */
} SettingType;

/* What a setting is for. Code tests these flags, and never the name of a setting. */
typedef enum SettingFlag {
    SETTING_OF_PLAY = 1 << 0,     /* it bears on a run of the shooter */
    SETTING_OF_VIEW = 1 << 1,     /* on how a run is shown or heard, so a recording takes it too */
    SETTING_OF_BOT = 1 << 2,      /* on who the simulated player is */
    SETTING_OF_PRESET = 1 << 3,   /* a run that changes it no longer plays its preset */
    SETTING_BASE = 1 << 4,        /* it names a file that all other settings are laid over */
    SETTING_LIVE = 1 << 5,        /* COMMAND_SET may change it in mid-play */
    SETTING_IN_LAB = 1 << 6,      /* the lab's Reset puts it back */
    SETTING_KEEPS_SCORE = 1 << 7, /* it bears on play, but a change still allows a high score */
    SETTING_NAMED_IN_FULL = 1 << 8, /* on screen, its key says too little without its section */
    /* The menu saves a setting that has one of these. Each says where the saved value counts. */
    SAVED_WINDOW = 1 << 9,  /* everywhere */
    SAVED_PRESET = 1 << 10, /* from here on, in the arcade only */
    SAVED_FACTOR = 1 << 11, /* under the custom preset */
    SAVED_ASSIST = 1 << 12,
    SAVED_MODE = 1 << 13,
    SAVED_BOUND = 1 << 14,
    SAVED_ANYWHERE =
        SAVED_WINDOW | SAVED_PRESET | SAVED_FACTOR | SAVED_ASSIST | SAVED_MODE | SAVED_BOUND,
} SettingFlag;

typedef struct Setting {
    const char *name; /* section.key; a section's rows stand together */
    uint32_t flags;   /* of SettingFlag */
    SettingType type;
    size_t offset; /* in Settings */
    double initial;
    double least;
    double most;
    NameList choices;
    const char *help;
    struct {
        double from;
        double to;
    } search; /* where tuning looks; both are 0 if it leaves the setting alone */
} Setting;

enum { MAX_SETTINGS = 320 };

/* Both are NULL after the last row. */
const Setting *setting_at(int index);
const char *setting_name(int index);

/* Whether it has any of the flags. */
static inline bool setting_is(const Setting *setting, uint32_t flags)
{
    return (setting->flags & flags) != 0;
}

/* The rows of the table, and then the constants of the settings' script. */
const Setting *setting_in(const Settings *settings, int index);
int32_t setting_index(const Setting *setting);

/* NULL if there is none. */
const Setting *setting_named(const char *name);

/* The same, but the error names the nearest. */
const Setting *setting_find(const char *name, Error *error);

/* That also finds the constants of the settings' script. */
const Setting *setting_find_in(const Settings *settings, const char *name, Error *error);

/* From text as a person types it. On failure nothing changes. */
bool setting_assign(const Setting *setting, Settings *settings, const char *value, Error *error);

/* A value of any type travels as a double. */
double setting_get(const Setting *setting, const Settings *settings);
void setting_put(const Setting *setting, Settings *settings, double value);

/* 0 for a number. */
int setting_choice_count(const Setting *setting);

bool setting_allows(const Setting *setting, double value);
bool setting_differs(const Setting *setting, const Settings *a, const Settings *b);

/* Its name without the section. */
const char *setting_key(const Setting *setting);

/* The value as a settings file has it. */
NumberText setting_text(const Setting *setting, const Settings *settings);
NumberText setting_value_text(const Setting *setting, double value);

/* A settings file with just what plays differently from the rules and the preset that it names. */
void settings_print_departures(const Settings *settings, FILE *stream);

/* As part of a commented INI file. */
void settings_print_rows(const Settings *settings, const Setting *const *rows, int count,
                         FILE *stream);

#endif
