#include "ui/home/home.h"

#include "store/file_kind.h"
#include "ui/compare/compare.h"
#include "ui/home/pictures.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"
#include "ui/lesson/lessons.h"
#include "ui/levels/editor.h"
#include "ui/menu/menu.h"
#include "ui/play/play.h"
#include "ui/recordings/recordings.h"
#include "ui/replay/replay.h"
#include "ui/scripts/chooser.h"
#include "ui/tournament/tournament.h"

#define MARGIN 14.0F
#define HEAD_HEIGHT 66.0F
#define FOOT_HEIGHT 44.0F
#define GAP 10.0F
enum { COLUMNS = 3, ROWS = HOME_TILE_COUNT / COLUMNS };

typedef enum HomeControl {
    HOME_TILE,
    HOME_SCRIPTS,
    HOME_TOURNAMENT,
    HOME_OPTIONS,
    HOME_QUIT
} HomeControl;

static const struct {
    const char *title;
    const char *about;
} tiles[HOME_TILE_COUNT] = {
    [HOME_PLAY] = {"Play", "The plain game, with every signal on show."},
    [HOME_ARCADE] = {"Arcade", "Swarms, bosses and upgrades."},
    [HOME_LEARN] = {"Learn", "Short lessons: guess first, then see."},
    [HOME_COMPARE] = {"Compare", "Modes side by side, live or as a video."},
    [HOME_RECORDINGS] = {"Recordings", "Replay your games, or make a report."},
    [HOME_LEVELS] = {"Levels", "Make a level fair for two players."},
};

static const ScreenType home_type;

static void lay_out(Screen *screen, Kit *kit)
{
    const Box page = kit_fit_page(kit, SLIDE_SIZE, SLIDE_STRETCH);
    const Vector pitch = {(page.width - 2 * MARGIN + GAP) / COLUMNS,
                          (page.height - HEAD_HEIGHT - FOOT_HEIGHT + GAP) / ROWS};
    for (HomeTile tile = 0; tile < HOME_TILE_COUNT; tile++) {
        const int row = (int)tile / COLUMNS;
        const int column = (int)tile % COLUMNS;
        kit_add(kit,
                (Control){.label = tiles[tile].title,
                          .help = tiles[tile].about,
                          .id = HOME_TILE,
                          .index = (int)tile,
                          .own_key = KEY_1 + (Key)tile,
                          .box = {MARGIN + pitch.x * (float)column,
                                  HEAD_HEIGHT + pitch.y * (float)row, pitch.x - GAP, pitch.y - GAP},
                          .look = LOOK_CUSTOM,
                          .is_beside = column > 0,
                          .is_first = true});
    }
    ButtonBar bar = {{MARGIN, page.height - FOOT_HEIGHT + GAP}, .height = 26};
    bar_add(kit, &bar,
            (Control){.label = screen->below != NULL && screen->below->session != NULL
                                   ? "Back to the game"
                                   : "Back",
                      .action = ACTION_BACK,
                      .is_disabled = screen->below == NULL});
    bar_add(
        kit, &bar,
        (Control){.label = page.width > 680 ? "Write a controller" : "Write", .id = HOME_SCRIPTS});
    bar_add(kit, &bar, (Control){.label = "Tournament", .id = HOME_TOURNAMENT});
    bar_add(kit, &bar, (Control){.label = "Options", .id = HOME_OPTIONS});
    if (!app_is_in_browser(screen->app)) {
        bar_add(kit, &bar, (Control){.label = "Quit", .id = HOME_QUIT});
    }
    bar.count--;
    bar_align_right(kit, &bar, page.width - MARGIN);
}

static void draw(const Screen *screen, const Kit *kit)
{
    (void)screen;
    const Canvas *canvas = &kit->canvas;
    const Canvas heading = canvas_within(canvas, kit->page, 1.5F);
    paint_area(canvas, canvas->clip, COLOUR_PAGE);
    paint_wordmark(&heading, (Vector){MARGIN / 1.5F, 17});
    paint_text(canvas, (Vector){MARGIN, 50}, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT),
               "See how a game adapts its difficulty to whoever is playing.");
    for (HomeTile tile = 0; tile < HOME_TILE_COUNT && (int)tile < kit->count; tile++) {
        const Box box = kit->controls[tile].box;
        const float words = box.y + box.height - 56;
        const Box well = {box.x + 5, box.y + 5, box.width - 10, words - box.y - 20};
        paint_rounded(canvas, box, 7, COLOUR_CARD);
        paint_rounded(canvas, well, 5, COLOUR_WELL);
        home_picture_draw(canvas, box_inset(well, 5), tile);
        paint_text(canvas, (Vector){box.x + 8, words},
                   style_bold(CELL_LARGE, COLOUR_INK, ALIGN_LEFT), "%s", tiles[tile].title);
        paint_text(canvas, (Vector){box.x + box.width - 10, words},
                   style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_RIGHT), "%s",
                   kit_key_label(kit, &kit->controls[tile]).text);
        paint_paragraph(canvas, (Vector){box.x + 8, words + 23}, box.width - 11,
                        style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT), tiles[tile].about);
    }
}

/* A game under the plain rules goes on, and is not thrown away for another. */
static void play(App *app)
{
    Screen *game = play_find(app);
    if (game != NULL && !session_frame(game->session)->settings->rules.waves.enabled) {
        app_close_above(app, game);
    } else {
        play_start(app, GAME_CLASSIC);
    }
}

static void open_arcade(App *app)
{
    menu_open(app, NULL, PAGE_ARCADE);
}

/* Closes the screens between this home screen and an earlier one. They stayed open only so that
 * Back could return to them. */
static void close_since_earlier_home(Screen *home)
{
    Screen *earlier = home->below;
    while (earlier != NULL && earlier->type != &home_type) {
        earlier = earlier->below;
    }
    for (Screen *screen = home; earlier != NULL && screen != earlier; screen = screen->below) {
        if (screen->below->session == NULL) {
            screen_close(screen->below);
        }
    }
}

static void use(Screen *screen, ControlUse used)
{
    static void (*const openers[HOME_TILE_COUNT])(App * app) = {play,
                                                                open_arcade,
                                                                lessons_open_built_in,
                                                                compare_setup_open,
                                                                recordings_open,
                                                                level_editor_open_random};
    close_since_earlier_home(screen);
    screen->kit.focus = used.id == HOME_TILE ? used.index : screen->kit.focus;
    if (used.id == HOME_TILE) {
        openers[used.index](screen->app);
    } else if (used.id == HOME_SCRIPTS) {
        script_chooser_open(screen->app);
    } else if (used.id == HOME_TOURNAMENT) {
        tournament_setup_open(screen->app);
    } else if (used.id == HOME_OPTIONS) {
        const Screen *game = play_find(screen->app);
        menu_open(screen->app, game != NULL ? game->session : NULL, PAGE_OPTIONS);
    } else {
        app_quit(screen->app);
    }
}

static void handle(Screen *screen, const UiEvent *event)
{
    screen->is_closed |= is_way_out(action_pressed(event)) && screen->below != NULL;
}

static const ScreenType home_type = {"home",       sizeof(Screen), .lay_out = lay_out,
                                     .draw = draw, .use = use,     .handle = handle};

/* It goes back to an earlier home screen if that loses nothing. Otherwise what is on show waits
 * under a new one. */
void home_open(App *app)
{
    Screen *screen = stack_top(app);
    while (screen != NULL &&
           (screen->type->is_overlay || (screen->is_kept && screen->session == NULL))) {
        screen = screen->below;
    }
    if (screen != NULL && screen->type == &home_type) {
        app_close_above(app, screen);
    } else {
        app_open(app, &home_type);
    }
}

static void open_file(App *app, const char *path, bool has_more)
{
    if (tournament_takes_drop(app, path, has_more)) {
        tournament_enter(app, path, has_more);
        return;
    }
    const FileKind kind = file_kind_of(path);
    Error error;
    if (is_script_name(path)) {
        script_open_file(app, path);
    } else if (kind == FILE_LESSON || kind == FILE_LEVELS || kind == FILE_SETTINGS) {
        if (!(kind == FILE_LESSON   ? lessons_open_file
              : kind == FILE_LEVELS ? level_editor_open_file
                                    : play_open_file)(app, path, &error)) {
            app_tell(app, "%s", error.message);
        }
    } else if (kind == FILE_OTHER && !name_ends_with(path, ".flow")) {
        app_tell(app, "'%s' is not a recording, a lesson, a script, a file of levels or settings",
                 path_leaf(path));
    } else {
        replay_open_file(app, path);
    }
}

const Routes usual_routes = {home_open, open_file};
