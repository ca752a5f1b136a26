#include "store/file_kind.h"

#include "forage/learn/model_file.h"
#include "platform/files.h"
#include "settings/ini_file.h"
#include "settings/scripts.h"
#include "store/recording/format.h"
#include "store/score_file.h"

#include <stdlib.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define BLANKS " \t"

enum { BYTES_READ = 64 * 1024, LINES_JUDGED = 3, APPLICATION_ID_AT = 68 };

/* The signatures are from SQLite's description of its file format. */
static FileKind database_kind(const uint8_t *bytes)
{
    if (memcmp(bytes, "SQLite format 3", 16) == 0) {
        const uint8_t *at = bytes + APPLICATION_ID_AT;
        const uint32_t id =
            (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
        if (id == RECORDING_APPLICATION_ID) {
            return FILE_RECORDING;
        }
        return id == SCORES_APPLICATION_ID ? FILE_SCORES : FILE_DATABASE;
    }
    return memcmp(bytes, "\xD9\xD5\x05\xF9\x20\xA1\x63\xD7", 8) == 0 ? FILE_DATABASE : FILE_OTHER;
}

static bool is_level(const char *line)
{
    const size_t length = strspn(line, ".Ff#~12/");
    return strchr(BLANKS ";\r\n", line[length]) != NULL && memchr(line, '1', length) != NULL &&
           memchr(line, '2', length) != NULL;
}

static FileKind line_kind(const char *line)
{
    const char *word = line + (*line == '[');
    const size_t length = strspn(word, LETTERS "._");
    const char mark = word[length + strspn(word + length, BLANKS)];
    if (is_level(line)) {
        return FILE_LEVELS;
    }
    if (*line == '[') {
        return strspn(word + strspn(word, BLANKS), LETTERS) > 0 ? FILE_SETTINGS : FILE_OTHER;
    }
    if (length > 0 && (mark == '=' || (mark == ':' && memchr(word, '.', length) != NULL))) {
        return FILE_SETTINGS;
    }
    return length > 0 && mark == ':' ? FILE_LESSON : FILE_OTHER;
}

/* A title may stand above the first line that shows the kind. A web page is ruled out first, as its
 * CSS can look like such a line. */
static FileKind text_kind(const char *text)
{
    FileKind kind = FILE_OTHER;
    int judged = 0;
    for (const char *line = text_start(text);
         *text != '<' && *line != '\0' && judged < LINES_JUDGED && kind == FILE_OTHER;
         line = text_next_line(line)) {
        line += strspn(line, BLANKS);
        kind = line_kind(line);
        judged += strchr("#;\r\n", *line) == NULL;
    }
    return kind;
}

FileKind file_kind_of(const char *path)
{
    uint8_t *bytes = calloc(BYTES_READ + 1, 1);
    FILE *file = bytes != NULL ? file_open(path, "rb") : NULL;
    FileKind kind = FILE_UNREADABLE;
    if (file != NULL) {
        const size_t size = fread(bytes, 1, BYTES_READ, file);
        bool is_checkpoint = false;
        kind = database_kind(bytes);
        if (model_recognise((Embedded){bytes, size}, &is_checkpoint)) {
            kind = is_checkpoint ? FILE_CHECKPOINT : FILE_MODEL;
        } else if (kind == FILE_OTHER && memchr(bytes, 0, size) == NULL) {
            kind = is_script_name(path) ? FILE_SCRIPT : text_kind((const char *)bytes);
        }
        fclose(file);
    }
    free(bytes);
    return kind;
}

const char *file_kind_name(FileKind kind)
{
    static const char *const names[FILE_KIND_COUNT] = {
        [FILE_OTHER] = "a file",
        [FILE_RECORDING] = "a recording",
        [FILE_SCORES] = "a file of high scores",
        [FILE_DATABASE] = "a database",
        [FILE_MODEL] = "a trained model",
        [FILE_CHECKPOINT] = "a checkpoint",
        [FILE_SETTINGS] = "a file of settings or waves",
        [FILE_LESSON] = "a lesson",
        [FILE_LEVELS] = "a file of levels",
        [FILE_SCRIPT] = "a script",
        [FILE_UNREADABLE] = "a file that cannot be read"};
    return names[kind];
}
