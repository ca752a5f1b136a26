/* The rows that lead somewhere, and those that change a setting. */
#include "ui/menu/rows.h"

#include "ui/lesson/lessons.h"
#include "ui/levels/editor.h"
#include "ui/play/play.h"

static bool read_page(Menu *menu, const MenuRow *row, Control *control)
{
    control->kind = control->kind == CONTROL_ROW ? CONTROL_LINK : control->kind;
    if (row->index == PAGE_ADAPTATION) {
        control->text = adaptation_word(menu);
    } else if (row->index == PAGE_MODES) {
        control->text =
            kit_text(&menu->screen.kit, "%s", utf8_cut(frame_mode_name(menu_frame(menu)), 20).text);
    } else if (row->index == PAGE_ARCADE) {
        control->text = preset_name((int)menu->arcade.preset);
    }
    return true;
}

static void use_page(Menu *menu, const MenuRow *row, ControlUse use)
{
    (void)use;
    menu_open(menu->screen.app, menu->screen.session, (PageId)row->index);
}

const RowType row_page = {read_page, use_page};

static bool read_action(Menu *menu, const MenuRow *row, Control *control)
{
    Kit *kit = &menu->screen.kit;
    control->text = kit_text(
        kit, "%s",
        kit->device == DEVICE_TOUCH ? "" : action_label(kit->device, (Action)row->index).text);
    if (row->index == ACTION_BOT && menu_frame(menu)->pilot == PILOT_BOT) {
        control->label = "Take over from the bot";
    } else if (row->index == ACTION_RECORD && menu->screen.session->outputs.recorder != NULL) {
        control->label = "Stop recording";
    }
    return true;
}

static void use_action(Menu *menu, const MenuRow *row, ControlUse use)
{
    (void)row;
    menu->screen.session->is_ended |= use.index == ACTION_QUIT;
    if (use.index != ACTION_HELP) {
        menu_close(menu);
    }
    app_act(menu->screen.app, (Action)use.index);
}

const RowType row_action = {read_action, use_action};

/* Each of these closes the menu. */
static void use_and_close(Menu *menu, const MenuRow *row, ControlUse use)
{
    (void)use;
    App *app = menu->screen.app;
    menu_close(menu);
    if (row->type == &row_skip_wave || row->type == &row_keep_playing) {
        run_command(menu->screen.session->run, (Command){.kind = COMMAND_SKIP_WAVE});
    } else if (row->type != &row_resume) {
        screen_look_away(stack_top(app));
        (row->type == &row_lessons ? lessons_open_built_in : level_editor_open_random)(app);
    }
}

static bool read_skip_wave(Menu *menu, const MenuRow *row, Control *control)
{
    const Period period = menu_frame(menu)->scene->status.period;
    if (row->type == &row_keep_playing) {
        return period == PERIOD_WON;
    }
    control->label = period == PERIOD_TUTORIAL ? "Skip the tutorial" : control->label;
    return menu_frame(menu)->settings->rules.waves.enabled &&
           (period <= PERIOD_FIGHT || period == PERIOD_TUTORIAL);
}

const RowType row_resume = {NULL, use_and_close};
const RowType row_lessons = {NULL, use_and_close};
const RowType row_levels = {NULL, use_and_close};
const RowType row_skip_wave = {read_skip_wave, use_and_close};
const RowType row_keep_playing = {read_skip_wave, use_and_close};

static void use_game(Menu *menu, const MenuRow *row, ControlUse use)
{
    (void)use;
    const bool offers = menu_profile(menu)->choices.own.offers_tutorial;
    if (offers && row->index == GAME_ARCADE && menu->page != PAGE_OFFER) {
        menu_open(menu->screen.app, menu->screen.session, PAGE_OFFER);
        return;
    }
    if (offers && (row->index == GAME_ARCADE || row->index == GAME_TUTORIAL)) {
        profile_choose(menu_profile(menu), setting_named("menu.offer_tutorial"), false);
    }
    menu_close(menu);
    /* If the tutorial was offered at launch, the arcade game is already open under this page. */
    if (menu->page != PAGE_OFFER || !menu_is_first_page(menu) || row->index != GAME_ARCADE) {
        play_start(menu->screen.app, (GameKind)row->index);
    }
}

const RowType row_game = {NULL, use_game};

bool row_read_setting(Menu *menu, const MenuRow *row, Control *control, double value)
{
    Kit *kit = &menu->screen.kit;
    const Control usual = kit_control_for(kit, setting_named(row->setting), value, NAN);
    control->kind = usual.kind;
    control->text = row->unit != NULL ? kit_text(kit, "%.3g%s", value, row->unit) : usual.text;
    control->help = control->help != NULL ? control->help : usual.help;
    control->value = value;
    control->least = usual.least;
    control->most = usual.most;
    control->step = row->step;
    return true;
}

static bool read_display(Menu *menu, const MenuRow *row, Control *control)
{
    return row_read_setting(menu, row, control, row_value(row, &menu_profile(menu)->choices.own));
}

static void use_choice(Menu *menu, const MenuRow *row, ControlUse use)
{
    profile_choose(menu_profile(menu), setting_named(row->setting), use.value);
}

const RowType row_display = {read_display, use_choice};

static bool read_assist(Menu *menu, const MenuRow *row, Control *control)
{
    const Session *session = menu->screen.session;
    const bool is_speed = row->unit != NULL && session != NULL;
    return row_read_setting(
        menu, row, control,
        is_speed ? app_game_speed(menu->screen.app, session->track)
                 : row_value(row, session != NULL ? menu_frame(menu)->settings : &menu->arcade));
}

static void use_assist(Menu *menu, const MenuRow *row, ControlUse use)
{
    if (menu->screen.session == NULL ||
        session_set(menu->screen.session, setting_named(row->setting), use.value)) {
        use_choice(menu, row, use);
    }
}

const RowType row_assist = {read_assist, use_assist};

static bool read_preset(Menu *menu, const MenuRow *row, Control *control)
{
    static const char *const helps[PRESET_COUNT] = {
        [PRESET_TOURIST] = "See the whole game at your ease, with three assists on.",
        [PRESET_EASY] = "Room for mistakes, and help with aiming.",
        [PRESET_NORMAL] = "Starts in the middle, and can follow you to either end.",
        [PRESET_HARD] = "Faster, tougher enemies and fewer pickups.",
        [PRESET_NIGHTMARE] = "Made to beat an expert more often than not.",
        [PRESET_CUSTOM] = "Your own: set each of the seven factors below."};
    control->help = helps[menu->arcade.preset];
    return row_read_setting(menu, row, control, menu->arcade.preset);
}

const RowType row_preset = {read_preset, use_choice};

static bool read_factor(Menu *menu, const MenuRow *row, Control *control)
{
    control->is_disabled = menu->arcade.preset != PRESET_CUSTOM;
    return row_read_setting(menu, row, control, row_value(row, &menu->arcade));
}

static void use_factor(Menu *menu, const MenuRow *row, ControlUse use)
{
    use_choice(menu, row, use);
    if (menu->screen.session != NULL && menu_frame(menu)->settings->rules.waves.enabled &&
        menu_frame(menu)->settings->preset == PRESET_CUSTOM) {
        session_set(menu->screen.session, setting_named(row->setting), use.value);
    }
}

const RowType row_factor = {read_factor, use_factor};

static bool is_training(const Menu *menu)
{
    return menu->screen.session != NULL &&
           menu_frame(menu)->scene->status.period == PERIOD_TRAINING;
}

static bool read_training_kind(Menu *menu, const MenuRow *row, Control *control)
{
    const Campaign *campaign = &menu->arcade.rules.campaign;
    read_display(menu, row, control);
    control->kind = CONTROL_CHOICE;
    control->most = campaign->kind_count;
    control->text = "any";
    if (control->value >= 1 && control->value <= control->most) {
        control->text = campaign->kinds[(int)control->value - 1].name;
        control->help = campaign->kinds[(int)control->value - 1].hint;
    }
    return true;
}

static void use_training_kind(Menu *menu, const MenuRow *row, ControlUse use)
{
    use_choice(menu, row, use);
    if (is_training(menu)) {
        session_set(menu->screen.session, setting_named(row->setting), use.value);
    }
}

const RowType row_training_kind = {read_training_kind, use_training_kind};

static bool read_training_level(Menu *menu, const MenuRow *row, Control *control)
{
    return row_read_setting(menu, row, control, menu_profile(menu)->choices.training_level);
}

static void use_training_level(Menu *menu, const MenuRow *row, ControlUse use)
{
    (void)row;
    menu_profile(menu)->choices.training_level = use.value;
    if (is_training(menu)) {
        session_set_level(menu->screen.session, use.value);
    }
}

const RowType row_training_level = {read_training_level, use_training_level};
