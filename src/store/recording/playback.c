/* Each table is read in order of tick by its own cursor, and the cursors' rows are joined into
 * frames. */
#include "store/recording/playback.h"

#include "store/recording/arcade_bytes.h"
#include "store/recording/archive.h"

#include "settings/retired.h"
#include "settings/scripts.h"
#include "settings/table.h"
#include "store/recording/script_rows.h"

#include <stdlib.h>
#include <string.h>

#define NO_MORE INT64_MAX
#define FARTHEST_EVENT 1e4 /* a projectile can end its last tick well outside the arena */

enum { EFFECT_TICKS = 90 }; /* no effect lasts longer */

typedef enum Table {
    TABLE_SIGNALS,
    TABLE_EVENTS,
    TABLE_COMMANDS,
    TABLE_SCENES,
    TABLE_SCRIPT_OUTPUT,
    TABLE_COUNT
} Table;

/* An outline is what plots and summaries need: some signals, the kills and deaths, and no scenes.
 */
typedef enum Detail { DETAIL_FULL, DETAIL_OUTLINE, DETAIL_COUNT } Detail;

typedef struct Playback {
    Source source;
    Archive archive;
    Pace pace;
    Columns columns;
    char missing_signals[MAX_COLUMNS * (sizeof(((Column *)NULL)->name) + 2)];
    sqlite3_stmt *cursors[DETAIL_COUNT][TABLE_COUNT];
    Detail detail;
    bool cursors_open;
    bool lacks_rank;
    bool lacks_evidence;
    bool lacks_cleared;
    int64_t next_tick[TABLE_COUNT]; /* of the row that each cursor is on */
    Command commands[MAX_COMMANDS];
    Settings settings; /* the archive's, as commands have changed them */
    Frame frame;
    Row row;
    ScriptOutput script_output;
    bool scene_is_known;
    Scene scenes[2]; /* by the tick's parity, so that the one before is at hand */
    SceneMemory scene_memory;
    EventList events;
    Enemy enemies[2][MAX_ENEMIES];
    Projectile projectiles[2][MAX_PROJECTILES];
    Hazard hazards[MAX_HAZARDS];
    Pickup pickups[MAX_PICKUPS];
} Playback;

static bool is_read(const Column *column, Detail detail)
{
    return !column->is_missing && (detail == DETAIL_FULL || column->in_outline);
}

static void note_missing(Playback *playback, const char *name)
{
    const size_t used = strlen(playback->missing_signals);
    snprintf(playback->missing_signals + used, sizeof playback->missing_signals - used, " %s ",
             name);
}

/* An older release, or the user, may have left columns out. The mode and the level must be there,
 * since nothing could be shown without them. */
static void find_columns(Playback *playback)
{
    Frame *frame = &playback->frame;
    const Columns all = columns_of(frame);
    for (const Column *column = all.items; column < all.items + all.count; column++) {
        const bool is_needed =
            strcmp(column->name, "mode") == 0 || strcmp(column->name, "level") == 0;
        if (!is_needed && !archive_has_column(&playback->archive, "signals", column->name)) {
            note_missing(playback, column->name);
        }
    }
    frame->missing_signals = playback->missing_signals;
    if (frame_lacks_signal(frame, "flow_state")) {
        note_missing(playback, "evidence"); /* or there would seem to be a state to show */
    }
    playback->columns = columns_of(frame);
}

/* Each that is missing reads as 0. */
static void list_event_columns(const Archive *archive, char *list, size_t size)
{
    static const char *const names[] = {"x",      "y",          "direction_x", "direction_y",
                                        "enemy",  "reaction_s", "points",      "age_s",
                                        "margin", "harm",       "size",        "subject"};
    snprintf(list, size, ", kind");
    for (int i = 0; i < COUNT_OF(names); i++) {
        snprintf(list + strlen(list), size - strlen(list), ", %s",
                 archive_has_column(archive, "events", names[i]) ? names[i] : "0");
    }
}

static bool prepare_cursors(Playback *playback, Detail detail)
{
    char signals[2048] = "";
    for (int i = 0; i < playback->columns.count; i++) {
        const Column *column = &playback->columns.items[i];
        if (is_read(column, detail)) {
            snprintf(signals + strlen(signals), sizeof signals - strlen(signals), ", %s",
                     column->name);
        }
    }
    char events[160];
    list_event_columns(&playback->archive, events, sizeof events);
    const bool full = detail == DETAIL_FULL;
    const bool has_script = playback->archive.any_script != NULL;
    const char *const parts[TABLE_COUNT][3] = {
        [TABLE_SIGNALS] = {signals, "signals", "ORDER BY tick"},
        [TABLE_EVENTS] = {events, "events",
                          full ? "ORDER BY tick, number"
                               : "AND kind NOT IN ('shot', 'hit', 'miss') ORDER BY tick, number"},
        [TABLE_COMMANDS] = {", kind, value, number", "commands", "ORDER BY tick, number"},
        [TABLE_SCENES] = {playback->settings.rules.waves.enabled ? ", packed, arcade" : ", packed",
                          "scenes", full ? "ORDER BY tick" : "LIMIT 0"},
        [TABLE_SCRIPT_OUTPUT] = {has_script ? ", " SCRIPT_OUTPUT_COLUMNS : "",
                                 has_script ? "script_output" : "scenes",
                                 has_script ? "ORDER BY tick" : "LIMIT 0"},
    };
    bool prepared = true;
    for (Table table = 0; prepared && table < TABLE_COUNT; table++) {
        char sql[sizeof signals + 256];
        snprintf(sql, sizeof sql, "SELECT tick%s FROM %s WHERE tick > ? %s", parts[table][0],
                 parts[table][1], parts[table][2]);
        prepared = sqlite3_prepare_v2(playback->archive.database, sql, -1,
                                      &playback->cursors[detail][table], NULL) == SQLITE_OK;
    }
    return prepared;
}

static sqlite3_stmt *cursor_of(const Playback *playback, Table table)
{
    return playback->cursors[playback->detail][table];
}

static bool step_cursor(Playback *playback, Table table)
{
    const int result = sqlite3_step(cursor_of(playback, table));
    playback->next_tick[table] =
        result == SQLITE_ROW ? sqlite3_column_int64(cursor_of(playback, table), 0) : NO_MORE;
    return result == SQLITE_ROW || result == SQLITE_DONE;
}

static void close_cursors(Playback *playback)
{
    for (Table table = 0; table < TABLE_COUNT; table++) {
        sqlite3_reset(cursor_of(playback, table));
    }
    playback->cursors_open = false;
}

static bool open_cursors(Playback *playback)
{
    for (Table table = 0; !playback->cursors_open && table < TABLE_COUNT; table++) {
        sqlite3_bind_int64(cursor_of(playback, table), 1, playback->frame.tick);
        if (!step_cursor(playback, table)) {
            return false;
        }
    }
    playback->cursors_open = true;
    return true;
}

static Cell cell_at(sqlite3_stmt *cursor, int column)
{
    switch (sqlite3_column_type(cursor, column)) {
    case SQLITE_NULL:
        return (Cell){.type = CELL_EMPTY};
    case SQLITE_INTEGER:
    case SQLITE_FLOAT:
        return (Cell){CELL_REAL, .real = sqlite3_column_double(cursor, column)};
    case SQLITE_BLOB:
        if (sqlite3_column_bytes(cursor, column) == FS_POSTERIOR_POINTS) {
            return (Cell){CELL_BYTES, .bytes = sqlite3_column_blob(cursor, column)};
        }
        return (Cell){CELL_WORD, .word = ""}; /* which no column takes */
    default:
        return (Cell){CELL_WORD, .word = column_text(cursor, column)};
    }
}

static bool read_signals(Playback *playback, sqlite3_stmt *cursor)
{
    Row *row = &playback->row;
    int index = 0;
    row->totals = playback->frame.totals; /* as the events count them, for any that is missing */
    for (const Column *column = playback->columns.items;
         column < playback->columns.items + playback->columns.count; column++) {
        if (!is_read(column, playback->detail)) {
            continue;
        }
        if (!row_put(row, column, cell_at(cursor, ++index))) {
            return false;
        }
    }
    Frame *frame = &playback->frame;
    if (playback->lacks_evidence) {
        row->signals.evidence = row->has_state ? FS_EVIDENCE_LIVE : FS_EVIDENCE_NONE;
    }
    if (playback->lacks_rank) {
        row->signals.rank = fs_rank_at(&playback->settings.difficulty, row->signals.level);
    }
    frame->totals = row->totals;
    frame->attempt = (int32_t)row->attempt;
    frame->totals.landed =
        playback->settings.rules.waves.enabled ? row->totals.hurts : row->totals.deaths;
    if (playback->lacks_cleared) {
        frame->totals.cleared = row->totals.kills; /* there were no packs */
    }
    frame->bot = row->bot;
    frame->pilot = row->bot == BOT_NONE ? PILOT_PERSON : PILOT_BOT;
    playback->settings.difficulty.mode = row->signals.mode;
    frame->script_output = NULL; /* until this tick's is read */
    return true;
}

static bool read_script_output(Playback *playback, sqlite3_stmt *cursor)
{
    script_output_read(cursor, 1, &playback->script_output);
    playback->frame.script_output = &playback->script_output;
    return playback->settings.script != NULL;
}

static bool read_number(sqlite3_stmt *cursor, int column, double largest, float *number)
{
    const double value = sqlite3_column_double(cursor, column);
    const bool fits = fabs(value) <= largest;
    *number = fits ? (float)value : 0;
    return fits;
}

static bool read_event(Playback *playback, sqlite3_stmt *cursor)
{
    const int kind = names_find(event_word, column_text(cursor, 1));
    Event event = {.kind = (EventKind)kind,
                   .enemy_id = (uint32_t)sqlite3_column_int64(cursor, 6),
                   .points = sqlite3_column_int(cursor, 8),
                   .size = (uint16_t)clamp((float)sqlite3_column_int(cursor, 12), 0, 1000),
                   .subject = (uint16_t)sqlite3_column_int(cursor, 13)};
    if (kind < 0 || playback->events.count == MAX_EVENTS ||
        event.subject >= (kind == EVENT_UPGRADE ? (int)UPGRADE_COUNT : (int)MAX_KINDS) ||
        !read_number(cursor, 2, FARTHEST_EVENT, &event.position.x) ||
        !read_number(cursor, 3, FARTHEST_EVENT, &event.position.y) ||
        !read_number(cursor, 4, 2, &event.direction.x) ||
        !read_number(cursor, 5, 2, &event.direction.y) ||
        !read_number(cursor, 7, 1e8, &event.reaction_s) ||
        !read_number(cursor, 9, 1e8, &event.age_s) || !read_number(cursor, 10, 1, &event.margin) ||
        !read_number(cursor, 11, 1e12, &event.harm)) {
        return false;
    }
    events_add(&playback->events, event);
    totals_count(&playback->frame.totals, &event);
    return true;
}

/* "name=value". False if it is not one. The setting is NULL if it is retired, or was a constant of
 * a script that had been replaced when the recording began. */
static bool apply_setting(Playback *playback, const char *text, const Setting **setting)
{
    char name[64];
    const int length = (int)strcspn(text, "=");
    snprintf(name, sizeof name, "%.*s", length, text);
    Error unreported;
    *setting = setting_find_in(&playback->settings, name, &unreported);
    const bool is_applied = *setting != NULL && text[length] == '=' &&
                            setting_is(*setting, SETTING_LIVE) &&
                            setting_assign(*setting, &playback->settings,
                                           number_unambiguous(text + length + 1).text, &unreported);
    *setting = is_applied ? *setting : NULL;
    return is_applied || setting_is_retired(name) || name_begins_with(name, SCRIPT_SECTION);
}

/* Of a command's row. */
static bool apply_script(Playback *playback, sqlite3_stmt *row)
{
    const Script *script = script_row_read(playback->archive.database, sqlite3_column_int64(row, 0),
                                           sqlite3_column_int(row, 3));
    if (script != NULL) {
        settings_take_script(&playback->settings, script);
    }
    return script != NULL;
}

/* Makes the settings what they were just before a tick. */
static bool restore_settings(Playback *playback, int64_t tick)
{
    playback->settings = playback->archive.settings;
    playback->frame.assists = 0;
    sqlite3_stmt *rows = NULL;
    bool read = sqlite3_prepare_v2(playback->archive.database,
                                   "SELECT tick, kind, value, number FROM commands WHERE tick < ? "
                                   "AND kind IN ('set', 'script') ORDER BY tick, number",
                                   -1, &rows, NULL) == SQLITE_OK;
    sqlite3_bind_int64(rows, 1, tick);
    while (read && sqlite3_step(rows) == SQLITE_ROW) {
        const Setting *unused = NULL;
        read = strcmp(column_text(rows, 1), command_word(COMMAND_SET)) == 0
                   ? apply_setting(playback, column_text(rows, 2), &unused)
                   : apply_script(playback, rows);
    }
    sqlite3_finalize(rows);
    return read;
}

/* A command with no value, as in older files, takes it from the signals of its tick. */
static bool read_command(Playback *playback, sqlite3_stmt *cursor)
{
    Frame *frame = &playback->frame;
    const int kind = names_find(command_word, column_text(cursor, 1));
    if (kind < 0 || frame->commands.count == MAX_COMMANDS) {
        return false;
    }
    const char *value = column_text(cursor, 2);
    Command command = {.kind = (CommandKind)kind};
    if (kind == COMMAND_SET_MODE) {
        const int mode = archive_find_mode(&playback->archive, value);
        command.mode = mode >= 0 ? (fs_mode)mode : frame->signals->mode;
    } else if (kind == COMMAND_HAND_OVER) {
        const Pilot named = strcmp(value, player_name(BOT_NONE)) == 0 ? PILOT_PERSON : PILOT_BOT;
        command.pilot = value[0] != '\0' ? named : frame->pilot;
    } else if (kind == COMMAND_SET_LEVEL) {
        Error unreported; /* older files leave it to the signals */
        if (!number_read(value, (Range){1, 10, false}, &command.level, &unreported)) {
            command.level = frame->signals->level;
        }
    } else if (kind == COMMAND_SET) {
        const bool applied = apply_setting(playback, value, &command.setting.row);
        if (!applied || command.setting.row == NULL) {
            return applied;
        }
        command.setting.value = setting_get(command.setting.row, &playback->settings);
    } else if (kind == COMMAND_SET_SCRIPT) {
        if (!apply_script(playback, cursor)) {
            return false;
        }
        command.script = playback->settings.script;
    }
    frame->assists |= (AssistSet)(kind == COMMAND_SKIP_WAVE && frame->scene != NULL &&
                                  frame->scene->status.period <= PERIOD_FIGHT)
                      << ASSIST_SKIP_WAVE;
    playback->commands[frame->commands.count++] = command;
    return true;
}

static bool read_scene(Playback *playback, sqlite3_stmt *cursor)
{
    Frame *frame = &playback->frame;
    Scene *scene = &playback->scenes[frame->tick % 2];
    const Scene *before = playback->scene_is_known ? &playback->scenes[1 - frame->tick % 2] : NULL;
    const uint8_t *bytes = sqlite3_column_blob(cursor, 1);
    frame->scene = scene;
    playback->scene_is_known =
        scene_unpack(bytes, sqlite3_column_bytes(cursor, 1), frame, before, scene, &frame->input);
    if (playback->scene_is_known && playback->settings.rules.waves.enabled) {
        bytes = sqlite3_column_blob(cursor, 2);
        const int size = sqlite3_column_bytes(cursor, 2);
        playback->scene_is_known =
            playback->archive.version < FIRST_VERSION_WITH_CROWDS
                ? arcade_unpack_until_4(bytes, size, frame, scene)
                : arcade_unpack(bytes, size, &playback->scene_memory, frame, scene);
    }
    if (!playback->scene_is_known) { /* what is left may still be drawn */
        scene->enemy_count = scene->projectile_count = scene->hazard_count = scene->pickup_count =
            0;
        scene->status = (Status){.wave = 1};
    }
    return playback->scene_is_known;
}

static bool read_frame(Playback *playback, int64_t tick)
{
    /* Events come first, as a row of signals has totals that already count its tick's events. */
    static const struct {
        Table table;
        bool (*read)(Playback *playback, sqlite3_stmt *cursor);
    } readers[TABLE_COUNT] = {{TABLE_EVENTS, read_event},
                              {TABLE_SIGNALS, read_signals},
                              {TABLE_COMMANDS, read_command},
                              {TABLE_SCENES, read_scene},
                              {TABLE_SCRIPT_OUTPUT, read_script_output}};
    Frame *frame = &playback->frame;
    const int32_t attempt_before = frame->attempt;
    frame->tick = tick;
    frame->commands.count = playback->events.count = 0;
    if ((playback->detail == DETAIL_FULL && playback->next_tick[TABLE_SCENES] != tick) ||
        (frame_is_step(frame) && playback->next_tick[TABLE_SIGNALS] != tick)) {
        return false;
    }
    for (int i = 0; i < TABLE_COUNT; i++) {
        const Table table = readers[i].table;
        playback->scene_is_known &= frame->attempt == attempt_before;
        while (playback->next_tick[table] == tick) {
            if (!readers[i].read(playback, cursor_of(playback, table)) ||
                !step_cursor(playback, table)) {
                return false;
            }
        }
    }
    frame->assists |= assists_in_force(&playback->settings);
    if (playback->detail == DETAIL_OUTLINE) {
        playback->scenes[0].status = row_status(&playback->row);
        playback->scenes[0].player.position =
            (Vector){(float)playback->row.player_x, (float)playback->row.player_y};
        frame->scene = &playback->scenes[0];
    }
    return true;
}

/* In full that is the next tick; in outline, the next that has anything to tell, up to a limit. */
static bool read_next(Playback *playback, int64_t limit)
{
    if (!open_cursors(playback)) {
        return false;
    }
    const int64_t present = playback->frame.tick;
    int64_t tick = playback->detail == DETAIL_FULL
                       ? present + 1
                       : (present + TICKS_PER_STEP) / TICKS_PER_STEP * TICKS_PER_STEP;
    for (Table table = 0; table < TABLE_COUNT; table++) {
        tick = playback->next_tick[table] < tick ? playback->next_tick[table] : tick;
    }
    return tick > present && read_frame(playback, tick < limit ? tick : limit);
}

/* Reads the last frame at or before a tick that stands by itself: it has a row of signals, and its
 * scene needs no other. */
static bool jump(Playback *playback, int64_t tick, Detail detail)
{
    close_cursors(playback);
    const int64_t first = playback->source.first_tick;
    int64_t landing = 0;
    if (detail == DETAIL_FULL && playback->settings.rules.waves.enabled) {
        tick -= tick % KEY_SCENE_TICKS;
    }
    if (!database_ask(playback->archive.database, "SELECT max(tick) FROM signals WHERE tick <= ?",
                      tick > first ? tick : first, &landing) ||
        landing < first || !restore_settings(playback, landing)) {
        return false;
    }
    playback->detail = detail;
    playback->frame.tick = landing - 1;
    playback->frame.input = (Input){0};
    playback->scene_is_known = false;
    return read_next(playback, landing);
}

static bool conclude(Playback *playback, bool read, Error *error)
{
    if (!read) {
        char where[48];
        snprintf(where, sizeof where, "near %.1f s", frame_seconds(&playback->frame));
        archive_refuse(&playback->archive, where, error);
    }
    if (!read || playback->pace == PACE_WATCHED) {
        close_cursors(playback);
    }
    return read;
}

static bool advance(Source *source, Input person, Error *error)
{
    (void)person;
    Playback *playback = (Playback *)source;
    return conclude(playback, read_next(playback, source->last_tick), error);
}

/* Adds the frames from one tick to another that the history does not have yet. */
static bool retrace(Playback *playback, int64_t from, int64_t to, Detail detail, History *history,
                    int64_t *known)
{
    for (bool read = jump(playback, from, detail); read; read = read_next(playback, to)) {
        if (playback->frame.tick > *known) {
            history_add(history, &playback->frame);
            *known = playback->frame.tick;
        }
        if (playback->frame.tick >= to) {
            return true;
        }
    }
    return false;
}

static bool seek(Source *source, int64_t tick, History *history, Error *error)
{
    Playback *playback = (Playback *)source;
    const int64_t plotted_from = tick - (int64_t)HISTORY_SAMPLES * TICKS_PER_STEP;
    const int64_t drawn_from = tick - EFFECT_TICKS;
    int64_t known = -1;
    history->attempt = -1;
    const bool read =
        (drawn_from <= source->first_tick ||
         retrace(playback, plotted_from, drawn_from, DETAIL_OUTLINE, history, &known)) &&
        retrace(playback, drawn_from, tick, DETAIL_FULL, history, &known);
    return conclude(playback, read, error);
}

static bool begin_summary(Source *source, Summary *summary, Error *error)
{
    Playback *playback = (Playback *)source;
    const bool read = jump(playback, source->first_tick, DETAIL_OUTLINE);
    if (read) {
        summary_open(summary, &playback->frame);
    }
    return conclude(playback, read, error);
}

static bool extend_summary(Source *source, Summary *summary, Error *error)
{
    enum { ROWS_AT_A_TIME = 500 };
    Playback *playback = (Playback *)source;
    bool read = true;
    for (int row = 0; read && row < ROWS_AT_A_TIME && playback->frame.tick < source->last_tick;
         row++) {
        read = read_next(playback, source->last_tick);
        if (read) {
            summary_add(summary, &playback->frame);
        }
    }
    return conclude(playback, read, error);
}

static bool outline(Source *source, Timeline *timeline, Error *error)
{
    return archive_outline(&((Playback *)source)->archive, timeline, error);
}

static void destroy(Source *source)
{
    Playback *playback = (Playback *)source;
    for (int i = 0; i < DETAIL_COUNT * TABLE_COUNT; i++) {
        sqlite3_finalize(playback->cursors[i / TABLE_COUNT][i % TABLE_COUNT]);
    }
    archive_close(&playback->archive);
    free(playback);
}

/* What is shown in place of a signal that is missing. Those of which 0 says nothing need none. */
static void fill_in_missing(Playback *playback)
{
    Row *row = &playback->row;
    const Settings *settings = &playback->settings;
    playback->lacks_rank = frame_lacks_signal(&playback->frame, "rank");
    playback->lacks_evidence = frame_lacks_signal(&playback->frame, "evidence");
    playback->lacks_cleared =
        !settings->rules.waves.enabled || frame_lacks_signal(&playback->frame, "cleared");
    row->attempt = 1;
    row->script = playback->archive.any_script; /* so that the mode may be one */
    row->bot = bot_is_chosen(&settings->bot) ? bot_name_at(&settings->bot, 0) : BOT_NONE;
    row->signals.axes.player_damage = settings->difficulty.player_damage.base;
}

static bool begin(Playback *playback, Error *error)
{
    const Archive *archive = &playback->archive;
    playback->source =
        (Source){&playback->frame, archive->first_tick, archive->last_tick, advance, destroy, seek,
                 outline,          begin_summary,       extend_summary};
    playback->settings = archive->settings;
    playback->frame = (Frame){.settings = &playback->settings,
                              .seed = archive->seed,
                              .commands.items = playback->commands,
                              .events = &playback->events,
                              .signals = &playback->row.signals};
    for (int i = 0; i < 2; i++) {
        playback->scenes[i] = (Scene){.enemies = playback->enemies[i],
                                      .projectiles = playback->projectiles[i],
                                      .hazards = playback->hazards,
                                      .pickups = playback->pickups};
    }
    find_columns(playback);
    fill_in_missing(playback);
    const bool read = prepare_cursors(playback, DETAIL_FULL) &&
                      prepare_cursors(playback, DETAIL_OUTLINE) &&
                      jump(playback, archive->first_tick, DETAIL_FULL);
    return conclude(playback, read, error);
}

Source *playback_open(const char *path, Pace pace, Error *error)
{
    Playback *playback = calloc(1, sizeof *playback);
    if (playback == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    playback->pace = pace;
    if (archive_open(&playback->archive, path, error) && begin(playback, error)) {
        return &playback->source;
    }
    destroy(&playback->source);
    return NULL;
}
