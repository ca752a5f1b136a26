/* Joins the game, the difficulty and a bot into a source of frames. The same settings, seed,
 * inputs and commands give the same frames. */
#ifndef FLOWSTATE_RUN_RUN_H
#define FLOWSTATE_RUN_RUN_H

#include "run/source.h"

#define MAX_RUN_SECONDS 1e7

typedef struct Run Run;

/* The run ends after `seconds`, rounded up to a tick. NULL on failure. */
Run *run_create(const Settings *settings, uint64_t seed, double seconds, Pilot pilot, Error *error);
/* A run that goes on from the same moment by itself. NULL if memory is short. */
Run *run_clone(const Run *run);
/* The same, but with that bot at the controls and another seed's luck from here on. Of a run that
 * has not begun, it is the very run that the seed gives. */
Run *run_branch(const Run *run, const BotConfig *bot, uint64_t seed);
void run_destroy(Run *run);

/* Destroying either destroys both. NULL gives NULL. */
Source *run_source(Run *run);

/* Acts at once, and is listed in the next tick's frame. False if it was refused, and changed
 * nothing. */
bool run_command(Run *run, Command command);

/* What has been commanded since the last tick. */
CommandList run_pending(const Run *run);

/* How many commands it has carried out in all. */
int64_t run_revision(const Run *run);

/* Keeps this attempt out of the high scores. */
void run_mark_as_experiment(Run *run);

/* The person's input counts only while a person is the pilot. */
const Frame *run_tick(Run *run, Input person);

/* Lets a bot play a short game with the script, to find the errors that show only when it runs. */
bool run_try_script(const Settings *settings, const Script *script, Error *error);

/* The latest frame; before the first tick, the opening position. */
const Frame *run_frame(const Run *run);

#endif
