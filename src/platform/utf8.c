#include "platform/utf8.h"

#include <stdio.h>
#include <string.h>

/* The bytes of the letter that the text begins with; 0 if it is not UTF-8. The limits on the second
 * byte are those of table 3-7 in the Unicode standard. */
static size_t letter_size(const unsigned char *text, size_t room)
{
    const unsigned char first = text[0];
    if (first < 0x80) {
        return 1;
    }
    const size_t size = 2 + (size_t)(first >= 0xE0) + (size_t)(first >= 0xF0);
    if (first < 0xC2 || first > 0xF4 || size > room || (first == 0xE0 && text[1] < 0xA0) ||
        (first == 0xED && text[1] > 0x9F) || (first == 0xF0 && text[1] < 0x90) ||
        (first == 0xF4 && text[1] > 0x8F)) {
        return 0;
    }
    for (size_t i = 1; i < size; i++) {
        if ((text[i] & 0xC0) != 0x80) {
            return 0;
        }
    }
    return size;
}

size_t utf8_valid_length(const char *text, size_t size)
{
    size_t length = 0;
    for (size_t step = 1; step > 0 && length < size; length += step) {
        step = letter_size((const unsigned char *)text + length, size - length);
    }
    return length;
}

bool utf8_is_valid(const char *text)
{
    return utf8_valid_length(text, strlen(text)) == strlen(text);
}

void utf8_repair(char *text)
{
    for (char *end = text + strlen(text);
         (text += utf8_valid_length(text, (size_t)(end - text))) < end;) {
        *text = '?';
    }
}

int utf8_length(const char *text)
{
    int length = 0;
    for (; *text != '\0'; text++) {
        length += (*text & 0xC0) != 0x80;
    }
    return length;
}

ShortText utf8_cut(const char *text, int most)
{
    ShortText cut;
    const bool fits = utf8_length(text) <= most;
    int size = 0;
    for (int left = most - !fits; text[size] != '\0'; size++) {
        if ((text[size] & 0xC0) != 0x80 && left-- == 0) {
            break;
        }
    }
    snprintf(cut.text, sizeof cut.text, "%.*s%s", size, text, fits ? "" : "…");
    return cut;
}
