/* Each entry's error as a bar with its interval, and beside them the chosen entry's curve. */
#include "export/standings.h"
#include "export/report/tournament_page.h"
#include "ui/kit/dialog.h"
#include "ui/kit/marks.h"
#include "ui/kit/plot.h"
#include "ui/kit/theme.h"
#include "ui/recordings/exports.h"
#include "ui/tournament/tournament.h"

#define PANEL ((Vector){1160, 510})
#define LIST_TOP 84.0F
#define LIST_WIDTH 740.0F
#define ROW_PITCH 20.0F
#define NAME_X 52.0F
#define BAR_X 240.0F
#define BAR_WIDTH 160.0F
#define WEAKNESS_X 534.0F

typedef enum StandingsControl { STANDINGS_PAGE, STANDINGS_CSV, STANDINGS_ENTRY } StandingsControl;

typedef struct Standings {
    Screen screen;
    const Tournament *tournament;
    int chosen;
    Dialog dialog;
} Standings;

static void lay_out(Screen *screen, Kit *kit)
{
    Standings *standings = (Standings *)screen;
    const Tournament *tournament = standings->tournament;
    const float zoom = (float)kit->video->text_size / 100;
    dialog_begin(kit);
    for (int i = 0; i < tournament->entry_count; i++) {
        kit_add_row(kit, (Control){CONTROL_ROW, tournament->standings[i].entry->name, "",
                                   "= is a tie: the gap is within the 95% interval.",
                                   .id = STANDINGS_ENTRY, .index = i, .look = LOOK_CUSTOM,
                                   .is_first = i == standings->chosen, .follows_focus = true});
    }
    dialog_add_button(kit, (Control){.label = "Save as a web page",
                                     .help = "With every figure, and a chart for each entry.",
                                     .id = STANDINGS_PAGE});
    dialog_add_button(
        kit, (Control){.label = "Save as CSV", .help = "For a spreadsheet.", .id = STANDINGS_CSV});
    Dialog *dialog = &standings->dialog;
    *dialog = (Dialog){"Standings", .panel_size = PANEL, .has_list_in_panel = true};
    dialog->panel_size.y = fminf(PANEL.y, (kit->page.height - 208) * zoom);
    dialog_lay_out(dialog, kit);
    const Vector corner =
        canvas_from_pixels(&kit->canvas, canvas_to_pixels(&dialog->panel, (Vector){4, LIST_TOP}));
    kit->row_height = ROW_PITCH / zoom;
    kit->list = (Box){corner.x, corner.y, LIST_WIDTH / zoom,
                      floorf((dialog->panel_size.y - LIST_TOP - 4) / ROW_PITCH) * kit->row_height};
}

static void paint_standing(const Canvas *canvas, const Standing *standing, float y, double most)
{
    const Interval error = standing->measures[MEASURE_ERROR];
    const Box track = {BAR_X, y - 6, BAR_WIDTH, 12};
    const bool is_own = standing->entry->is_from_file;
    paint_text(canvas, (Vector){NAME_X - 8, y}, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT),
               "%s", rank_text(standing).text);
    paint_text_cut(canvas, (Vector){NAME_X, y}, BAR_X - NAME_X - 6,
                   style_bold(CELL_BODY, is_own ? COLOUR_PLAYER : COLOUR_INK, ALIGN_LEFT),
                   standing->entry->name);
    if (standing->rank == 0) {
        paint_text_cut(canvas, (Vector){BAR_X, y}, LIST_WIDTH - BAR_X - 24,
                       style_plain(CELL_SMALL, COLOUR_DEATH, ALIGN_LEFT), standing->entry->problem);
        return;
    }
    paint_bar(canvas, track, 0, (float)(error.mean / most), is_own ? COLOUR_PLAYER : COLOUR_ENEMY);
    paint_bar(canvas, (Box){track.x, y - 1, track.width, 2},
              (float)((error.mean - error.margin) / most),
              (float)((error.mean + error.margin) / most), COLOUR_INK);
    paint_text(canvas, (Vector){WEAKNESS_X - 16, y},
               style_bold(CELL_SMALL, COLOUR_INK, ALIGN_RIGHT), "%s",
               interval_text(error, MEASURE_ERROR).text);
    paint_text(canvas, (Vector){WEAKNESS_X, y}, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT),
               "%s", weakness_name(standing->diagnosis.weakness));
}

static void paint_slices(const Plot *plot, Pen pen, const float levels[BOUT_SLICES])
{
    for (int slice = 0; slice < BOUT_SLICES; slice++) {
        pen_line_to(&pen, plot->seconds * (slice + 0.5) / BOUT_SLICES, levels[slice] / 10);
    }
    pen_lift(&pen);
}

static void paint_chosen(const Canvas *canvas, Box box, const Tournament *tournament,
                         const Standing *standing)
{
    static const struct {
        Measure measure;
        const char *title;
    } figures[] = {{MEASURE_SETTLE, "settles in, s"},
                   {MEASURE_TRAVEL, "levels a minute"},
                   {MEASURE_FIRST_STATE + FS_STATE_FLOW, "in flow, %"}};
    const bool has_score = standing->rank > 0;
    paint_text_cut(canvas, (Vector){box.x, box.y + 10}, box.width,
                   style_bold(CELL_LARGE, COLOUR_INK, ALIGN_LEFT), standing->entry->name);
    paint_paragraph(canvas, (Vector){box.x, box.y + 36}, box.width,
                    style_plain(CELL_SMALL, has_score ? COLOUR_NOTICE : COLOUR_DEATH, ALIGN_LEFT),
                    remark_text(standing).text);
    if (!has_score) {
        return;
    }
    const Plot plot = {{box.x + 24, box.y + 78, box.width - 24, box.height - 78 - 92},
                       tournament->terms.seconds,
                       0};
    float ideal[BOUT_SLICES];
    tournament_example_ideal(tournament, ideal);
    Vector key = {plot.box.x, plot.box.y - 12};
    key.x +=
        paint_text(canvas, key, style_bold(CELL_SMALL, COLOUR_ENEMY, ALIGN_LEFT), "its level  ");
    paint_text(canvas, key, style_bold(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT),
               "ideal, as the player changes");
    plot_paint_field(canvas, &plot);
    paint_slices(&plot, (Pen){canvas, &plot, COLOUR_DIM, .width = 2}, ideal);
    paint_slices(&plot, (Pen){canvas, &plot, COLOUR_ENEMY, .width = 3},
                 standing->bouts[tournament->example_bot].levels);
    for (int i = 0; i < COUNT_OF(figures); i++) {
        paint_reading(
            canvas, (Vector){box.x, box.y + box.height - 54 + 20 * (float)i}, box.width, COLOUR_INK,
            figures[i].title, "%s",
            interval_text(standing->measures[figures[i].measure], figures[i].measure).text);
    }
}

static void draw(const Screen *screen, const Kit *kit)
{
    const Standings *standings = (const Standings *)screen;
    const Tournament *tournament = standings->tournament;
    const Canvas *panel = &standings->dialog.panel;
    const Style note = style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT);
    const Interval worst =
        tournament->standings[tournament->scored_count - 1].measures[MEASURE_ERROR];
    dialog_draw(&standings->dialog, kit);
    paint_text_cut(panel, (Vector){16, 18}, PANEL.x - 32,
                   style_bold(CELL_BODY, COLOUR_INK, ALIGN_LEFT),
                   verdict_text(tournament, MEASURE_ERROR).text);
    paint_text(panel, (Vector){16, 40}, note, "%s", terms_text(tournament).text);
    paint_text(panel, (Vector){BAR_X, LIST_TOP - 12}, note, "levels from the ideal");
    paint_text(panel, (Vector){WEAKNESS_X, LIST_TOP - 12}, note, "main weakness");
    for (int row = 0; row < kit_rows_in_sight(kit) && kit->scroll + row < tournament->entry_count;
         row++) {
        const Box strip = {4, LIST_TOP + ROW_PITCH * (float)row, LIST_WIDTH - 16, ROW_PITCH};
        if (kit->scroll + row == standings->chosen) {
            paint_rounded(panel, strip, 4, COLOUR_RULE);
        }
        paint_standing(panel, &tournament->standings[kit->scroll + row], box_centre(strip).y,
                       fmax(worst.mean + worst.margin, 0.01));
    }
    const float left = LIST_WIDTH + 28;
    paint_chosen(panel,
                 (Box){left, LIST_TOP - 22, PANEL.x - left - 20,
                       standings->dialog.panel_size.y - LIST_TOP + 14},
                 tournament, &tournament->standings[standings->chosen]);
}

static void describe(const Screen *screen, TextBuffer *words)
{
    const Tournament *tournament = ((const Standings *)screen)->tournament;
    for (int i = 0; i < tournament->entry_count; i++) {
        const Standing *standing = &tournament->standings[i];
        text_add(words, "%s %s: %s\n", rank_text(standing).text, standing->entry->name,
                 remark_text(standing).text);
    }
}

typedef struct StandingsExport {
    Saving saving;
    const Tournament *tournament;
    void (*write)(FILE *stream, const Tournament *tournament);
} StandingsExport;

static JobState write_file(Saving *saving)
{
    const StandingsExport *file = (StandingsExport *)saving;
    OutputFile output;
    if (!output_open(&output, saving->path, &saving->job.error)) {
        return job_state(&saving->job, false, false);
    }
    file->write(output.stream, file->tournament);
    return job_state(&saving->job, output_commit(&output, &saving->job.error), false);
}

static void use(Screen *screen, ControlUse used)
{
    if (used.id == STANDINGS_ENTRY) {
        ((Standings *)screen)->chosen = used.index;
        return;
    }
    const bool is_page = used.id == STANDINGS_PAGE;
    StandingsExport *file =
        saving_create(screen->app, sizeof *file, "the standings",
                      is_page ? "_tournament.html" : "_tournament.csv", write_file);
    if (file != NULL) {
        file->tournament = ((Standings *)screen)->tournament;
        file->write = is_page ? tournament_page_write : standings_write_csv;
        export_start(screen->app, &file->saving, "Saving the standings");
    }
}

void standings_open(App *app, const Tournament *tournament)
{
    static const ScreenType type = {
        "standings",  sizeof(Standings), .is_overlay = true,   .lay_out = lay_out,
        .draw = draw, .use = use,        .describe = describe, .handle = screen_close_on_way_out};
    Standings *standings = app_open(app, &type);
    if (standings != NULL) {
        standings->tournament = tournament;
        for (int i = tournament->entry_count - 1; i >= 0; i--) { /* the best of the user's own */
            standings->chosen =
                tournament->standings[i].entry->is_from_file ? i : standings->chosen;
        }
    }
}
