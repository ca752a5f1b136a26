/* ffmpeg as a child process, started without a shell. */
#ifndef FLOWSTATE_EXPORT_FFMPEG_H
#define FLOWSTATE_EXPORT_FFMPEG_H

#include "common/error.h"
#include "platform/files.h"
#include "platform/process.h"

#include <stdio.h>

/* A file that ffmpeg can open by its path. All zeros is closed. */
typedef struct TemporaryFile {
    FILE *stream;
    char path[PATH_SIZE];
} TemporaryFile;

bool temporary_open(TemporaryFile *file, Error *error);
void temporary_close(TemporaryFile *file);

/* All zeros is not running. */
typedef struct Ffmpeg {
    Process process;
    TemporaryFile complaints;
} Ffmpeg;

/* `options` is split at spaces, so it must hold no user's text. Each word FILE in it stands for the
 * next of the paths, of which there are three at most. `input` is its pipe:0, or -1. */
bool ffmpeg_start(Ffmpeg *ffmpeg, const char *options, const char *const *paths, int input,
                  Error *error);

/* Waits for it to end, and fails in its own words if it did not do its work. */
bool ffmpeg_wait(Ffmpeg *ffmpeg, Error *error);

/* Ends it at once, if it is running. */
void ffmpeg_stop(Ffmpeg *ffmpeg);

#endif
