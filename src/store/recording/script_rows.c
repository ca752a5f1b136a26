#include "store/recording/script_rows.h"

#include "platform/utf8.h"
#include "settings/scripts.h"

#include <stdlib.h>

/* Each constant is a line: its name, its value as declared, its least and its greatest. */
void script_row_append(sqlite3_str *sql, const Script *script, int64_t tick, int number)
{
    char *text = sqlite3_mprintf("%s", script->text);
    if (text != NULL) {
        utf8_repair(text); /* its comments may be in any encoding */
    }
    sqlite3_str_appendf(sql, "INSERT INTO scripts VALUES(%lld, %d, %Q, %Q, '", (long long)tick,
                        number, script->name, text);
    sqlite3_free(text);
    for (int i = 0; i < script->constant_count; i++) {
        const Constant *constant = &script->constants[i];
        sqlite3_str_appendf(sql, "%q %s %s %s\n", constant->name,
                            number_write(constant->initial).text,
                            number_write(constant->least).text, number_write(constant->most).text);
    }
    sqlite3_str_appendall(sql, "');");
}

static bool read_constants(Script *script, const char *lines)
{
    while (*lines != '\0' && script->constant_count < MAX_CONSTANTS) {
        Constant *constant = &script->constants[script->constant_count++];
        const size_t length = strcspn(lines, " ");
        char *end = NULL;
        snprintf(constant->name, sizeof constant->name, "%.*s", (int)length, lines);
        constant->initial = strtod(lines + length, &end);
        constant->least = strtod(end, &end);
        constant->most = strtod(end, &end);
        if (*end != '\n' || constant_problem(constant) != NULL) {
            return false;
        }
        lines = end + 1;
    }
    return *lines == '\0';
}

static void read_text(sqlite3_stmt *row, int column, char *text, size_t size, bool keeps_lines)
{
    snprintf(text, size, "%s", column_text(row, column));
    script_clean_text(text, keeps_lines);
}

const Script *script_row_read(sqlite3 *database, int64_t tick, int number)
{
    sqlite3_stmt *row = NULL;
    const Script *kept = NULL;
    sqlite3_prepare_v2(database,
                       "SELECT name, text, constants FROM scripts WHERE tick = ? AND number = ?",
                       -1, &row, NULL);
    sqlite3_bind_int64(row, 1, tick);
    sqlite3_bind_int(row, 2, number);
    if (sqlite3_step(row) == SQLITE_ROW) {
        Script script = {.text = column_text(row, 1)};
        script.path = script.name;
        read_text(row, 0, script.name, sizeof script.name, false);
        if (strlen(script.text) <= MAX_SCRIPT_BYTES &&
            read_constants(&script, column_text(row, 2))) {
            script_find_published(&script);
            kept = script_keep(&script, &(Error){0});
        }
    }
    sqlite3_finalize(row);
    return kept;
}

void script_output_bind(sqlite3_stmt *statement, int first, const ScriptOutput *output,
                        bool is_step)
{
    const char *const texts[] = {output->sentence, is_step ? output->printed : "", output->error};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        sqlite3_bind_text(statement, first + i, texts[i][0] != '\0' ? texts[i] : NULL, -1,
                          SQLITE_STATIC);
    }
    for (int i = 0; i < MAX_PUBLISHED; i++) { /* SQLite stores NaN as NULL */
        sqlite3_bind_double(statement, first + COUNT_OF(texts) + i, output->published[i]);
    }
}

void script_output_read(sqlite3_stmt *row, int first, ScriptOutput *output)
{
    read_text(row, first, output->sentence, sizeof output->sentence, false);
    read_text(row, first + 1, output->printed, sizeof output->printed, true);
    read_text(row, first + 2, output->error, sizeof output->error, false);
    for (int i = 0; i < MAX_PUBLISHED; i++) {
        const bool is_given = sqlite3_column_type(row, first + 3 + i) != SQLITE_NULL;
        const double value = sqlite3_column_double(row, first + 3 + i);
        output->published[i] = is_given && fabs(value) < MOST_PUBLISHED ? value : (double)NAN;
    }
}
