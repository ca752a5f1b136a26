/* What a file is, going by what is in it and never by its name, but for a script. */
#ifndef FLOWSTATE_STORE_FILE_KIND_H
#define FLOWSTATE_STORE_FILE_KIND_H

typedef enum FileKind {
    FILE_OTHER, /* such as a CSV, a picture or a page, which can all be made again */
    FILE_RECORDING,
    FILE_SCORES,
    FILE_DATABASE, /* any other of SQLite's files, such as a recording's journal */
    FILE_MODEL,
    FILE_CHECKPOINT,
    FILE_SETTINGS, /* or waves, or saved choices */
    FILE_LESSON,
    FILE_LEVELS,
    FILE_SCRIPT,
    FILE_UNREADABLE,
    FILE_KIND_COUNT
} FileKind;

/* Of an ordinary file. It looks at the beginning only, so a damaged file is still known. */
FileKind file_kind_of(const char *path);

/* "a recording" */
const char *file_kind_name(FileKind kind);

#endif
