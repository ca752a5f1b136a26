/* The runs that a step of a lesson compares, and how they are written. */
#ifndef FLOWSTATE_LESSON_SETUP_H
#define FLOWSTATE_LESSON_SETUP_H

#include "lesson/forage_setup.h"
#include "run/forecast.h"
#include "settings/layers.h"
#include "settings/scripts.h"

enum { MAX_RUNS = 10, MAX_RUN_NAME = 16, MAX_ASSIGNMENTS = 32 };

typedef struct Assignment {
    const Setting *setting; /* NULL for a script's constant, which goes by its name */
    char name[sizeof SCRIPT_SECTION + SCRIPT_WORD_SIZE];
    char value[40];
    const Script *script; /* if that is the value */
} Assignment;

/* Settings, as in "bot=novice dda.gain=0.1". All zeros is none. */
typedef struct Assignments {
    int count;
    Assignment items[MAX_ASSIGNMENTS];
} Assignments;

typedef struct Entrant {
    char name[4 * MAX_RUN_NAME + 1];
    int line;
    Assignments own;
    Settings settings;
} Entrant;

typedef struct Setup {
    int seconds;
    int count;
    int shown; /* the first so many, up to MAX_FANS; the others are only for claims */
    Assignments shared;
    Entrant entrants[MAX_RUNS];
    bool has_board; /* and then no runs */
    ForageSetup board;
} Setup;

/* Of "SUBJECT" or "SUBJECT with PAIRS". */
typedef struct Clauses {
    size_t subject_length;
    const char *pairs; /* NULL if it has none */
} Clauses;

Clauses clauses_of(const char *text);

/* Hands over each "name=value" in turn, up to the first bad one. */
bool pairs_read(const char *text,
                bool (*take)(void *context, const char *name, const char *value, Error *error),
                void *context, Error *error);

/* The command line's short names, such as "level", stand for settings too. */
const char *setting_full_name(const char *name);

/* Adds to them. A script is looked for beside the lesson's file. */
bool assignments_read(Assignments *assignments, const char *text, const char *lesson_path,
                      Error *error);

/* From "NAME" or "NAME with ASSIGNMENTS". */
bool setup_add(Setup *setup, const char *text, int line, bool is_shown, const char *lesson_path,
               Error *error);

/* Later wins: the layers, the bot that it may be named after, the lesson's assignments, the
 * setup's, and the entrant's own. */
bool entrant_settle(Entrant *entrant, const Setup *setup, const Assignments *lessons,
                    const Layer *layers, int layer_count, Error *error);

/* With a bot at the controls. False if memory is short. */
bool what_if_enter(WhatIf *what_if, const Settings *settings, Error *error);

#endif
