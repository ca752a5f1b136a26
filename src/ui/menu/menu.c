/* A page of the menu, as a screen. */
#include "ui/menu/menu.h"

#include "settings/rule_sets.h"
#include "ui/menu/rows.h"
#include "ui/play/help.h"
#include "ui/play/play.h"

static const ScreenType menu_type;

static void foresee_arcade(Menu *menu)
{
    Error unreported; /* starting that game will report it */
    choices_settle(&menu_profile(menu)->choices, GAME_ARCADE, &menu->arcade, &unreported);
}

static const char *game_note(const Menu *menu, Kit *kit)
{
    if (menu->screen.session == NULL) {
        return NULL;
    }
    const Settings *settings = menu_frame(menu)->settings;
    const bool is_arcade = settings->rules.waves.enabled;
    return kit_text(kit, "playing %s%s%s", rule_set_name((int)rules_in_force(settings)),
                    is_arcade ? ", " : "",
                    is_arcade ? preset_name((int)preset_in_force(settings)) : "");
}

/* The focus begins on the choice in force, if the page has one. */
static void lay_out(Screen *screen, Kit *kit)
{
    Menu *menu = (Menu *)screen;
    const Page *page = page_at(menu->page);
    foresee_arcade(menu);
    dialog_begin(kit);
    for (int id = 0; id < page->count; id++) {
        const MenuRow *row = &page->rows[id];
        for (int index = row->index; index <= row->index + row->copies; index++) {
            Control control = {page->draw != NULL ? CONTROL_BUTTON : CONTROL_ROW, row->label,
                               .help = row->help, .id = id, .index = index};
            if (row->type->read == NULL || row->type->read(menu, row, &control)) {
                control.is_first = control.kind != CONTROL_RADIO || control.value != 0;
                (page->draw != NULL ? dialog_add_button : kit_add_row)(kit, control);
            }
        }
    }
    kit->ignores_fire = menu->page == PAGE_RESULTS; /* it may still be hammered */
    menu->dialog = (Dialog){page->title, game_note(menu, kit), menu->remark,
                            .panel_size = page->draw != NULL ? PANEL_SIZE : (Vector){0}};
    dialog_lay_out(&menu->dialog, kit);
}

static void draw(const Screen *screen, const Kit *kit)
{
    const Menu *menu = (const Menu *)screen;
    dialog_draw(&menu->dialog, kit);
    if (page_at(menu->page)->draw != NULL) {
        page_at(menu->page)->draw(&menu->dialog.panel, menu);
    }
}

static void use(Screen *screen, ControlUse used)
{
    Menu *menu = (Menu *)screen;
    const MenuRow *row = &page_at(menu->page)->rows[used.id];
    menu->remark[0] = '\0';
    row->type->use(menu, row, used);
}

bool menu_is_first_page(const Menu *menu)
{
    return menu->screen.below == NULL || menu->screen.below->type != &menu_type;
}

void menu_close(Menu *menu)
{
    for (Screen *page = &menu->screen; page != NULL && page->type == &menu_type;
         page = page->below) {
        screen_close(page);
    }
}

static void handle(Screen *screen, const UiEvent *event)
{
    Menu *menu = (Menu *)screen;
    const Action action = action_pressed(event);
    const bool has_game = screen->session != NULL;
    if (screen->is_listening) {
        menu_take_binding(menu, event);
    } else if (is_way_out(action) && menu->page == PAGE_RESULTS) {
        menu_open(screen->app, screen->session, PAGE_MAIN);
    } else if (action == ACTION_MENU && event->device == DEVICE_PAD) {
        menu_close(menu);
    } else if (is_way_out(action) || (menu->page == PAGE_MODES &&
                                      (action == ACTION_PICK_MODE || action == ACTION_PAUSE))) {
        screen_close(screen);
    } else if (menu->page == PAGE_MODES && is_mode_action(action)) {
        menu_choose_mode(menu, (fs_mode)(action - ACTION_FIRST_MODE));
    } else if (has_game && action == ACTION_HELP) {
        help_open(screen->app, screen->session);
    } else if (has_game && menu_is_first_page(menu) && menu->page != PAGE_OFFER &&
               (action == ACTION_QUIT || action == ACTION_RESTART || action == ACTION_BOT)) {
        row_action.use(menu, NULL, (ControlUse){.index = (int)action});
    }
}

static void leave(Screen *screen)
{
    Session *session = screen->session;
    Error error;
    /* If the game is over, its results open again when the menu closes, unless a restart is waiting
     * for the next tick. */
    if (session != NULL) {
        session->ticks_since_ending = int_min(session->ticks_since_ending, TICKS_TO_RESULTS - 1);
    }
    if (app_find(screen->app, &menu_type) == NULL && !profile_save(&screen->app->profile, &error)) {
        app_tell(screen->app, "Your choices hold for now, but were not saved: %s", error.message);
    }
}

static const ScreenType menu_type = {
    "menu",       sizeof(Menu), .is_overlay = true, .lay_out = lay_out,
    .draw = draw, .use = use,   .handle = handle,   .leave = leave};

void menu_open(App *app, Session *session, PageId page)
{
    Menu *menu = app_open(app, &menu_type);
    if (menu == NULL) {
        return;
    }
    menu->screen.session = session;
    menu->page = page;
    if (page == PAGE_SCORES) {
        foresee_arcade(menu);
        const bool is_arcade = session != NULL && menu_frame(menu)->settings->rules.waves.enabled;
        const Settings *settings = is_arcade ? menu_frame(menu)->settings : &menu->arcade;
        menu->scores.preset = settings->preset;
        menu->scores_mode =
            mode_place(settings->difficulty.mode); /* for a script, the mixed table */
        menu_read_scores(menu);
    }
}
