#include "forage/level_list.h"

#include "common/room.h"
#include "platform/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 1023 }; /* before its comment; the largest level takes 271 */

typedef struct Line {
    char text[LONGEST_LINE + 1];
    uint32_t number;
    bool is_last;
} Line;

/* Drops the comment. LF, CRLF and CR all end a line. */
static bool read_line(FILE *stream, Line *line, Error *error)
{
    int length = 0;
    bool in_comment = false;
    int byte = 0;
    line->number++;
    while ((byte = file_next_byte(stream)) != EOF && byte != '\n' && byte != '\r') {
        if (byte == '\0') {
            return error_set(error,
                             "column %d: this is not plain text; if it is UTF-16, save it "
                             "as UTF-8",
                             length + 1);
        }
        in_comment |= byte == ';';
        if (in_comment) {
            continue;
        }
        if (length == LONGEST_LINE) {
            return error_set(error,
                             "column %d: the line is too long for a level, which is at "
                             "most %dx%d tiles",
                             length + 1, MAX_SIDE, MAX_SIDE);
        }
        line->text[length++] = (char)byte;
        /* Files that were joined have a byte-order mark on later lines too. */
        length = length == 3 && memcmp(line->text, "\xEF\xBB\xBF", 3) == 0 ? 0 : length;
    }
    if (byte == '\r' && (byte = file_next_byte(stream)) != '\n') {
        ungetc(byte, stream);
    }
    line->text[length] = '\0';
    line->is_last = byte == EOF;
    return true;
}

static bool append(LevelList *list, const Level *level, uint32_t line)
{
    const size_t cells = (size_t)level_cells(level);
    ListedLevel *items =
        with_room(list->items, &list->item_room, ((size_t)list->count + 1) * sizeof *items);
    list->items = items != NULL ? items : list->items;
    uint8_t *tiles = with_room(list->tiles, &list->tile_room, list->tile_count + cells);
    list->tiles = tiles != NULL ? tiles : list->tiles;
    if (items == NULL || tiles == NULL) {
        return false;
    }
    items[list->count++] =
        (ListedLevel){(uint32_t)list->tile_count, line, level->width, level->height};
    memcpy(tiles + list->tile_count, level->tiles, cells);
    list->tile_count += cells;
    return true;
}

static bool refuse_line(const LevelList *list, const Line *line, Error *error)
{
    const Error cause = *error;
    error_set(error, "%s: line %u, %s", list->name, line->number, cause.message);
    return error_blame_input(error);
}

static bool read_levels(LevelList *list, FILE *stream, Error *error)
{
    for (Line line = {0}; !line.is_last;) {
        Level level;
        if (!read_line(stream, &line, error)) {
            return refuse_line(list, &line, error);
        }
        if (ferror(stream)) {
            error_set(error, "cannot read %s: %s", list->name, strerror(errno));
            return error_blame_input(error);
        }
        if (line.text[strspn(line.text, " \t")] == '\0') {
            continue;
        }
        if (list->count == MAX_LEVELS) {
            error_set(error, "column 1: a file can have at most 1,000,000 levels; split it");
            return refuse_line(list, &line, error);
        }
        if (!level_parse(line.text, &level, error)) {
            return refuse_line(list, &line, error);
        }
        if (!append(list, &level, line.number)) {
            return error_set(error, "out of memory");
        }
    }
    if (list->count == 0) {
        error_set(error, "%s has no levels; a level is a line such as 1.F/#../F~2", list->name);
        return error_blame_input(error);
    }
    return true;
}

bool level_list_read(LevelList *list, const char *path, Error *error)
{
    const bool is_standard = strcmp(path, "-") == 0;
    *list = (LevelList){.name = is_standard ? "standard input" : path};
    FILE *stream = is_standard ? stdin : file_open(path, "rb");
    if (stream == NULL) {
        error_set(error, "cannot read %s: %s", path, strerror(errno));
        return error_blame_input(error);
    }
    const bool read = read_levels(list, stream, error);
    if (!is_standard) {
        fclose(stream);
    }
    return read;
}

void level_list_close(LevelList *list)
{
    free(list->items);
    free(list->tiles);
    *list = (LevelList){0};
}

Level level_list_at(const LevelList *list, int index)
{
    const ListedLevel *item = &list->items[index];
    Level level = {.width = item->width, .height = item->height};
    memcpy(level.tiles, list->tiles + item->offset, (size_t)level_cells(&level));
    return level;
}
