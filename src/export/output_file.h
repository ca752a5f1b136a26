/* A file that is written beside its target and renamed, so that a failure leaves the old one whole
 * and no stump. "-" is standard output; it, pipes and devices are written in place. */
#ifndef FLOWSTATE_EXPORT_OUTPUT_FILE_H
#define FLOWSTATE_EXPORT_OUTPUT_FILE_H

#include "common/error.h"

#include <limits.h>
#include <stdio.h>

typedef struct OutputFile {
    FILE *stream; /* NULL unless it is open */
    const char *name;
    char target[PATH_MAX]; /* where the draft will go; empty if written in place */
    char draft[PATH_MAX];
} OutputFile;

/* Finds out, without leaving a trace, whether the file could be opened. */
bool output_probe(const char *name, Error *error);

/* Whether writing one name would replace the file that the other names, or would come to name. */
bool output_would_replace(const char *name, const char *other);

bool output_is_standard(const char *name);

/* The name must outlive the file. */
bool output_open(OutputFile *file, const char *name, Error *error);

/* Fails if a write has failed. Call it soon after writing, while errno still holds the cause. */
bool output_check(const OutputFile *file, Error *error);

/* Each closes the file. Abandoning one that is not open does nothing. */
bool output_commit(OutputFile *file, Error *error);
void output_abandon(OutputFile *file);

/* Gives a damaged file a name that is free, and adds to the error what became of it. */
bool output_set_aside(const char *path, Error *error);

#endif
