#include "common/names.h"

#include "common/autocorrect.h"
#include "platform/files.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_WORD = 63 };

int names_find(NameList names, const char *word)
{
    for (int i = 0; names(i) != NULL; i++) {
        if (strcasecmp(names(i), word) == 0) {
            return i;
        }
    }
    return -1;
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* How many letters must be added, dropped or changed. The word has at most LONGEST_WORD. */
static size_t edit_distance(const char *name, const char *word)
{
    const size_t length = strlen(word);
    size_t row[LONGEST_WORD + 1];
    for (size_t column = 0; column <= length; column++) {
        row[column] = column;
    }
    for (; *name != '\0'; name++) {
        size_t diagonal = row[0]++;
        for (size_t column = 1; column <= length; column++) {
            const bool differs = *name != tolower((unsigned char)word[column - 1]);
            const size_t changed = diagonal + differs;
            diagonal = row[column];
            row[column] = smaller(changed, smaller(row[column], row[column - 1]) + 1);
        }
    }
    return row[length];
}

static const char *after_section(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot != NULL ? dot + 1 : name;
}

const char *names_nearest(NameList names, const char *word)
{
    const size_t length = strlen(word);
    if (length == 0 || length > LONGEST_WORD) {
        return NULL;
    }
    const char *nearest = NULL;
    size_t least = 3 + length / 5;
    for (int i = 0; names(i) != NULL; i++) {
        size_t distance = edit_distance(names(i), word);
        /* The right key in the wrong section, or a name cut short, is also a near miss. */
        if (strcasecmp(after_section(names(i)), after_section(word)) == 0 ||
            strncasecmp(names(i), word, length) == 0) {
            distance = smaller(distance, 2);
        }
        if (distance < least) {
            least = distance;
            nearest = names(i);
        }
    }
    return nearest;
}

bool names_suggest(NameList names, const char *word, Error *error)
{
    const char *nearest = autocorrect_explain(word, error) ? NULL : names_nearest(names, word);
    return nearest != NULL && error_append(error, "; did you mean '%s'?", nearest);
}

void names_join(NameList names, char *text, size_t size)
{
    snprintf(text, size, "%s", names(0));
    for (int i = 1; names(i) != NULL; i++) {
        const size_t used = strlen(text);
        snprintf(text + used, size - used, "%s%s", names(i + 1) != NULL ? ", " : " or ", names(i));
    }
}

bool names_refuse(NameList names, const char *word, Error *error)
{
    char allowed[256];
    names_join(names, allowed, sizeof allowed);
    error_set(error, "'%.80s' is not allowed: expected %s", word, allowed);
    return names_suggest(names, word, error);
}

bool name_ends_with(const char *name, const char *ending)
{
    return strlen(name) >= strlen(ending) &&
           strcasecmp(name + strlen(name) - strlen(ending), ending) == 0;
}

size_t names_shared_folder(const char *const *paths, int count)
{
    size_t length = strlen(paths[0]);
    for (int i = 0; i < count; i++) {
        while (length > 0 && (!path_is_separator(paths[0][length - 1]) ||
                              strncmp(paths[0], paths[i], length) != 0)) {
            length--;
        }
    }
    return length;
}

bool name_begins_with(const char *name, const char *beginning)
{
    return strncmp(name, beginning, strlen(beginning)) == 0;
}
