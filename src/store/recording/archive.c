#include "store/recording/archive.h"

#include "platform/files.h"
#include "run/run.h"
#include "settings/layers.h"
#include "settings/scripts.h"
#include "settings/waves_file.h"
#include "store/recording/script_rows.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { READING_PATIENCE_MS = 3000 };

static bool refuse(const Archive *archive, const char *cause, Error *error)
{
    error_set(error, "cannot read the recording '%s': %s", archive->path, cause);
    return error_blame_input(error);
}

bool archive_refuse(const Archive *archive, const char *part, Error *error)
{
    const int code = sqlite3_errcode(archive->database);
    if (code == SQLITE_NOTADB) {
        return refuse(archive, "it is not a Flowstate recording", error);
    }
    if (code == SQLITE_CORRUPT) {
        return refuse(archive, "it is truncated or damaged", error);
    }
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE && code != SQLITE_ERROR) {
        return refuse(archive, database_trouble(archive->database), error);
    }
    refuse(archive, "it is damaged", error);
    return error_append(error, " (%s)",
                        code == SQLITE_ERROR ? sqlite3_errmsg(archive->database) : part);
}

static bool check_identity(Archive *archive, int64_t file_size, Error *error)
{
    int64_t application = 0;
    int64_t page_size = 0;
    if (!database_ask(archive->database, "PRAGMA application_id", 0, &application) ||
        !database_ask(archive->database, "PRAGMA user_version", 0, &archive->version) ||
        !database_ask(archive->database, "PRAGMA page_size", 0, &page_size)) {
        return archive_refuse(archive, "its header", error);
    }
    if (application != RECORDING_APPLICATION_ID || archive->version < 1) {
        return refuse(archive, file_size == 0 ? "it is empty" : "it is not a Flowstate recording",
                      error);
    }
    if (archive->version > RECORDING_VERSION) {
        refuse(archive, "it is from a newer Flowstate", error);
        return error_append(
            error, " (format version %" PRId64 ", and this one reads up to %d); upgrade to open it",
            archive->version, RECORDING_VERSION);
    }
    /* SQLite notices missing pages, but reads the missing part of a last page as zeros. */
    return file_size % page_size == 0 || refuse(archive, "it is truncated", error);
}

static bool read_waves(Archive *archive, Error *error)
{
    sqlite3_stmt *row = NULL;
    const bool read = !archive->settings.rules.waves.enabled ||
                      (sqlite3_prepare_v2(archive->database, "SELECT waves FROM run", -1, &row,
                                          NULL) == SQLITE_OK &&
                       sqlite3_step(row) == SQLITE_ROW &&
                       (archive->waves_text = sqlite3_mprintf("%s", column_text(row, 0))) != NULL &&
                       waves_restore(&archive->settings, archive->waves_text, error));
    sqlite3_finalize(row);
    return read;
}

static bool read_first_script(Archive *archive)
{
    int64_t tick = 0;
    int64_t number = 0;
    archive->any_script = NULL;
    if (archive->version < FIRST_VERSION_WITH_SCRIPTS ||
        !database_ask(archive->database, "SELECT min(tick) FROM scripts", 0, &tick) ||
        !database_ask(archive->database, "SELECT min(number) FROM scripts WHERE tick = ?", tick,
                      &number)) {
        return true;
    }
    archive->any_script = script_row_read(archive->database, tick, (int)number);
    if (archive->any_script != NULL && number == OPENING_SCRIPT) {
        settings_take_script(&archive->settings, archive->any_script);
    }
    return archive->any_script != NULL;
}

int archive_find_mode(const Archive *archive, const char *name)
{
    const int mode = names_find(fs_mode_name, name);
    return mode < 0 && archive->any_script != NULL && name[0] != '\0' ? FS_MODE_CUSTOM : mode;
}

static bool read_setting(Archive *archive, const char *name, const char *value, Error *error)
{
    const Setting *setting = name_begins_with(name, SCRIPT_SECTION)
                                 ? setting_find_in(&archive->settings, name, error)
                                 : setting_named(name);
    if (setting != NULL && setting_is(setting, SAVED_MODE) &&
        archive_find_mode(archive, value) == FS_MODE_CUSTOM) {
        archive->settings.difficulty.mode = FS_MODE_CUSTOM;
        return true;
    }
    return setting == NULL ||
           setting_assign(setting, &archive->settings, number_unambiguous(value).text, error);
}

/* A setting that this release lacks is passed over, and one that the file lacks keeps its default.
 */
static bool read_settings(Archive *archive, Error *error)
{
    archive->settings = settings_defaults();
    sqlite3_stmt *rows = NULL;
    bool valid = read_first_script(archive) &&
                 sqlite3_prepare_v2(archive->database, "SELECT name, value FROM settings", -1,
                                    &rows, NULL) == SQLITE_OK;
    int result = SQLITE_ERROR;
    while (valid && (result = sqlite3_step(rows)) == SQLITE_ROW) {
        valid = read_setting(archive, column_text(rows, 0), column_text(rows, 1), error);
    }
    valid = (valid && result == SQLITE_DONE && read_waves(archive, error) &&
             settings_check(&archive->settings, error)) ||
            archive_refuse(archive, "its settings", error);
    sqlite3_finalize(rows);
    return valid;
}

static bool read_extent(Archive *archive, Error *error)
{
    int64_t seed = 0;
    const bool read =
        database_ask(archive->database, "SELECT seed FROM run", 0, &seed) &&
        database_ask(archive->database, "SELECT min(tick) FROM scenes", 0, &archive->first_tick) &&
        database_ask(archive->database, "SELECT max(tick) FROM scenes", 0, &archive->last_tick);
    archive->seed = (uint64_t)seed;
    return (read && seed >= 0 && archive->first_tick >= 0 &&
            archive->last_tick <= ticks_in(MAX_RUN_SECONDS)) ||
           archive_refuse(archive, "its seed or its ticks", error);
}

bool archive_open(Archive *archive, const char *path, Error *error)
{
    snprintf(archive->path, sizeof archive->path, "%s", path);
    archive->database = NULL;
    archive->waves_text = NULL;
    if (file_size(path) < 0) {
        return refuse(archive, strerror(errno), error);
    }
    if (folder_exists(path) || file_is_pipe_or_device(path)) {
        return refuse(archive,
                      folder_exists(path) ? strerror(EISDIR) : "it is not an ordinary file", error);
    }
    if (database_open(path, &archive->database) != SQLITE_OK) {
        return refuse(archive, database_trouble(archive->database), error);
    }
    /* The file may be anyone's, so nothing in it gets to run. */
    sqlite3_db_config(archive->database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
    sqlite3_db_config(archive->database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
    sqlite3_busy_timeout(archive->database, READING_PATIENCE_MS);
    /* In one transaction, in case the file is still being recorded. Its first read undoes any
     * half-made commit, which may shorten the file. */
    int64_t unused = 0;
    sqlite3_exec(archive->database, "BEGIN", NULL, NULL, NULL);
    const bool is_mended = database_ask(archive->database, "PRAGMA user_version", 0, &unused) ||
                           archive_refuse(archive, "its header", error);
    const bool opened = is_mended && check_identity(archive, file_size(path), error) &&
                        read_settings(archive, error) && read_extent(archive, error);
    sqlite3_exec(archive->database, "COMMIT", NULL, NULL, NULL);
    return opened;
}

void archive_close(Archive *archive)
{
    sqlite3_close(archive->database);
    sqlite3_free(archive->waves_text);
}

bool archive_has_column(const Archive *archive, const char *table, const char *column)
{
    char sql[128];
    snprintf(sql, sizeof sql, "SELECT %s FROM %s", column, table);
    sqlite3_stmt *query = NULL;
    const bool found = sqlite3_prepare_v2(archive->database, sql, -1, &query, NULL) == SQLITE_OK;
    sqlite3_finalize(query);
    return found;
}

bool archive_outline(const Archive *archive, Timeline *timeline, Error *error)
{
    /* A few look-ups by key for each slice, so the time hardly grows with the recording. */
    static const char sql[] =
        "SELECT level, mode,"
        " EXISTS(SELECT 1 FROM events WHERE tick > ?1 AND tick <= ?2 AND kind IN ('death', "
        "'hurt')),"
        " EXISTS(SELECT 1 FROM commands WHERE tick > ?1 AND tick <= ?2 AND kind IN ('mode', "
        "'script'))"
        " FROM signals WHERE tick <= ?2 ORDER BY tick DESC LIMIT 1";
    timeline->script = archive->any_script;
    const int64_t length = archive->last_tick - archive->first_tick;
    sqlite3_stmt *query = NULL;
    bool read = sqlite3_prepare_v2(archive->database, sql, -1, &query, NULL) == SQLITE_OK;
    for (int i = 0; read && i < TIMELINE_SLICES; i++) {
        sqlite3_reset(query);
        sqlite3_bind_int64(query, 1, archive->first_tick + length * i / TIMELINE_SLICES);
        sqlite3_bind_int64(query, 2, archive->first_tick + length * (i + 1) / TIMELINE_SLICES);
        const int mode = sqlite3_step(query) == SQLITE_ROW
                             ? archive_find_mode(archive, column_text(query, 1))
                             : -1;
        read = mode >= 0;
        if (read) {
            timeline->slices[i].level = (float)fmin(fmax(sqlite3_column_double(query, 0), 1), 10);
            timeline->slices[i].mode = (fs_mode)mode;
            timeline->slices[i].death = sqlite3_column_int(query, 2) != 0;
            timeline->slices[i].mode_switch = sqlite3_column_int(query, 3) != 0;
        }
    }
    read = read || archive_refuse(archive, "its signals", error);
    sqlite3_finalize(query);
    return read;
}
