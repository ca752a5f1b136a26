/* Looking a typed word up among names, and helping when it is not there. Case is ignored. */
#ifndef FLOWSTATE_COMMON_NAMES_H
#define FLOWSTATE_COMMON_NAMES_H

#include "common/error.h"

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Gives the name at an index from 0 up, and NULL after the last. */
typedef const char *(*NameList)(int index);

/* The word's index, or -1. */
int names_find(NameList names, const char *word);

/* The name that the word is most likely a slip for, or NULL if none is close. */
const char *names_nearest(NameList names, const char *word);

/* Appends "; did you mean 'name'?" if one is close, or names a character that autocorrect has
 * put in. Returns false, like error_set. */
bool names_suggest(NameList names, const char *word, Error *error);

/* Says that the word is none of the names, lists them, and suggests one. Returns false. */
bool names_refuse(NameList names, const char *word, Error *error);

bool name_ends_with(const char *name, const char *ending);
bool name_begins_with(const char *name, const char *beginning);

/* The length of the folder that all the paths share. Callers cut it off, because it does not tell
 * the paths apart and may be private. */
size_t names_shared_folder(const char *const *paths, int count);

/* Writes "a, b or c". */
void names_join(NameList names, char *text, size_t size);

#endif
