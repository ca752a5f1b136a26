#include "store/recording/format.h"

#include "platform/files.h"

#include <string.h>

const char *event_word(int kind)
{
    static const char *const words[] = {[EVENT_SHOT] = "shot",
                                        [EVENT_HIT] = "hit",
                                        [EVENT_MISS] = "miss",
                                        [EVENT_KILL] = "kill",
                                        [EVENT_DEATH] = "death",
                                        [EVENT_GRAZE] = "graze",
                                        [EVENT_PLATE] = "plate",
                                        [EVENT_ALLY_KILL] = "ally_kill",
                                        [EVENT_HURT] = "hurt",
                                        [EVENT_LIFE_LOST] = "life_lost",
                                        [EVENT_CRASH] = "crash",
                                        [EVENT_SIGNAL] = "signal",
                                        [EVENT_ENEMY_SHOT] = "enemy_shot",
                                        [EVENT_DASH] = "dash",
                                        [EVENT_BLAST] = "blast",
                                        [EVENT_DROP] = "drop",
                                        [EVENT_HEAL] = "heal",
                                        [EVENT_POWER_UP] = "power_up",
                                        [EVENT_COMBO] = "combo",
                                        [EVENT_ALLY] = "ally",
                                        [EVENT_WAVE] = "wave",
                                        [EVENT_BOSS] = "boss",
                                        [EVENT_BOSS_DOWN] = "boss_down",
                                        [EVENT_WAVE_CLEAR] = "wave_clear",
                                        [EVENT_WON] = "won",
                                        [EVENT_LOST] = "lost",
                                        [EVENT_LIFE_GAINED] = "life_gained",
                                        [EVENT_CAMPED] = "camped",
                                        [EVENT_SWARM_KILL] = "swarm_kill",
                                        [EVENT_BURST] = "burst",
                                        [EVENT_PULSE] = "pulse",
                                        [EVENT_ARC] = "arc",
                                        [EVENT_DODGE] = "dodge",
                                        [EVENT_SHIELD] = "shield",
                                        [EVENT_LAST_STAND] = "last_stand",
                                        [EVENT_SURGE] = "surge",
                                        [EVENT_ARRIVAL] = "arrival",
                                        [EVENT_PHASE] = "phase",
                                        [EVENT_OFFER] = "offer",
                                        [EVENT_UPGRADE] = "upgrade",
                                        NULL};
    return words[kind];
}

const char *command_word(int kind)
{
    static const char *const words[COMMAND_KIND_COUNT + 1] = {
        [COMMAND_SET_MODE] = "mode",       [COMMAND_HAND_OVER] = "pilot",
        [COMMAND_RESTART] = "restart",     [COMMAND_SET_LEVEL] = "level",
        [COMMAND_SKIP_WAVE] = "skip_wave", [COMMAND_SET] = "set",
        [COMMAND_SET_SCRIPT] = "script"};
    return words[kind];
}

int database_open(const char *path, sqlite3 **database)
{
    /* A whole path cannot be taken for ":memory:" or a "file:" address. */
    char whole[PATH_SIZE];
    if (!path_resolve(path, whole)) {
        snprintf(whole, sizeof whole, "%s%s", path_is_separator(path[0]) ? "" : "./", path);
    }
    /* Even a reader asks to write, which it needs to undo a commit that a crash cut short. SQLite
     * settles for reading where that is all that is allowed. */
    return sqlite3_open_v2(whole, database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
}

const char *database_trouble(sqlite3 *database)
{
    const int code = sqlite3_errcode(database);
    int system_code = sqlite3_system_errno(database);
    if (code == SQLITE_IOERR && system_code == 0) { /* as after a commit */
        sqlite3_file_control(database, "main", SQLITE_FCNTL_LAST_ERRNO, &system_code);
    }
    switch (sqlite3_extended_errcode(database)) {
    case SQLITE_READONLY_ROLLBACK:
    case SQLITE_IOERR_DELETE:
        return "a crash left a -journal file beside it, and mending it needs the right to write; "
               "copy both files to a folder of yours, and open it there";
    case SQLITE_READONLY_DIRECTORY:
        return "its folder is read-only, and a journal has to be written there";
    case SQLITE_READONLY:
        return "it is read-only";
    case SQLITE_BUSY:
        return "another program has locked it";
    default:
        break;
    }
    const bool from_system = (code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && system_code != 0;
    return from_system ? system_error_text(system_code) : sqlite3_errmsg(database);
}

bool database_ask(sqlite3 *database, const char *sql, int64_t parameter, int64_t *answer)
{
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(database, sql, -1, &statement, NULL) != SQLITE_OK) {
        return false;
    }
    if (sqlite3_bind_parameter_count(statement) > 0) {
        sqlite3_bind_int64(statement, 1, parameter);
    }
    const bool answered = sqlite3_step(statement) == SQLITE_ROW &&
                          sqlite3_column_type(statement, 0) == SQLITE_INTEGER;
    *answer = answered ? sqlite3_column_int64(statement, 0) : 0;
    sqlite3_finalize(statement);
    return answered;
}

const char *column_text(sqlite3_stmt *statement, int column)
{
    const unsigned char *text = sqlite3_column_text(statement, column);
    return text != NULL ? (const char *)text : "";
}
