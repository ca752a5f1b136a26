/* Everything that can be tuned. table.c has a row for each field. */
#ifndef FLOWSTATE_SETTINGS_SETTINGS_H
#define FLOWSTATE_SETTINGS_SETTINGS_H

#include "bots/config.h"
#include "common/error.h"
#include "game/rules.h"
#include "script/script.h"
#include "settings/train.h"

#include <flowstate/difficulty.h>
#include <stdio.h>

typedef enum RuleSet { RULES_CLASSIC, RULES_ARCADE, RULES_AS_PRINTED, RULE_SET_COUNT } RuleSet;

typedef enum Preset {
    PRESET_TOURIST,
    PRESET_EASY,
    PRESET_NORMAL,
    PRESET_HARD,
    PRESET_NIGHTMARE,
    PRESET_CUSTOM,
    PRESET_COUNT
} Preset;

typedef enum ViewLayout {
    LAYOUT_FULL,
    LAYOUT_SIX_LINES,
    LAYOUT_ARENA,
    LAYOUT_PRESENTER,
    LAYOUT_STRIP,
    LAYOUT_AUTO, /* the strip in the arcade, and otherwise the whole HUD */
    LAYOUT_COUNT
} ViewLayout;

typedef enum Palette { PALETTE_STANDARD, PALETTE_COLOUR_BLIND, PALETTE_COUNT } Palette;

typedef enum Theme { THEME_DARK, THEME_LIGHT, THEME_COUNT } Theme;

typedef struct VideoSettings {
    int32_t width;
    int32_t height;
    ViewLayout layout;
    bool show_keys;
    bool reduced_motion;
    Palette palette;
    Theme theme;
    int32_t text_size; /* percent */
    double fps;        /* of a video file; NaN leaves it to the format */
    bool fullscreen;
    bool paced;
    bool has_small_screen; /* which the host knows; it is not a setting */
} VideoSettings;

/* Percents. */
typedef struct SoundSettings {
    int32_t volume;
    int32_t shots;
    int32_t music;
} SoundSettings;

typedef struct ForageSettings {
    bool wrap_drink;
    int32_t max_swaps;
    int32_t search_games;
} ForageSettings;

/* The difficulties in another game's log that stand for levels 1 and 10; NaN leaves it to the log.
 */
typedef struct LogScale {
    double low;
    double high;
} LogScale;

typedef struct Settings {
    RuleSet rule_set;
    Preset preset;
    fs_difficulty_config difficulty;
    Rules rules;
    BotConfig bot;
    VideoSettings video;
    SoundSettings sound;
    ForageSettings forage;
    TrainSettings train;
    LogScale log;
    bool offers_tutorial;
    const char *waves_text; /* that rules.campaign was read from; not owned */
    /* Optional. It steers while the mode is FS_MODE_CUSTOM, and otherwise waits to be chosen. */
    const Script *script;
    double constants[MAX_CONSTANTS]; /* the script's */
} Settings;

/* Never LAYOUT_AUTO. */
static inline ViewLayout layout_in_force(const VideoSettings *video, bool is_arcade)
{
    if (video->layout != LAYOUT_AUTO) {
        return video->layout;
    }
    return is_arcade ? LAYOUT_STRIP : (video->has_small_screen ? LAYOUT_PRESENTER : LAYOUT_FULL);
}

/* A script's mode goes by the script's name. */
static inline const char *mode_name(fs_mode mode, const Script *script)
{
    return mode == FS_MODE_CUSTOM && script != NULL ? script->name : fs_mode_name((int)mode);
}

static inline const char *mode_purpose(fs_mode mode)
{
    return mode == FS_MODE_CUSTOM ? "a script in Lua" : fs_mode_purpose((int)mode);
}

static inline bool mode_reads_player(fs_mode mode)
{
    return mode == FS_MODE_CUSTOM || fs_mode_basis(mode) != FS_BASIS_CLOCK;
}

/* In a list of modes, a script has the place after the built-in ones. */
enum { SCRIPT_PLACE = FS_MODE_COUNT, MODE_PLACES };

static inline int mode_place(fs_mode mode)
{
    return mode == FS_MODE_CUSTOM ? SCRIPT_PLACE : (int)mode;
}

static inline fs_mode mode_at_place(int place)
{
    return place == SCRIPT_PLACE ? FS_MODE_CUSTOM : (fs_mode)place;
}

/* How many of those places these settings can play. */
static inline int settings_mode_count(const Settings *settings)
{
    return settings->script != NULL ? MODE_PLACES : FS_MODE_COUNT;
}

/* NULL unless a script is the mode. */
static inline const Script *script_in_force(const Settings *settings)
{
    return settings->difficulty.mode == FS_MODE_CUSTOM ? settings->script : NULL;
}

Settings settings_defaults(void);

/* Sets one setting from text as a person types it. On failure nothing changes. */
bool settings_assign(Settings *settings, const char *name, const char *value, Error *error);

/* Writes every setting as a commented INI file that loads back to the same values. */
void settings_print(const Settings *settings, FILE *stream);

#endif
