/* Writes frames into a recording, which can be opened at any moment as it grows.
 *
 * It grows under its own name where it can. Where an old file has that name, or a reader will not
 * let go, it grows as NAME.unfinished.flow and takes its name when it is complete. */
#ifndef FLOWSTATE_STORE_RECORDING_RECORDER_H
#define FLOWSTATE_STORE_RECORDING_RECORDER_H

#include "run/frame.h"

typedef struct Recorder Recorder;

/* Refuses a name that is taken, unless told to replace the file. NULL on failure, leaving no file.
 * A live recorder writes on a thread of its own, so that adding a frame never waits for the disk.
 */
Recorder *recorder_open(const char *name, bool replace, const Frame *opening, Error *error);
Recorder *recorder_open_live(const char *name, bool replace, const Frame *opening, Error *error);

/* Give it every frame after the opening one. After a failure, only close it. */
bool recorder_add(Recorder *recorder, const Frame *frame, Error *error);

/* Each of the rest frees the recorder. */

/* Writes what is left. It does not report a failure a second time. A recording that failed before
 * it had any play is removed. */
bool recorder_close(Recorder *recorder, Error *error);

/* For a run that was stopped before its end, and so replaces no old file. If it is kept under
 * another name, this appends that to the message of why it was stopped. */
void recorder_cut_short(Recorder *recorder, Error *why);

/* Leaves the folder as it was. */
void recorder_discard(Recorder *recorder);

#endif
