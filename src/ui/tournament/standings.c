/* Each entry's error as a bar with its interval, and a few more of its figures. */
#include "export/standings.h"
#include "export/report/tournament_page.h"
#include "ui/kit/dialog.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"
#include "ui/recordings/exports.h"
#include "ui/tournament/tournament.h"

#define PANEL ((Vector){1160, 510})
#define NAMES_WIDTH 190.0F
#define BARS_WIDTH 400.0F
#define COLUMN_WIDTH 142.0F

typedef enum StandingsControl { STANDINGS_PAGE, STANDINGS_CSV } StandingsControl;

typedef struct Standings {
    Screen screen;
    const Tournament *tournament;
    Dialog dialog;
} Standings;

static const struct {
    Measure measure;
    const char *title;
} columns[] = {{MEASURE_ERROR, "error, levels"},
               {MEASURE_SETTLE, "settles in, s"},
               {MEASURE_TRAVEL, "levels a minute"},
               {MEASURE_FIRST_STATE + FS_STATE_FLOW, "in flow, %"}};

static void lay_out(Screen *screen, Kit *kit)
{
    Standings *standings = (Standings *)screen;
    dialog_begin(kit);
    dialog_add_button(kit, (Control){.label = "Save as a web page",
                                     .help = "With every figure, and a chart for each mode.",
                                     .id = STANDINGS_PAGE,
                                     .is_first = true});
    dialog_add_button(
        kit, (Control){.label = "Save as CSV", .help = "For a spreadsheet.", .id = STANDINGS_CSV});
    standings->dialog = (Dialog){"Standings", .panel_size = PANEL};
    standings->dialog.panel_size.y =
        fminf(PANEL.y, (kit->page.height - 208) * (float)kit->video->text_size / 100);
    dialog_lay_out(&standings->dialog, kit);
}

static void paint_standing(const Canvas *canvas, const Standing *standing, float y, float pitch,
                           double most, bool is_best)
{
    const Interval error = standing->measures[MEASURE_ERROR];
    const Box track = {NAMES_WIDTH, y - pitch * 0.3F, BARS_WIDTH, pitch * 0.6F};
    const float cell = pitch < 17 ? CELL_SMALL : CELL_BODY;
    paint_text(canvas, (Vector){16, y},
               style_bold(cell, is_best ? COLOUR_PLAYER : COLOUR_INK, ALIGN_LEFT), "%s",
               standing->entry->name);
    paint_bar(canvas, track, 0, (float)(error.mean / most), is_best ? COLOUR_PLAYER : COLOUR_ENEMY);
    paint_bar(canvas, (Box){track.x, y - 1, track.width, 2},
              (float)((error.mean - error.margin) / most),
              (float)((error.mean + error.margin) / most), COLOUR_INK);
    for (int i = 0; i < COUNT_OF(columns); i++) {
        paint_text(canvas,
                   (Vector){NAMES_WIDTH + BARS_WIDTH + COLUMN_WIDTH * (float)(i + 1) - 14, y},
                   (Style){cell, i == 0 ? COLOUR_INK : COLOUR_DIM, i == 0, ALIGN_RIGHT}, "%s",
                   interval_text(standing->measures[columns[i].measure], columns[i].measure).text);
    }
}

static void draw(const Screen *screen, const Kit *kit)
{
    const Standings *standings = (const Standings *)screen;
    const Tournament *tournament = standings->tournament;
    const Canvas *panel = &standings->dialog.panel;
    const Style note = style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT);
    const Interval worst =
        tournament->standings[tournament->entry_count - 1].measures[MEASURE_ERROR];
    dialog_draw(&standings->dialog, kit);
    float y = paint_paragraph(panel, (Vector){16, 18}, PANEL.x - 32,
                              style_bold(CELL_BODY, COLOUR_INK, ALIGN_LEFT),
                              verdict_text(tournament, MEASURE_ERROR).text);
    y = paint_paragraph(panel, (Vector){16, y}, PANEL.x - 32, note, terms_text(tournament).text) +
        6;
    paint_text(panel, (Vector){NAMES_WIDTH, y}, note, "levels from the ideal; shorter is better");
    for (int i = 0; i < COUNT_OF(columns); i++) {
        paint_text(panel,
                   (Vector){NAMES_WIDTH + BARS_WIDTH + COLUMN_WIDTH * (float)(i + 1) - 14, y},
                   style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT), "%s", columns[i].title);
    }
    const float pitch =
        fminf(30, (standings->dialog.panel_size.y - y - 16) / (float)tournament->entry_count);
    for (int i = 0; i < tournament->entry_count; i++) {
        paint_standing(panel, &tournament->standings[i], y + 10 + pitch * ((float)i + 0.5F), pitch,
                       fmax(worst.mean + worst.margin, 0.01), i == 0);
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
    static const ScreenType type = {"standings",
                                    sizeof(Standings),
                                    .is_overlay = true,
                                    .lay_out = lay_out,
                                    .draw = draw,
                                    .use = use,
                                    .handle = screen_close_on_way_out};
    Standings *standings = app_open(app, &type);
    if (standings != NULL) {
        standings->tournament = tournament;
    }
}
