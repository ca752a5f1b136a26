/* Gives back the last minute of a live run after the fact. It keeps no frames, only two copies of
 * the run and the inputs and commands since, and plays those again when asked. */
#ifndef FLOWSTATE_RUN_REWIND_H
#define FLOWSTATE_RUN_REWIND_H

#include "run/run.h"

enum { REWIND_SECONDS = 60 };

typedef struct Rewind Rewind;

/* Before the run is given any command. The run must outlive the rewind. NULL if memory is short. */
Rewind *rewind_create(const Run *run);
void rewind_destroy(Rewind *rewind);

/* Call straight after each tick. */
void rewind_note(Rewind *rewind);

/* The last minute, played again apart from the run, which may go on or end meanwhile. */
typedef struct Rerun Rerun;

/* NULL if memory is short. */
Rerun *rerun_create(const Rewind *rewind);
void rerun_destroy(Rerun *rerun);

/* Plays one tick; false after the last. The sink gets an opening frame and then each later one. Up
 * to a minute passes before the first. */
bool rerun_step(Rerun *rerun, FrameSink sink);

#endif
