/* Everything that can be tuned. table.c has a row for each field. */
#ifndef FLOWSTATE_SETTINGS_SETTINGS_H
#define FLOWSTATE_SETTINGS_SETTINGS_H

#include "bots/config.h"
#include "common/error.h"
#include "game/rules.h"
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
} VideoSettings;

/* Percents. */
typedef struct SoundSettings {
    int32_t volume;
    int32_t shots;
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
} Settings;

Settings settings_defaults(void);

/* Sets one setting from text as a person types it. On failure nothing changes. */
bool settings_assign(Settings *settings, const char *name, const char *value, Error *error);

/* Writes every setting as a commented INI file that loads back to the same values. */
void settings_print(const Settings *settings, FILE *stream);

#endif
