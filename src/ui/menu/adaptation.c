/* On, off, frozen and bounded are no settings of their own, but ways of setting the mode, the level
 * and its bounds. They are read back from the run, so the mode keys cannot put them out of step. */
#include "ui/menu/rows.h"

static const fs_difficulty_config *config_of(const Menu *menu)
{
    return &menu_frame(menu)->settings->difficulty;
}

static double level_of(const Menu *menu)
{
    return menu_frame(menu)->signals->level;
}

static Range presets_range(const Menu *menu)
{
    const Settings bare = settings_base(RULES_CLASSIC, menu_frame(menu)->settings->preset);
    return (Range){bare.difficulty.min_level, bare.difficulty.max_level, false};
}

static Adaptation adaptation_of(const Menu *menu)
{
    const fs_difficulty_config *config = config_of(menu);
    if (config->mode == FS_MODE_STATIC) {
        return menu->screen.session->is_frozen || level_of(menu) != config->preset.level
                   ? ADAPTATION_FROZEN
                   : ADAPTATION_OFF;
    }
    const Range range = presets_range(menu);
    return config->min_level > range.least || config->max_level < range.most ? ADAPTATION_BOUNDED
                                                                             : ADAPTATION_ON;
}

const char *adaptation_word(const Menu *menu)
{
    static const char *const words[] = {"on", "off", "frozen", "bounded"};
    return words[adaptation_of(menu)];
}

/* What is tried under the classic rules or in training is not meant for the next arcade game. */
static bool is_to_be_saved(const Menu *menu)
{
    const Rules *rules = &menu_frame(menu)->settings->rules;
    return rules->waves.enabled && rules->waves.practice != PRACTICE_TRAINING;
}

static void set_mode(Menu *menu, fs_mode mode)
{
    session_set_mode(menu->screen.session, mode);
    if (is_to_be_saved(menu) && mode != FS_MODE_CUSTOM) {
        profile_choose(menu_profile(menu), setting_named("difficulty.mode"), mode);
    }
}

/* In the order that keeps the lower bound below the upper. */
static void set_bounds(Menu *menu, double least, double most)
{
    const Setting *const settings[] = {setting_named("difficulty.min_level"),
                                       setting_named("difficulty.max_level")};
    const double values[] = {least, most};
    const int first = least > config_of(menu)->max_level;
    for (int i = first; i < first + 2; i++) {
        if (session_set(menu->screen.session, settings[i % 2], values[i % 2]) &&
            is_to_be_saved(menu)) {
            profile_choose(menu_profile(menu), settings[i % 2], values[i % 2]);
        }
    }
}

static void lift_bounds(Menu *menu)
{
    const Range range = presets_range(menu);
    set_bounds(menu, range.least, range.most);
    if (is_to_be_saved(menu)) {
        choices_forget_bounds(&menu_profile(menu)->choices);
    }
}

/* A level either side of the present one, or less where that is all of the preset's range. */
static void bound_round_level(Menu *menu)
{
    const Range range = presets_range(menu);
    const double level = fmin(fmax(round(level_of(menu)), range.least), range.most);
    const double least = fmax(range.least, level - 1);
    const double most = fmin(range.most, level + 1);
    set_bounds(menu, least, least == range.least && most == range.most ? level : most);
}

static bool read_adaptation(Menu *menu, const MenuRow *row, Control *control)
{
    control->kind = CONTROL_RADIO;
    control->value = (int)adaptation_of(menu) == row->index;
    if (row->index == ADAPTATION_OFF || row->index == ADAPTATION_FROZEN) {
        control->text =
            kit_text(&menu->screen.kit, "level %.1f",
                     row->index == ADAPTATION_OFF ? config_of(menu)->preset.level : level_of(menu));
    }
    return true;
}

static void use_adaptation(Menu *menu, const MenuRow *row, ControlUse use)
{
    (void)use;
    Session *session = menu->screen.session;
    if (row->index == ADAPTATION_FROZEN) {
        session_freeze(session);
    } else if (row->index == ADAPTATION_OFF) {
        lift_bounds(menu);
        set_mode(menu, FS_MODE_STATIC);
        session_set_level(session, config_of(menu)->preset.level);
    } else {
        if (config_of(menu)->mode == FS_MODE_STATIC) {
            set_mode(menu, session->adaptive_mode);
        }
        if (row->index == ADAPTATION_ON) {
            lift_bounds(menu);
        } else if (adaptation_of(menu) != ADAPTATION_BOUNDED) {
            bound_round_level(menu);
        }
    }
}

const RowType row_adaptation = {read_adaptation, use_adaptation};

static bool read_bound(Menu *menu, const MenuRow *row, Control *control)
{
    const Range range = presets_range(menu);
    row_read_setting(menu, row, control, row_value(row, menu_frame(menu)->settings));
    control->least = fmin(range.least, control->value);
    control->most = fmax(range.most, control->value);
    control->is_disabled = config_of(menu)->mode == FS_MODE_STATIC;
    return true;
}

/* One bound pushes the other along. */
static void use_bound(Menu *menu, const MenuRow *row, ControlUse use)
{
    const fs_difficulty_config *config = config_of(menu);
    if (setting_named(row->setting) == setting_named("difficulty.min_level")) {
        set_bounds(menu, use.value, fmax(use.value, config->max_level));
    } else {
        set_bounds(menu, fmin(use.value, config->min_level), use.value);
    }
}

const RowType row_bound = {read_bound, use_bound};

static bool read_mode(Menu *menu, const MenuRow *row, Control *control)
{
    (void)row;
    static const char *const helps[] = {[FS_BASIS_CLOCK] = "It reads nothing of how you play.",
                                        [FS_BASIS_PERFORMANCE] = "It reads your performance.",
                                        [FS_BASIS_OUTCOMES] = "It reads each kill and each death."};
    const fs_mode mode = mode_at_place(control->index);
    const Settings *settings = menu_frame(menu)->settings;
    const bool has_digit = is_mode_action(action_for_mode(mode));
    control->kind = CONTROL_RADIO;
    control->label = kit_text(&menu->screen.kit, "%s %s",
                              has_digit ? key_label(action_for_mode(mode)).text : " ",
                              mode_name(mode, settings->script));
    control->text = mode_purpose(mode);
    control->help = mode == FS_MODE_CUSTOM ? "It begins afresh." : helps[fs_mode_basis(mode)];
    control->value = config_of(menu)->mode == mode;
    return control->index < settings_mode_count(settings);
}

/* A mode that is picked in passing, by the key, is not saved. */
void menu_choose_mode(Menu *menu, fs_mode mode)
{
    if (menu_is_first_page(menu)) {
        session_set_mode(menu->screen.session, mode);
    } else {
        set_mode(menu, mode);
    }
    screen_close(&menu->screen);
}

static void use_mode(Menu *menu, const MenuRow *row, ControlUse use)
{
    (void)row;
    menu_choose_mode(menu, mode_at_place(use.index));
}

const RowType row_mode = {read_mode, use_mode};
