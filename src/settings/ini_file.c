#include "settings/ini_file.h"

#include "common/names.h"
#include "platform/files.h"
#include "platform/utf8.h"

#include <ctype.h>
#include <errno.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"
#define NO_BREAK_SPACE "\xC2\xA0"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct Parse {
    IniTaker take;
    void *context;
    const char *line; /* that inih is reading, as it was typed */
    const char *rest;
    bool is_under_heading;
    int line_number;
    bool failed;
    Error *error;
} Parse;

static bool read_text(FILE *file, char *text, Error *error)
{
    const size_t size = fread(text, 1, MAX_INI_BYTES + 1, file);
    if (ferror(file)) {
        return error_set(error, "%s", strerror(errno));
    }
    if (size > MAX_INI_BYTES) {
        return error_set(error, "it is larger than the limit of 1 MB");
    }
    text[size] = '\0';
    /* Text pasted from slides or a web page has these, and no message could show them. */
    for (char *space = text; (space = strstr(space, NO_BREAK_SPACE)) != NULL;) {
        memset(space, ' ', sizeof NO_BREAK_SPACE - 1);
    }
    return strlen(text) == size ||
           error_set(error,
                     "it is not UTF-8 text; if it is UTF-16 (\"Unicode\"), save it as UTF-8");
}

char *text_file_read(const char *path, const char *kind, Error *error)
{
    char *text = malloc(MAX_INI_BYTES + 1);
    FILE *file = text != NULL ? file_open(path, "rb") : NULL;
    const bool read =
        file != NULL ? read_text(file, text, error) : error_set(error, "%s", strerror(errno));
    if (file != NULL) {
        fclose(file);
    }
    if (!read) {
        error_locate(error, "cannot read the %s file '%s'", kind, path);
        free(text);
        return NULL;
    }
    return text;
}

const char *text_start(const char *text)
{
    return name_begins_with(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text;
}

const char *text_next_line(const char *line)
{
    const char *end = line + strcspn(line, "\r\n");
    return end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
}

/* Hands inih one line with no indent, which it would take for a continuation, and no comment,
 * which could be longer than its buffer. */
static char *next_line(char *line, int size, void *context)
{
    Parse *parse = context;
    if (*parse->rest == '\0' || parse->failed) {
        return NULL;
    }
    parse->line_number++;
    const char *start = parse->rest + strspn(parse->rest, BLANKS);
    parse->line = start;
    parse->rest = text_next_line(start);
    parse->is_under_heading |= start[0] == '[';

    size_t length = strcspn(start, "#;\r\n");
    while (length > 0 && strchr(BLANKS, start[length - 1]) != NULL) {
        length--;
    }
    if (length + 1 >= (size_t)size) {
        parse->failed = !error_set(parse->error, "the line is too long to be a setting");
        return NULL;
    }
    /* inih drops whatever follows a section's bracket, and a setting there would be lost. */
    if (start[0] == '[' && strcspn(start, "]") + 1 < length) {
        parse->failed = !error_set(parse->error, "a [section] must stand alone on its line");
        return NULL;
    }
    if (utf8_valid_length(start, length) < length) {
        parse->failed = !error_set(parse->error, NOT_UTF8_MESSAGE);
        return NULL;
    }
    memcpy(line, start, length);
    line[length] = '\0';
    return line;
}

/* The length of the quotation mark that the text begins with, or 0. A word processor curls them. */
static size_t quote_length(const char *text, bool is_double)
{
    static const char *const marks[2][4] = {{"'", "\u2018", "\u2019", "\u201A"},
                                            {"\"", "\u201C", "\u201D", "\u201E"}};
    for (int i = 0; i < COUNT_OF(marks[0]); i++) {
        if (name_begins_with(text, marks[is_double][i])) {
            return strlen(marks[is_double][i]);
        }
    }
    return 0;
}

static bool is_one_of(char letter, const char *letters)
{
    return strchr(letters, letter) != NULL; /* the end of the text counts too */
}

/* If the value is in quotes, with nothing but a comment after them, copies what is inside. */
static bool copy_quoted(const char *value, char inside[INI_MAX_LINE])
{
    const bool is_double = quote_length(value, true) > 0;
    const char *start = value + quote_length(value, is_double);
    for (const char *end = start; start > value && !is_one_of(*end, "\r\n"); end++) {
        const char *after = end + quote_length(end, is_double);
        if (after > end && is_one_of(after[strspn(after, BLANKS)], "#;\r\n")) {
            snprintf(inside, INI_MAX_LINE, "%.*s", (int)(end - start), start);
            return true;
        }
    }
    return false;
}

/* A comment in such a value must follow a blank, so that "#1" stays text. */
static void copy_sentence(const char *value, char sentence[INI_MAX_LINE])
{
    int length = 0;
    for (const char *at = value; !is_one_of(*at, "\r\n"); at++) {
        const bool is_mark = *at == ';' || (*at == '#' && !isdigit((unsigned char)at[1]));
        if (is_mark && is_one_of(at[-1], BLANKS)) {
            break;
        }
        length = is_one_of(*at, BLANKS) ? length : (int)(at + 1 - value);
    }
    snprintf(sentence, INI_MAX_LINE, "%.*s", length, value);
}

static int hand_over(void *context, const char *section, const char *key, const char *value)
{
    Parse *parse = context;
    section += strspn(section, BLANKS);
    int section_length = (int)strlen(section);
    while (section_length > 0 && strchr(BLANKS, section[section_length - 1]) != NULL) {
        section_length--;
    }
    char bare_section[INI_MAX_LINE];
    snprintf(bare_section, sizeof bare_section, "%.*s", section_length, section);

    const char *typed = parse->line + strcspn(parse->line, "=:") + 1;
    typed += strspn(typed, BLANKS);
    char sentence[INI_MAX_LINE];
    const bool is_quoted = copy_quoted(typed, sentence);
    if (!is_quoted) {
        copy_sentence(typed, sentence);
    }
    const IniLine line = {bare_section, parse->is_under_heading, key, is_quoted ? sentence : value,
                          sentence};
    parse->is_under_heading = false;
    parse->failed = !parse->take(parse->context, &line, parse->error);
    return !parse->failed;
}

bool ini_read(const char *text, const char *source, IniTaker take, void *context, Error *error)
{
    Parse parse = {.take = take, .context = context, .rest = text_start(text), .error = error};
    const int first_bad_line = ini_parse_stream(next_line, &parse, hand_over, &parse);
    if (first_bad_line != 0 && !(parse.failed && first_bad_line == parse.line_number)) {
        return error_set(
            error, "%s:%d: expected '[section]' or 'key = value'; start a title or a note with #",
            source, first_bad_line);
    }
    return !parse.failed || error_locate(error, "%s:%d", source, parse.line_number);
}

IniName ini_name(const IniLine *line)
{
    const bool is_whole = line->section[0] == '\0' || strchr(line->key, '.') != NULL;
    IniName name;
    snprintf(name.text, sizeof name.text, "%s%s%s", is_whole ? "" : line->section,
             is_whole ? "" : ".", line->key);
    return name;
}
