/* What a person has chosen in the menu, and the games that follow from it. A choice from an earlier
 * day yields to the command line; one made since the program started does not. */
#ifndef FLOWSTATE_SETTINGS_CHOICES_H
#define FLOWSTATE_SETTINGS_CHOICES_H

#include "settings/layers.h"

enum { MAX_CHOICES = 64 };

typedef enum GameKind {
    GAME_NONE,
    GAME_CLASSIC,
    GAME_ARCADE,
    GAME_TUTORIAL,
    GAME_TRAINING,
    GAME_AGAIN, /* the last game's settings */
} GameKind;

typedef struct Choice {
    const Setting *setting;
    double value;
    bool is_fresh;   /* it was made since the program started */
    bool is_unsaved; /* or since the choices were last saved */
} Choice;

typedef struct Choices {
    const Layer *layers; /* the command line's */
    int layer_count;
    SettingSet given; /* by those layers */
    /* Its display, sound, preset and training ground are in force. The rest is the command line's.
     */
    Settings own;
    double training_level;
    bool has_forgotten_bounds; /* since the choices were last saved */
    bool has_forgotten_assists;
    int count;
    Choice items[MAX_CHOICES];
} Choices;

/* With nothing chosen. The layers, which gave the settings, must outlive it. */
void choices_open(Choices *choices, const Settings *given, const Layer *layers, int count);

/* Takes a line of the saved file. Once all are in, check them, and then put them in force. */
bool choices_restore(Choices *choices, const char *name, const char *text, Error *error);
bool choices_check(const Choices *choices, Error *error);
void choices_enforce(Choices *choices);

/* It is saved if its setting is of a kind that is. */
void choices_make(Choices *choices, const Setting *setting, double value);
void choices_forget_bounds(Choices *choices);

/* Brings what was chosen since the last save into `saved`, which another window may have changed
 * meanwhile. */
void choices_merge(Choices *saved, const Choices *choices);
void choices_mark_saved(Choices *choices);

/* As part of a settings file. */
void choices_print(const Choices *choices, FILE *stream);

/* Turns the command line's settings into those of the first game. Saved choices change play only
 * when a person plays the arcade. */
void choices_settle_first(const Choices *choices, Settings *settings);

/* assist.game_speed, as it was chosen or given. It counts wherever a person plays. */
int32_t choices_game_speed(const Choices *choices);

/* For a comparison or a tournament: the command line's settings under those rules, with no saved
 * choice that would change play. */
bool choices_settle_for_bots(const Choices *choices, bool is_arcade, Settings *settings,
                             Error *error);

/* Turns the last game's settings into those of the next. */
bool choices_settle(const Choices *choices, GameKind kind, Settings *settings, Error *error);

#endif
