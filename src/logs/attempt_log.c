#include "logs/attempt_log.h"

#include "common/autocorrect.h"
#include "common/names.h"
#include "logs/roster.h"
#include "platform/files.h"
#include "settings/ini_file.h"
#include "settings/number.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <strings.h>

#define LARGEST_DIFFICULTY 1e16

enum { MAX_LOG_MEGABYTES = 2000, MOST_TITLE_ROWS = 20 };

static const char *const column_names[LOG_COLUMN_COUNT] = {"player", "difficulty", "cleared"};

/* The row that has the most of the three names, with any separator. */
typedef struct HeadingSearch {
    AttemptLog *log;
    char separator;
    int rows;
    int most_found;
    const char *repeated; /* a name that it has twice */
} HeadingSearch;

static bool try_headings(void *context, const SheetRow *row, Error *error)
{
    HeadingSearch *search = context;
    int columns[LOG_COLUMN_COUNT] = {-1, -1, -1};
    const char *repeated = NULL;
    int found = 0;
    for (int i = 0; i < row->count; i++) {
        for (LogColumn column = 0; column < LOG_COLUMN_COUNT; column++) {
            if (strcasecmp(row->cells[i], column_names[column]) == 0) {
                repeated = columns[column] >= 0 ? column_names[column] : repeated;
                found += columns[column] < 0;
                columns[column] = i;
            }
        }
    }
    if (found > search->most_found) {
        search->most_found = found;
        search->repeated = repeated;
        search->log->sheet.separator = search->separator;
        search->log->heading_line = row->line;
        search->log->column_count = row->count;
        memcpy(search->log->columns, columns, sizeof columns);
    }
    return (found < LOG_COLUMN_COUNT && ++search->rows <= MOST_TITLE_ROWS) ||
           error_set(error,
                     "the columns player, difficulty and cleared are not named here or above");
}

static bool find_headings(AttemptLog *log, Error *error)
{
    HeadingSearch search = {.log = log};
    for (const char *separator = "\t;,"; *separator != '\0'; separator++) {
        search.separator = *separator;
        search.rows = 0;
        if (sheet_read((Sheet){log->sheet.text, log->sheet.size, *separator}, try_headings, &search,
                       error)) {
            error_set(error, "no row names the columns player, difficulty and cleared");
        }
    }
    for (LogColumn column = 0; search.most_found > 0 && column < LOG_COLUMN_COUNT; column++) {
        if (log->columns[column] < 0) {
            return error_set(
                error,
                "line %" PRId64
                ": there is no column '%s'; a log needs player, difficulty and cleared",
                log->heading_line, column_names[column]);
        }
    }
    return search.most_found > 0 &&
           (search.repeated == NULL ||
            error_set(error, "line %" PRId64 ": two columns are named '%s'", log->heading_line,
                      search.repeated));
}

bool log_has_attempt_in(const AttemptLog *log, const SheetRow *row)
{
    return row->line > log->heading_line &&
           strcasecmp(cell_in(row, log->columns[LOG_CLEARED]), column_names[LOG_CLEARED]) != 0;
}

/* How the difficulties use one mark, a point or a comma. */
typedef struct MarkUse {
    bool is_decimal;       /* in some number, it can be nothing else */
    int64_t doubtful_line; /* the first where it might part thousands; 0 if none */
} MarkUse;

typedef struct Reading {
    AttemptLog *log;
    Buffer attempts;
    Roster roster;
    MarkUse point;
    MarkUse comma;
} Reading;

static bool read_difficulty(Reading *reading, const SheetRow *row, double *difficulty, Error *error)
{
    const char *text = cell_in(row, reading->log->columns[LOG_DIFFICULTY]);
    *difficulty = number_in(text);
    if (!(fabs(*difficulty) <= LARGEST_DIFFICULTY)) {
        error_set(error, "the difficulty '%.40s' is not a number from -1e16 to 1e16", text);
        autocorrect_explain(text, error);
        return false;
    }
    const char *mark = strpbrk(text, ".,");
    if (mark != NULL) {
        MarkUse *use = *mark == '.' ? &reading->point : &reading->comma;
        const bool is_doubtful = number_may_be_thousands(text + (text[0] == '-'), true);
        use->is_decimal |= !is_doubtful;
        use->doubtful_line =
            is_doubtful && use->doubtful_line == 0 ? row->line : use->doubtful_line;
    }
    return true;
}

/* A sheet with semicolons comes from where the comma is decimal. */
static bool check_marks(const Reading *reading, Error *error)
{
    const MarkUse *point = &reading->point;
    const MarkUse *comma = &reading->comma;
    const bool has_points = point->is_decimal || point->doubtful_line > 0;
    const bool has_commas = comma->is_decimal || comma->doubtful_line > 0;
    const bool trusts_commas =
        !has_points && (comma->is_decimal || reading->log->sheet.separator == ';');
    const int64_t line = comma->doubtful_line > 0 && !trusts_commas ? comma->doubtful_line
                         : has_commas                               ? point->doubtful_line
                                                                    : 0;
    return line == 0 ||
           error_set(error,
                     "line %" PRId64
                     ": the mark in this difficulty could be decimal or could part thousands; "
                     "save the column without thousands separators",
                     line);
}

/* The words are in pairs: no, and then yes. Spreadsheets translate TRUE and FALSE. */
static bool read_cleared(const char *text, bool *cleared, Error *error)
{
    static const char *const words[] = {
        "0",     "1",    "false",  "true",       "no",     "yes",  "n",     "y",
        "f",     "t",    "falsch", "wahr",       "faux",   "vrai", "falso", "verdadero",
        "falso", "vero", "falso",  "verdadeiro", "onwaar", "waar"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(text, words[i]) == 0) {
            *cleared = i % 2 == 1;
            return true;
        }
    }
    const double number = number_in(text);
    *cleared = number == 1;
    return number == 0 || number == 1 ||
           error_set(error, "cleared is '%.40s'; expected 1 or 0, true or false, or yes or no",
                     text);
}

static bool take_attempt(void *context, const SheetRow *row, Error *error)
{
    Reading *reading = context;
    AttemptLog *log = reading->log;
    if (!log_has_attempt_in(log, row)) {
        return true;
    }
    if (log->count == MAX_LOG_ROWS) {
        return error_set(error, "a log has at most ten million rows");
    }
    if (row->count > log->column_count) {
        return error_set(
            error, "it has %d cells, and there are %d headings%s", row->count, log->column_count,
            log->sheet.separator == ',' ? "; a cell that holds a comma must be in quotes" : "");
    }
    for (LogColumn column = 0; column < LOG_COLUMN_COUNT; column++) {
        if (cell_in(row, log->columns[column])[0] == '\0') {
            return error_set(error, "its cell for '%s' is empty", column_names[column]);
        }
    }
    LoggedAttempt attempt = {.next = NO_ATTEMPT};
    if (!read_difficulty(reading, row, &attempt.difficulty, error) ||
        !read_cleared(row->cells[log->columns[LOG_CLEARED]], &attempt.cleared, error)) {
        return false;
    }
    Seat *seat = roster_seat(&reading->roster, row->cells[log->columns[LOG_PLAYER]]);
    attempt.is_first = seat != NULL && seat->last_attempt == NO_ATTEMPT;
    if (seat == NULL || !buffer_add(&reading->attempts, &attempt, sizeof attempt)) {
        return error_set(error, "out of memory");
    }
    log->attempts = reading->attempts.bytes;
    if (!attempt.is_first) {
        log->attempts[seat->last_attempt].next = log->count;
    }
    seat->last_attempt = log->count++;
    log->player_count += attempt.is_first;
    log->least = fmin(log->least, attempt.difficulty);
    log->most = fmax(log->most, attempt.difficulty);
    return true;
}

bool log_read(AttemptLog *log, const char *text, size_t size, Error *error)
{
    const char *start = text_start(text);
    *log = (AttemptLog){.least = INFINITY,
                        .most = -(double)INFINITY,
                        .sheet = {start, size - (size_t)(start - text), ','}};
    if (memchr(text, 0, size) != NULL) {
        return error_set(
            error,
            "it is not plain text, and may be UTF-16 or a workbook; save it as CSV, in UTF-8");
    }
    Reading reading = {.log = log};
    const bool read = find_headings(log, error) &&
                      sheet_read(log->sheet, take_attempt, &reading, error) &&
                      check_marks(&reading, error) &&
                      (log->count > 0 || error_set(error, "it has no rows under its headings"));
    roster_close(&reading.roster);
    return read;
}

static bool read_file(FILE *file, Buffer *text, Error *error)
{
    char chunk[16 * 1024];
    for (size_t size = sizeof chunk; size == sizeof chunk;) {
        size = fread(chunk, 1, sizeof chunk, file);
        if (ferror(file)) {
            return error_set(error, "%s", strerror(errno));
        }
        if ((text->size + size) / 1000000 >= MAX_LOG_MEGABYTES) {
            return error_set(error, "it is over the limit of %d MB", MAX_LOG_MEGABYTES);
        }
        if (!buffer_add(text, chunk, size)) {
            return error_set(error, "out of memory");
        }
        size = memchr(chunk, 0, size) != NULL ? 0 : size; /* no text, so no need to read on */
    }
    return buffer_add(text, "", 1) || error_set(error, "out of memory");
}

bool log_load(AttemptLog *log, const char *path, Error *error)
{
    *log = (AttemptLog){0};
    const bool is_standard = strcmp(path, "-") == 0;
    FILE *file = is_standard ? stdin : file_open(path, "rb");
    Buffer text = {0};
    const bool read =
        (file != NULL ? read_file(file, &text, error) : error_set(error, "%s", strerror(errno))) &&
        text.bytes != NULL && log_read(log, text.bytes, text.size - 1, error);
    log->file_text = text.bytes;
    if (file != NULL && !is_standard) {
        fclose(file);
    }
    return read || error_locate(error, "cannot read the log '%s'", path);
}

void log_close(AttemptLog *log)
{
    free(log->attempts);
    free(log->file_text);
}
