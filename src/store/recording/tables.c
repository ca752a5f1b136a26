#include "store/recording/tables.h"

#include "platform/utf8.h"
#include "settings/waves_file.h"

#include "settings/table.h"
#include "store/recording/script_rows.h"

enum { PATIENCE_MS = 700 }; /* with a reader; our own are done in far less */

/* A rollback journal rather than a write-ahead log, so that the file is whole by itself between
 * commits. Pages are written only in a commit; the cache holds a backlog's worth. */
static const char options[] =
    "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_spill = OFF;"
    "PRAGMA cache_size = -1200";

static const char fixed_tables[] =
    "CREATE TABLE run(seed INTEGER, program TEXT, waves TEXT);"
    "CREATE TABLE settings(name TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID;"
    "CREATE TABLE events(tick INTEGER, number INTEGER, time REAL, kind TEXT, x REAL, y REAL,"
    " direction_x REAL, direction_y REAL, enemy INTEGER, reaction_s REAL, points INTEGER,"
    " age_s REAL, margin REAL, harm REAL, size INTEGER, subject INTEGER,"
    " PRIMARY KEY(tick, number)) WITHOUT ROWID;"
    "CREATE TABLE commands(tick INTEGER, number INTEGER, time REAL, kind TEXT, value TEXT,"
    " PRIMARY KEY(tick, number)) WITHOUT ROWID;"
    "CREATE TABLE scenes(tick INTEGER PRIMARY KEY, packed BLOB, arcade BLOB);" SCRIPT_TABLES;

bool tables_plan(Tables *tables, const Frame *opening)
{
    static const char *const types[] = {
        [COLUMN_REAL] = "REAL",  [COLUMN_WHOLE] = "INTEGER", [COLUMN_WORD] = "TEXT",
        [COLUMN_STATE] = "TEXT", [COLUMN_BELIEF] = "REAL",   [COLUMN_POSTERIOR] = "BLOB",
        [COLUMN_OWN] = "",       [COLUMN_MODE] = "TEXT"};
    *tables = (Tables){0};
    const Columns all = columns_of(opening);
    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendf(sql, "%s PRAGMA application_id = %d; PRAGMA user_version = %d;",
                        fixed_tables, RECORDING_APPLICATION_ID, RECORDING_VERSION);
    char waves[MAX_WAVES_KILOBYTES * 1024];
    snprintf(waves, sizeof waves, "%s", opening->settings->waves_text);
    utf8_repair(waves); /* its comments may be in any encoding */
    sqlite3_str_appendf(sql, "INSERT INTO run VALUES(%lld, %Q, %Q);", (long long)opening->seed,
                        "flowstate " FLOWSTATE_VERSION, waves);
    const Setting *setting = NULL;
    for (int i = 0; (setting = setting_in(opening->settings, i)) != NULL; i++) {
        sqlite3_str_appendf(sql, "INSERT INTO settings VALUES(%Q, %Q);", setting->name,
                            setting_is(setting, SAVED_MODE)
                                ? frame_mode_name(opening)
                                : setting_text(setting, opening->settings).text);
    }
    if (opening->settings->script != NULL) {
        script_row_append(sql, opening->settings->script, opening->tick, OPENING_SCRIPT);
    }
    sqlite3_str_appendall(sql, "CREATE TABLE signals(tick INTEGER PRIMARY KEY, time REAL");
    for (const Column *column = all.items; column < all.items + all.count; column++) {
        if (!column->is_missing) {
            tables->columns.items[tables->columns.count++] = *column;
            sqlite3_str_appendf(sql, ", %s %s", column->name, types[column->type]);
        }
    }
    sqlite3_str_appendall(sql, ")");
    tables->creation = sqlite3_str_finish(sql);
    return tables->creation != NULL;
}

static bool execute(const Tables *tables, const char *sql)
{
    return sqlite3_exec(tables->database, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static bool prepare_inserts(Tables *tables)
{
    const struct {
        const char *table;
        int columns;
    } shapes[INSERT_COUNT] = {
        [INSERT_SIGNALS] = {"signals", 2 + tables->columns.count},
        [INSERT_EVENT] = {"events", 16},
        [INSERT_COMMAND] = {"commands", 5},
        [INSERT_SCENE] = {"scenes", 3},
        [INSERT_SCRIPT_OUTPUT] = {"script_output", 2 + SCRIPT_OUTPUT_COLUMN_COUNT}};
    for (int i = 0; i < INSERT_COUNT && tables->inserts[i] == NULL; i++) {
        sqlite3_str *sql = sqlite3_str_new(tables->database);
        sqlite3_str_appendf(sql, "INSERT INTO %s VALUES(?", shapes[i].table);
        for (int column = 1; column < shapes[i].columns; column++) {
            sqlite3_str_appendall(sql, ",?");
        }
        sqlite3_str_appendall(sql, ")");
        const int result = sqlite3_prepare_v2(tables->database, sqlite3_str_value(sql), -1,
                                              &tables->inserts[i], NULL);
        sqlite3_free(sqlite3_str_finish(sql));
        if (result != SQLITE_OK) {
            return false;
        }
    }
    return true;
}

/* Every table's first column is the tick. */
static bool insert(sqlite3_stmt *statement, const StoredFrame *frame)
{
    sqlite3_bind_int64(statement, 1, frame->tick);
    sqlite3_step(statement);
    return sqlite3_reset(statement) == SQLITE_OK;
}

static void bind_cell(sqlite3_stmt *statement, int place, Cell cell)
{
    if (cell.type == CELL_REAL) {
        sqlite3_bind_double(statement, place, cell.real);
    } else if (cell.type == CELL_WHOLE) {
        sqlite3_bind_int64(statement, place, cell.whole);
    } else if (cell.type == CELL_WORD) {
        sqlite3_bind_text(statement, place, cell.word, -1, SQLITE_STATIC);
    } else if (cell.type == CELL_BYTES) {
        sqlite3_bind_blob(statement, place, cell.bytes, FS_POSTERIOR_POINTS, SQLITE_STATIC);
    } else {
        sqlite3_bind_null(statement, place);
    }
}

static bool add_signals(const Tables *tables, const StoredFrame *frame)
{
    sqlite3_stmt *statement = tables->inserts[INSERT_SIGNALS];
    sqlite3_bind_double(statement, 2, (double)frame->tick / TICKS_PER_SECOND);
    for (int i = 0; i < tables->columns.count; i++) {
        bind_cell(statement, 3 + i, row_cell(frame->row, &tables->columns.items[i]));
    }
    return insert(statement, frame);
}

/* Events and commands both go on with their number in the tick, the time and their kind. */
static void bind_happening(sqlite3_stmt *statement, const StoredFrame *frame, int number,
                           const char *kind)
{
    sqlite3_bind_int(statement, 2, number);
    sqlite3_bind_double(statement, 3, (double)frame->tick / TICKS_PER_SECOND);
    sqlite3_bind_text(statement, 4, kind, -1, SQLITE_STATIC);
}

static bool add_event(sqlite3_stmt *statement, const StoredFrame *frame, int number)
{
    const Event *event = &frame->events[number];
    bind_happening(statement, frame, number, event_word((int)event->kind));
    sqlite3_bind_double(statement, 5, (double)event->position.x);
    sqlite3_bind_double(statement, 6, (double)event->position.y);
    sqlite3_bind_double(statement, 7, (double)event->direction.x);
    sqlite3_bind_double(statement, 8, (double)event->direction.y);
    sqlite3_bind_int64(statement, 9, event->enemy_id);
    sqlite3_bind_double(statement, 10, (double)event->reaction_s);
    sqlite3_bind_int(statement, 11, event->points);
    sqlite3_bind_double(statement, 12, (double)event->age_s);
    sqlite3_bind_double(statement, 13, (double)event->margin);
    sqlite3_bind_double(statement, 14, (double)event->harm);
    sqlite3_bind_int(statement, 15, event->size);
    sqlite3_bind_int(statement, 16, event->subject);
    return insert(statement, frame);
}

static bool add_command(sqlite3_stmt *statement, const StoredFrame *frame, int number)
{
    const StoredCommand *command = &frame->commands[number];
    bind_happening(statement, frame, number, command_word((int)command->kind));
    sqlite3_bind_text(statement, 5, command->value[0] != '\0' ? command->value : NULL, -1,
                      SQLITE_STATIC);
    return insert(statement, frame);
}

static bool add_script(const Tables *tables, const StoredFrame *frame, int number)
{
    sqlite3_str *sql = sqlite3_str_new(tables->database);
    script_row_append(sql, frame->commands[number].script, frame->tick, number);
    char *text = sqlite3_str_finish(sql);
    const bool is_added = text != NULL && execute(tables, text);
    sqlite3_free(text);
    return is_added;
}

static bool add_script_output(sqlite3_stmt *statement, const StoredFrame *frame)
{
    sqlite3_bind_double(statement, 2, (double)frame->tick / TICKS_PER_SECOND);
    script_output_bind(statement, 3, frame->script_output, frame->tick % TICKS_PER_STEP == 0);
    return insert(statement, frame);
}

static bool add_scene(sqlite3_stmt *statement, const StoredFrame *frame)
{
    sqlite3_bind_blob(statement, 2, frame->scene, frame->scene_size, SQLITE_STATIC);
    if (frame->arcade_size > 0) {
        sqlite3_bind_blob(statement, 3, frame->arcade, frame->arcade_size, SQLITE_STATIC);
    }
    return insert(statement, frame);
}

/* It stops at the first failure, since any later call would clear SQLite's account of it. */
static bool add_backlog(const Tables *tables, const Backlog *backlog)
{
    bool added = true;
    for (size_t offset = 0; added && offset < backlog->size;) {
        const StoredFrame frame = backlog_next(backlog, &offset);
        added = frame.row == NULL || add_signals(tables, &frame);
        for (int i = 0; added && i < frame.event_count; i++) {
            added = add_event(tables->inserts[INSERT_EVENT], &frame, i);
        }
        for (int i = 0; added && i < frame.command_count; i++) {
            added = add_command(tables->inserts[INSERT_COMMAND], &frame, i) &&
                    (frame.commands[i].script == NULL || add_script(tables, &frame, i));
        }
        added = added && (frame.script_output == NULL ||
                          add_script_output(tables->inserts[INSERT_SCRIPT_OUTPUT], &frame));
        added = added && add_scene(tables->inserts[INSERT_SCENE], &frame);
    }
    return added;
}

static bool open_database(Tables *tables, const char *path)
{
    return database_open(path, &tables->database) == SQLITE_OK &&
           sqlite3_busy_timeout(tables->database, PATIENCE_MS) == SQLITE_OK &&
           execute(tables, options);
}

Written tables_write(Tables *tables, const char *path, const Backlog *backlog, Error *error)
{
    if ((tables->database != NULL || open_database(tables, path)) &&
        execute(tables, "BEGIN IMMEDIATE") &&
        (tables->creation == NULL || execute(tables, tables->creation)) &&
        prepare_inserts(tables) && add_backlog(tables, backlog) && execute(tables, "COMMIT")) {
        sqlite3_free(tables->creation);
        tables->creation = NULL;
        return WRITTEN;
    }
    const int code = sqlite3_extended_errcode(tables->database);
    error_set(error, "%s", database_trouble(tables->database));
    tables_close(tables); /* which undoes what was begun */
    return code == SQLITE_BUSY || code == SQLITE_READONLY_DBMOVED ? WRITE_BLOCKED : WRITE_FAILED;
}

void tables_close(Tables *tables)
{
    for (int i = 0; i < INSERT_COUNT; i++) {
        sqlite3_finalize(tables->inserts[i]);
        tables->inserts[i] = NULL;
    }
    sqlite3_close(tables->database);
    tables->database = NULL;
}

void tables_free(Tables *tables)
{
    tables_close(tables);
    sqlite3_free(tables->creation);
}
