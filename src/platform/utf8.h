#ifndef FLOWSTATE_PLATFORM_UTF8_H
#define FLOWSTATE_PLATFORM_UTF8_H

#include <stdbool.h>
#include <stddef.h>

/* How many of the bytes come before the first that is not UTF-8. */
size_t utf8_valid_length(const char *text, size_t size);

bool utf8_is_valid(const char *text);

/* In characters. */
int utf8_length(const char *text);

typedef struct ShortText {
    char text[164];
} ShortText;

/* With an ellipsis if it has more characters than that, which may be from 1 to 40. */
ShortText utf8_cut(const char *text, int most);

/* Puts a question mark in place of each byte that is not UTF-8. */
void utf8_repair(char *text);

#endif
