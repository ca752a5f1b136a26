/* Random bytes would only test SQLite, so the input is a list of edits to a sound recording: to its
 * cells, its packed scenes, its rows, and last of all to its raw bytes. */
#include "export/csv.h"
#include "export/report/report.h"
#include "export/summary_text.h"
#include "fuzz/fuzzing.h"
#include "settings/layers.h"
#include "settings/scripts.h"
#include "store/recording/format.h"
#include "store/recording/playback.h"
#include "store/recording/recorder.h"
#include "ui/summary/summary.h"

#define PATH "fuzzed.flow"

enum { EDIT_BYTES = 16, MOST_EDITS = 12, TICKS = 30 };

typedef struct Original {
    sqlite3_int64 size;
    unsigned char *bytes;
} Original;

static Original make_original(const char *text)
{
    Settings settings;
    Error error;
    REQUIRE(settings_settle(&settings, &(Layer){LAYER_FILE, "original", NULL, text}, 1, &error));
    Run *run = run_create(&settings, 1, 100, PILOT_BOT, &error);
    while (run_tick(run, (Input){0})->tick < 600) {
    }
    Recorder *recorder = recorder_open(PATH, true, run_frame(run), &error);
    run_command(run, (Command){COMMAND_SET, .setting = {setting_named("dda.gain"), 1}});
    run_command(run, (Command){COMMAND_SET_LEVEL, .level = 8});
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick == TICKS / 2) {
            const Script *script = script_load(EXAMPLE_PREFIX "pid.lua", NULL, &error);
            run_command(run, (Command){COMMAND_SET_SCRIPT, .script = script});
            run_command(run, (Command){COMMAND_SET, .setting = {script_setting(script, 0), 60}});
        }
        REQUIRE(recorder_add(recorder, run_tick(run, (Input){0}), &error));
    }
    REQUIRE(recorder_close(recorder, &error));
    run_destroy(run);
    sqlite3 *database = NULL;
    Original original = {0};
    database_open(PATH, &database);
    original.bytes = sqlite3_serialize(database, "main", &original.size, 0);
    sqlite3_close(database);
    return original;
}

static void bind_value(sqlite3_stmt *statement, const uint8_t *edit)
{
    static const double numbers[] = {0,          -1,          0.5,  7,      1e4,   2147483647,
                                     2147483648, -2147483649, 1e15, 9.3e18, 1e300, INFINITY};
    static const char *const words[] = {"restart",   "set",  "mode",   "level",   "pilot",
                                        "skip_wave", "hurt", "wave",   "boss",    "bayes",
                                        "director",  "on",   "arcade", "weighted"};
    double real = 0;
    int64_t whole = 0;
    memcpy(&real, edit + 8, sizeof real);
    memcpy(&whole, edit + 8, sizeof whole);
    switch (edit[5] % 7) {
    case 0:
        sqlite3_bind_double(statement, 1, real);
        break;
    case 1:
        sqlite3_bind_int64(statement, 1, whole >> edit[6] % 64);
        break;
    case 2:
        sqlite3_bind_double(statement, 1, numbers[edit[6] % COUNT_OF(numbers)]);
        break;
    case 3:
        sqlite3_bind_text(statement, 1, words[edit[6] % COUNT_OF(words)], -1, SQLITE_STATIC);
        break;
    case 4:
        sqlite3_bind_text(statement, 1, (const char *)edit + 8, edit[6] % 9, SQLITE_STATIC);
        break;
    default:
        sqlite3_bind_blob(statement, 1, edit + 8, edit[6] % 9, SQLITE_STATIC);
    }
}

static void apply(sqlite3 *database, const uint8_t *edit)
{
    static const char *const tables[] = {"scenes",   "signals", "events",  "commands",
                                         "settings", "run",     "scripts", "script_output"};
    const char *table = tables[edit[0] % COUNT_OF(tables)];
    sqlite3_stmt *statement = NULL;
    char *sql = sqlite3_mprintf("SELECT * FROM %s", table);
    sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    sqlite3_free(sql);
    const char *key = sqlite3_column_name(statement, 0);
    const char *column = sqlite3_column_name(statement, edit[1] % sqlite3_column_count(statement));
    char *row = sqlite3_mprintf(
        "WHERE %s = (SELECT %s FROM %s LIMIT 1 OFFSET %d %% (SELECT max(1, count(*)) FROM %s))",
        key, key, table, edit[2] + 256 * (edit[3] & 1), table);
    if (edit[4] % 8 < 3) { /* over part of what is there */
        sql = sqlite3_mprintf("UPDATE %s SET %s = CAST(substr(%s, 1, %d) || ?1 || substr(%s, %d + "
                              "length(?1)) AS BLOB) %s",
                              table, column, column, edit[7], column, edit[7] + 1, row);
    } else if (edit[4] % 8 < 7) {
        sql =
            sqlite3_mprintf("UPDATE %s SET %s = ?1 %s", table, column, edit[4] % 8 == 3 ? "" : row);
    } else {
        sql = sqlite3_mprintf("DELETE FROM %s %s", table, row);
    }
    sqlite3_finalize(statement);
    if (sqlite3_prepare_v2(database, sql, -1, &statement, NULL) == SQLITE_OK) {
        bind_value(statement, edit);
        sqlite3_step(statement);
    }
    sqlite3_finalize(statement);
    sqlite3_free(sql);
    sqlite3_free(row);
}

static void write_edited(Original original, const uint8_t *bytes, size_t size)
{
    sqlite3 *database = NULL;
    sqlite3_open(":memory:", &database);
    sqlite3_deserialize(database, "main",
                        memcpy(sqlite3_malloc64((sqlite3_uint64)original.size), original.bytes,
                               (size_t)original.size),
                        original.size, original.size,
                        SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
    for (int edits = 0; size >= EDIT_BYTES && edits < MOST_EDITS; edits++) {
        apply(database, bytes);
        bytes += EDIT_BYTES;
        size -= EDIT_BYTES;
    }
    Original edited = {0};
    edited.bytes = sqlite3_serialize(database, "main", &edited.size, 0);
    if (size == 4) {
        edited.bytes[(bytes[0] | bytes[1] << 8 | bytes[2] << 16) % edited.size] = bytes[3];
    }
    write_file(PATH, edited.bytes, (size_t)edited.size);
    sqlite3_free(edited.bytes);
    sqlite3_close(database);
}

static void use(Track *track, FILE *nowhere, int64_t drawn_tick)
{
    static Summary summary;
    static Timeline timeline;
    Error error;
    const Columns columns = columns_for_csv(track_frame(track));
    for (int tick = 0; !track_is_over(track) && tick < 2 * TICKS; tick++) {
        if (tick == drawn_tick) {
            draw_track(track);
        }
        if (frame_is_step(track_frame(track))) {
            csv_write_row(nowhere, &columns, track_frame(track));
        }
        track_advance(track, (Input){0});
    }
    if (!track->failed && track->source->outline(track->source, &timeline, &error) &&
        source_sum_up(track->source, &summary, &error)) {
        summary_write_json(nowhere, &(const Summary *){&summary}, 1, &error);
        report_write(nowhere, &summary, &(const char *){"name"}, 1);
        summary_open_screen(shared_app(), &summary, 1);
        draw_screen();
        track_seek(track, track->source->last_tick);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) // NOLINT
{
    static Original originals[2];
    static FILE *nowhere;
    if (nowhere == NULL) {
        nowhere = fopen("/dev/null", "w");
        originals[0] = make_original("difficulty.mode = bayes\nbot.name = expert");
        originals[1] = make_original("game.rules = arcade\nwaves.first = 13\nbot.name = expert");
    }
    if (size == 0) {
        return 0;
    }
    write_edited(originals[bytes[0] & 1], bytes + 1, size - 1);
    Error error;
    Track *track = track_create(playback_open(PATH, PACE_STRAIGHT_THROUGH, &error), true, &error);
    REQUIRE(track != NULL || size > 4);
    if (track != NULL) {
        use(track, nowhere, bytes[0] / 2 % TICKS);
    }
    track_destroy(track);
    return 0;
}
