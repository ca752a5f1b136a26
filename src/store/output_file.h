/* A file that is written beside its target and then renamed, so that a failure leaves the old file
 * whole and no partial one. "-" is standard output; it, pipes and devices are written in place. */
#ifndef FLOWSTATE_STORE_OUTPUT_FILE_H
#define FLOWSTATE_STORE_OUTPUT_FILE_H

#include "common/error.h"
#include "platform/files.h"
#include "store/file_kind.h"

#include <stdio.h>

#define DISPLACED_MESSAGE "another file has taken the name '%s', so this one was saved as '%s'"

/* What is to be written. All zeros is an export, such as a CSV or a picture. */
typedef struct Writing {
    FileKind kind;
    bool force; /* it may replace a stored file of its own kind */
} Writing;

typedef struct OutputFile {
    Writing writing;
    FILE *stream; /* NULL unless it is open */
    const char *name;
    char target[PATH_SIZE]; /* where the draft will go; empty if written in place */
    char draft[PATH_SIZE];
} OutputFile;

/* The one place that decides whether a file may be replaced. Never one that is read-only, is being
 * recorded, or is standard input. A stored file only by one of its own kind, and with force. */
bool output_may_replace(const char *name, Writing writing, Error *error);

/* "run.flow" becomes "run-2.flow" for the suffix "-2". */
void output_add_suffix(const char *name, const char *suffix, char path[PATH_SIZE]);

/* The same, with the first number from 2 that is free. */
void output_free_name(const char *name, char path[PATH_SIZE]);

/* Finds out, without leaving a trace, whether the file could be opened. */
bool output_probe(const char *name, Error *error);
bool output_probe_as(const char *name, Writing writing, Error *error);

/* Whether writing one name would replace the file that the other names, or would come to name. */
bool output_would_replace(const char *name, const char *other);

bool output_is_standard(const char *name);

/* The name must outlive the file. */
bool output_open(OutputFile *file, const char *name, Error *error);
bool output_open_as(OutputFile *file, const char *name, Writing writing, Error *error);

/* Fails if a write has failed. Call it soon after writing, while errno still holds the cause. */
bool output_check(const OutputFile *file, Error *error);

/* Each closes the file. Abandoning one that is not open does nothing. If a file that may not be
 * replaced has taken the name meanwhile, committing saves under a free name and fails with that. */
bool output_commit(OutputFile *file, Error *error);
void output_abandon(OutputFile *file);

/* Gives a damaged file a name that is free, and adds to the error what became of it. */
bool output_set_aside(const char *path, Error *error);

#endif
