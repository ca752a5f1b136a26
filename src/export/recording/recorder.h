/* Writes frames into a recording, which grows in place and can be opened at any moment. */
#ifndef FLOWSTATE_EXPORT_RECORDING_RECORDER_H
#define FLOWSTATE_EXPORT_RECORDING_RECORDER_H

#include "run/frame.h"

typedef struct Recorder Recorder;

/* Refuses a name that is taken, unless told to replace the file. NULL on failure, leaving no file.
 */
Recorder *recorder_open(const char *path, bool replace, const Frame *opening, Error *error);

/* Give it every frame after the opening one. After a failure, only close it. */
bool recorder_add(Recorder *recorder, const Frame *frame, Error *error);

/* Writes what is left and frees the recorder. It does not report a failure a second time. A
 * recording that failed before it had any play is removed. */
bool recorder_close(Recorder *recorder, Error *error);

/* In place of closing one that was given no frames: removes it, and brings back any file that it
 * replaced. */
void recorder_take_back(Recorder *recorder);

#endif
