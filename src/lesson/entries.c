#include "lesson/entries.h"

#include "platform/utf8.h"
#include "settings/ini_file.h"

#include <stdio.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { LONGEST_LINE = 700 };
enum { SHORTEST_SLIP = 5 }; /* any shorter word is near some key */

typedef struct TextLine {
    char text[LONGEST_LINE];
    size_t indent;
    bool is_whole;
} TextLine;

/* With each run of blanks as one space, and none at the ends. A comment is an empty line. */
static TextLine line_at(const char *text)
{
    TextLine line = {.indent = strspn(text, " \t"), .is_whole = true};
    size_t length = 0;
    text += line.indent;
    for (const char *at = text; strchr("\r\n", *at) == NULL && strchr("#;", *text) == NULL; at++) {
        const bool is_blank = (unsigned char)*at <= ' ';
        if (length == LONGEST_LINE - 1) {
            line.is_whole = false;
            break;
        }
        if (!is_blank || (length > 0 && line.text[length - 1] != ' ')) {
            line.text[length++] = (char)(is_blank ? ' ' : *at);
        }
    }
    line.text[length - (length > 0 && line.text[length - 1] == ' ')] = '\0';
    return line;
}

/* Of a line that begins with one word and a colon; otherwise 0. */
static size_t key_length(const char *text)
{
    const size_t length = strspn(text, LETTERS);
    return text[length + (text[length] == ' ')] == ':' ? length : 0;
}

static bool begins_entry(const char *text)
{
    return text[0] == '[' || key_length(text) > 0;
}

/* Prose may happen to wrap before a word and a colon. Further in than its key, that word is taken
 * for prose, unless it is a key or a slip for one. */
static bool carries_on(const Entries *entries, const TextLine *line, size_t indent)
{
    char word[32];
    snprintf(word, sizeof word, "%.*s", (int)key_length(line->text), line->text);
    return !begins_entry(line->text) ||
           (word[0] != '\0' && line->indent > indent && names_find(entries->keys, word) < 0 &&
            (strlen(word) < SHORTEST_SLIP || names_nearest(entries->keys, word) == NULL));
}

/* As in "wrong it sinks", which would otherwise pass for the end of the line before. */
static bool check_for_lost_colon(const Entries *entries, const TextLine *line, size_t indent,
                                 Error *error)
{
    char word[32];
    snprintf(word, sizeof word, "%.*s", (int)strcspn(line->text, " "), line->text);
    return line->indent > indent || names_find(entries->keys, word) < 0 ||
           error_set(error, "expected a colon after '%s'; if this line carries text on, indent it",
                     word);
}

static bool append(LessonEntry *entry, const char *text, Error *error)
{
    const size_t used = strlen(entry->value);
    const size_t room = sizeof entry->value - used;
    return (size_t)snprintf(entry->value + used, room, "%s%s", used > 0 ? " " : "", text) < room ||
           error_set(error, "'%s:' is longer than the limit of %d bytes", entry->key,
                     (int)sizeof entry->value - 1);
}

static bool begin(LessonEntry *entry, const char *text, Error *error)
{
    if (!begins_entry(text)) {
        return error_set(error, "expected 'key: value' or a step such as [predict]; a title needs "
                                "'title:', a paragraph 'say:', and a note #");
    }
    entry->is_heading = text[0] == '[';
    if (!entry->is_heading) {
        const char *value = strchr(text, ':') + 1;
        snprintf(entry->key, sizeof entry->key, "%.*s", (int)key_length(text), text);
        return append(entry, value + (*value == ' '), error);
    }
    text += 1 + (text[1] == ' ');
    const size_t length = strspn(text, LETTERS);
    snprintf(entry->key, sizeof entry->key, "%.*s", (int)length, text);
    return (length > 0 && strcmp(text + length + (text[length] == ' '), "]") == 0) ||
           error_set(error, "a step's heading is one word in brackets, alone on its line");
}

bool entries_next(Entries *entries, LessonEntry *entry, Error *error)
{
    *entry = (LessonEntry){0};
    size_t indent = 0;
    entries->rest = entries->lines_read == 0 ? text_start(entries->rest) : entries->rest;
    while (*entries->rest != '\0') {
        TextLine line = line_at(entries->rest);
        const bool is_first = entry->key[0] == '\0';
        if (!is_first && (entry->is_heading || !carries_on(entries, &line, indent))) {
            break;
        }
        entries->rest = text_next_line(entries->rest);
        entries->lines_read++;
        if (line.text[0] == '\0') {
            continue;
        }
        entry->line = is_first ? entries->lines_read : entry->line;
        indent = is_first ? line.indent : indent;
        if (!line.is_whole || !utf8_is_valid(line.text)) {
            entry->line = entries->lines_read;
            return error_set(error, line.is_whole ? NOT_UTF8_MESSAGE : "this line is too long");
        }
        if (!is_first && !check_for_lost_colon(entries, &line, indent, error)) {
            entry->line = entries->lines_read;
            return false;
        }
        if (!(is_first ? begin(entry, line.text, error) : append(entry, line.text, error))) {
            return false;
        }
    }
    return true;
}
