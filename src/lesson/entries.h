/* Cuts a lesson's text into headings and "key: value" entries. */
#ifndef FLOWSTATE_LESSON_ENTRIES_H
#define FLOWSTATE_LESSON_ENTRIES_H

#include "common/names.h"

typedef struct LessonEntry {
    int line;
    bool is_heading; /* "[key]", with no value */
    char key[32];    /* empty after the last entry */
    char value[600]; /* with the lines that carry it on, joined by spaces */
} LessonEntry;

/* Set the text, which may begin with a byte order mark, and the keys; the rest begins as zeros. */
typedef struct Entries {
    const char *rest;
    NameList keys;
    int lines_read;
} Entries;

/* On failure the entry has the line. */
bool entries_next(Entries *entries, LessonEntry *entry, Error *error);

#endif
