/* A controller that a user has written in Lua. docs/controllers.md is its manual. */
#ifndef FLOWSTATE_SCRIPT_SCRIPT_H
#define FLOWSTATE_SCRIPT_SCRIPT_H

#include "common/error.h"

#include <stddef.h>
#include <string.h>

enum {
    MAX_SCRIPT_BYTES = 64 * 1024,
    MAX_CONSTANTS = 8,
    MAX_PUBLISHED = 4,
    SCRIPT_WORD_SIZE = 24,
    SCRIPT_NAME_SIZE = 100,
};

#define MOST_PUBLISHED 1e14 /* a value beyond this counts as none */

typedef struct Constant {
    char name[SCRIPT_WORD_SIZE];
    char help[120];
    double initial;
    double least;
    double most;
} Constant;

/* One version of one file. It never changes. */
typedef struct Script {
    char name[SCRIPT_NAME_SIZE]; /* as a mode: "mine" */
    const char *path;
    const char *text;
    int constant_count;
    Constant constants[MAX_CONSTANTS];
    int published_count;
    char published[MAX_PUBLISHED][SCRIPT_WORD_SIZE]; /* the names of its own signals */
} Script;

/* What a running script has to say. Each text is UTF-8, with no control character but the line
 * endings in `printed`. */
typedef struct ScriptOutput {
    double published[MAX_PUBLISHED]; /* NaN until it gives a value */
    char sentence[128];
    char error[320];    /* that stopped it, with the file and the line; empty while it runs */
    char printed[4000]; /* in the last step. It comes last, so that a copy may stop at its end. */
} ScriptOutput;

static inline size_t script_output_size(const ScriptOutput *output)
{
    return offsetof(ScriptOutput, printed) + strlen(output->printed) + 1;
}

/* Finds the names of its signals in its text, and runs nothing. */
void script_find_published(Script *script);

/* Runs the lines outside its functions, to find its constants. */
bool script_find_constants(Script *script, Error *error);

/* NULL, or what is wrong with it. */
const char *constant_problem(const Constant *constant);

/* These give -1 if there is none of that name. */
int script_constant_index(const Script *script, const char *name);
int script_published_index(const Script *script, const char *name);

/* Makes any bytes fit to show on a screen or a terminal. */
void script_clean_text(char *text, bool keeps_lines);

#endif
