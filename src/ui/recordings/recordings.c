#include "ui/recordings/recordings.h"

#include "common/clock_text.h"
#include "common/room.h"
#include "platform/files.h"
#include "store/recording/playback.h"
#include "ui/compare/compare.h"
#include "ui/kit/dialog.h"
#include "ui/kit/theme.h"
#include "ui/recordings/exports.h"
#include "ui/replay/replay.h"

enum { MOST_LISTED = 2000 };

typedef enum RecordingsControl {
    RECORDINGS_TICK,
    RECORDINGS_TICK_ALL,
    RECORDINGS_REPLAY,
    RECORDINGS_COMPARE,
    RECORDINGS_REPORT,
    RECORDINGS_VIDEO,
    RECORDINGS_CSV,
    RECORDINGS_DOWNLOAD,
    RECORDINGS_DELETE
} RecordingsControl;

typedef struct Listed {
    char name[LEAF_SIZE];
    int64_t changed_s;
    char about[64]; /* empty until it has been read */
    bool is_ticked;
} Listed;

typedef struct Recordings {
    Screen screen;
    char folder[PATH_SIZE];
    Listed *items; /* the newest first */
    int count;
    size_t room;
    int count_read;
    Job reading;
    Dialog dialog;
    ComparisonPlan plan;
    const char *ticked[MOST_LISTED]; /* names, the oldest first */
    int ticked_count;
    bool asks_to_delete; /* the next press of that button does it */
} Recordings;

static void add_file(void *context, const char *leaf, int64_t changed_s)
{
    Recordings *list = context;
    if (!name_ends_with(leaf, ".flow")) {
        return;
    }
    Listed *all = with_room(list->items, &list->room, (size_t)(list->count + 1) * sizeof *all);
    if (all != NULL) {
        list->items = all;
        all[list->count] = (Listed){.changed_s = changed_s};
        snprintf(all[list->count++].name, sizeof all->name, "%s", leaf);
    }
}

static int newest_first(const void *first, const void *second)
{
    const Listed *a = first;
    const Listed *b = second;
    return a->changed_s != b->changed_s
               ? (a->changed_s < b->changed_s) - (a->changed_s > b->changed_s)
               : strcmp(b->name, a->name);
}

static const char *path_of(const Recordings *list, const char *name, char path[PATH_SIZE])
{
    snprintf(path, PATH_SIZE, "%.3300s%s", list->folder, name);
    return path;
}

/* Only its opening frame is read, so the words are of how it began. */
static JobState read_next(Job *job)
{
    Recordings *list = job->owner;
    Listed *item = &list->items[list->count_read++];
    char path[PATH_SIZE];
    Source *source = playback_open(path_of(list, item->name, path), PACE_WATCHED, &job->error);
    snprintf(item->about, sizeof item->about, "cannot be read");
    if (source != NULL) {
        const Frame *frame = source->frame;
        snprintf(
            item->about, sizeof item->about, "%-7s %-9.20s %-7s %7.7s",
            frame->pilot == PILOT_BOT ? pilot_name(frame) : "you",
            utf8_cut(frame_mode_name(frame), 10).text,
            frame->settings->rules.waves.enabled ? "arcade" : "classic",
            clock_text((double)(source->last_tick - source->first_tick) / TICKS_PER_SECOND).text);
        source->destroy(source);
    }
    list->screen.is_stale = true;
    return job_state(job, true, list->count_read < list->count);
}

static void add_button(Kit *kit, RecordingsControl id, const char *label, char key,
                       const char *help, bool is_possible)
{
    dialog_add_button(kit, (Control){.label = label,
                                     .help = help,
                                     .id = (int)id,
                                     .own_key = KEY_LETTER(key),
                                     .is_disabled = !is_possible,
                                     .is_outer = true});
}

static const char *advice(const Recordings *list, Kit *kit)
{
    if (list->ticked_count == 0) {
        return "Tick one to replay or export it, and several to compare them or report on them.";
    }
    return kit_text(kit, "%d ticked.%s", list->ticked_count,
                    list->ticked_count > MAX_PANES ? " Compare takes two to four." : "");
}

static void lay_out(Screen *screen, Kit *kit)
{
    Recordings *list = (Recordings *)screen;
    list->ticked_count = 0;
    for (int i = list->count - 1; i >= 0; i--) {
        if (list->items[i].is_ticked) {
            list->ticked[list->ticked_count++] = list->items[i].name;
        }
    }
    const int ticked = list->ticked_count;
    dialog_begin(kit);
    const char *help = advice(list, kit);
    for (int i = 0; i < list->count; i++) {
        const Listed *item = &list->items[i];
        kit_add_row(kit,
                    (Control){CONTROL_TICK, item->name, item->about, help, .id = RECORDINGS_TICK,
                              .index = i, .value = item->is_ticked, .cell = 11, .is_first = true});
    }
    if (list->count > 0) {
        add_button(kit, RECORDINGS_REPLAY, "Replay", 'R',
                   "With a timeline, and a summary at the end.", ticked == 1);
        add_button(kit, RECORDINGS_COMPARE, "Compare", 'C',
                   "Side by side. That can be exported as a video too.",
                   ticked >= MIN_PANES && ticked <= MAX_PANES);
        add_button(kit, RECORDINGS_REPORT, "Report", 'O', "A web page of charts.", ticked > 0);
        add_button(kit, RECORDINGS_VIDEO, "Video", 'V', "As an MP4 file.", ticked == 1);
        add_button(kit, RECORDINGS_CSV, "CSV", 'X',
                   "Every signal, ten times a second, for a spreadsheet.", ticked == 1);
        if (app_is_in_browser(screen->app)) { /* whose user has no folder to do these in */
            add_button(kit, RECORDINGS_DOWNLOAD, "Download", 'G', "To hand in, or to keep.",
                       ticked > 0);
            add_button(kit, RECORDINGS_DELETE, list->asks_to_delete ? "Sure?" : "Delete", 'U',
                       "From this browser, for good. Press it twice.", ticked > 0);
        }
        add_button(kit, RECORDINGS_TICK_ALL, ticked > 0 ? "None" : "All", 'Z',
                   "Tick them all, or none.", true);
    }
    list->dialog =
        (Dialog){"Recordings",
                 list->count == MOST_LISTED ? kit_text(kit, "the newest %d", MOST_LISTED) : NULL,
                 .width = app_is_in_browser(screen->app) ? 1240 : 1040,
                 .panel_size = list->count == 0 ? (Vector){1000, 150} : (Vector){0}};
    dialog_lay_out(&list->dialog, kit);
}

static void draw(const Screen *screen, const Kit *kit)
{
    const Recordings *list = (const Recordings *)screen;
    const Canvas *panel = &list->dialog.panel;
    dialog_draw(&list->dialog, kit);
    if (list->count == 0) {
        paint_text(panel, (Vector){24, 34}, style_bold(CELL_LARGE, COLOUR_INK, ALIGN_LEFT),
                   "There are none yet.");
        paint_text(
            panel, (Vector){24, 68}, style_plain(11, COLOUR_INK, ALIGN_LEFT),
            "In a game, %s starts a recording, and %s saves the minute that has just passed.",
            key_label(ACTION_RECORD).text, key_label(ACTION_LAST_MINUTE).text);
        paint_text(panel, (Vector){24, 94}, style_plain(11, COLOUR_INK, ALIGN_LEFT),
                   "Both are in the menu too, under Capture. They go in:");
        paint_text_cut(panel, (Vector){24, 122}, 952,
                       style_plain(CELL_BODY, COLOUR_DIM, ALIGN_LEFT),
                       app_is_in_browser(screen->app) ? "this browser's storage" : list->folder);
    }
}

static void compare_ticked(Recordings *list)
{
    ComparisonPlan *plan = &list->plan;
    memset(plan, 0, sizeof *plan);
    plan->count = list->ticked_count;
    plan->seconds = INFINITY;
    plan->person = -1;
    for (int i = 0; i < plan->count; i++) {
        path_of(list, list->ticked[i], plan->paths[i]);
    }
    compare_start(list->screen.app, plan, (CompareOptions){.linger = LINGER_UNTIL_DISMISSED});
}

static void read_folder(Recordings *list)
{
    job_stop(&list->reading);
    list->count = list->count_read = 0;
    folder_list(list->folder, add_file, list);
    if (list->count > 0) {
        qsort(list->items, (size_t)list->count, sizeof *list->items, newest_first);
        list->count = int_min(list->count, MOST_LISTED);
        list->reading = (Job){JOB_SHARED, .step = read_next, .owner = list};
        job_start(list->screen.app, &list->reading);
    }
}

static void for_each_ticked(const Recordings *list, void (*act)(const char *path))
{
    for (int i = 0; i < list->ticked_count; i++) {
        char path[PATH_SIZE];
        act(path_of(list, list->ticked[i], path));
    }
}

static void use(Screen *screen, ControlUse used)
{
    static void (*const for_one[])(App * app,
                                   const char *path) = {[RECORDINGS_REPLAY] = replay_open_file,
                                                        [RECORDINGS_VIDEO] = export_recording_video,
                                                        [RECORDINGS_CSV] = export_recording_csv};
    Recordings *list = (Recordings *)screen;
    char path[PATH_SIZE];
    const bool was_asking = list->asks_to_delete;
    list->asks_to_delete = used.id == RECORDINGS_DELETE && !was_asking;
    if (used.id == RECORDINGS_DELETE) {
        if (was_asking) {
            for_each_ticked(list, file_remove);
            read_folder(list);
        }
    } else if (used.id == RECORDINGS_DOWNLOAD) {
        for_each_ticked(list, screen->app->host.download);
    } else if (used.id == RECORDINGS_TICK) {
        list->items[used.index].is_ticked = used.value != 0;
    } else if (used.id == RECORDINGS_TICK_ALL) {
        for (int i = 0; i < list->count; i++) {
            list->items[i].is_ticked = list->ticked_count == 0;
        }
    } else if (used.id == RECORDINGS_COMPARE) {
        compare_ticked(list);
    } else if (used.id == RECORDINGS_REPORT) {
        export_recordings_report(screen->app, list->folder, list->ticked, list->ticked_count);
    } else {
        for_one[used.id](screen->app, path_of(list, list->ticked[0], path));
    }
}

static void leave(Screen *screen)
{
    job_stop(&((Recordings *)screen)->reading);
    free(((Recordings *)screen)->items);
}

void recordings_open(App *app)
{
    static const ScreenType type = {"recordings",
                                    sizeof(Recordings),
                                    .is_overlay = true,
                                    .lay_out = lay_out,
                                    .draw = draw,
                                    .use = use,
                                    .handle = screen_close_on_way_out,
                                    .leave = leave};
    Recordings *list = app_open(app, &type);
    Error error;
    if (list == NULL) {
        return;
    }
    if (!capture_folder(app, list->folder, &error)) {
        screen_fail(&list->screen, &error);
        return;
    }
    read_folder(list);
}
