/* Which knobs each page of the lab has. */
#include "settings/scripts.h"
#include "ui/hud/axes.h"
#include "ui/lab/parts.h"

static Control *add_knob(Kit *kit, const char *name, const Settings *now, const Settings *usual)
{
    const Setting *setting = setting_find_in(now, name, &(Error){0});
    return kit_add_row(
        kit, kit_control_for(kit, setting, setting_get(setting, now), setting_get(setting, usual)));
}

static Control *add_setting(const Lab *lab, Kit *kit, const char *name)
{
    return add_knob(kit, name, lab_frame(lab)->settings, &lab->screen.session->opening);
}

static void add_section(const Lab *lab, Kit *kit, const char *section)
{
    for (int i = 0; setting_at(i) != NULL; i++) {
        const char *name = setting_name(i);
        if (name_begins_with(name, section) && name[strlen(section)] == '.' &&
            setting_is(setting_at(i), SETTING_LIVE)) {
            add_setting(lab, kit, name);
        }
    }
}

static void add_controller(const Lab *lab, Kit *kit)
{
    const Session *session = lab->screen.session;
    const fs_signals *signals = lab_frame(lab)->signals;
    const fs_mode mode = session->is_frozen ? session->adaptive_mode : signals->mode;
    const Settings *settings = lab_frame(lab)->settings;
    kit_add_row(kit,
                (Control){CONTROL_CHOICE, "mode",
                          kit_text(kit, "%s", utf8_cut(mode_name(mode, settings->script), 14).text),
                          setting_named("difficulty.mode")->help, .id = LAB_MODE,
                          .value = mode_place(mode), .most = settings_mode_count(settings) - 1});
    Control *level = kit_add_row(
        kit, kit_control_for(kit, setting_named("difficulty.level"), signals->level, NAN));
    level->id = LAB_LEVEL;
    level->help = "The level now: move it by hand, and the mode goes on from there";
    kit_add_row(kit, (Control){CONTROL_SWITCH, "freeze level", session->is_frozen ? "on" : "off",
                               "Holds the level still, by switching to static and afterwards back",
                               .id = LAB_FREEZE, .value = session->is_frozen, .has_usual = true});
    if (fs_mode_basis(mode) == FS_BASIS_OUTCOMES) {
        add_setting(lab, kit, "difficulty.target_clear");
    }
    add_section(lab, kit, fs_mode_name((int)mode));
    for (int i = 0; mode == FS_MODE_CUSTOM && i < settings->script->constant_count; i++) {
        add_setting(lab, kit, script_setting(settings->script, i)->name);
    }
    add_setting(lab, kit, "difficulty.min_level");
    add_setting(lab, kit, "difficulty.max_level");
}

static void add_axes(const Lab *lab, Kit *kit)
{
    Axis axes[AXIS_COUNT];
    axes_read(lab_frame(lab), axes);
    for (int i = 0; i < AXIS_COUNT; i++) {
        Control *knob = add_setting(lab, kit, kit_text(kit, "%s.exponent", axes[i].section));
        if (i >= ACTING_AXES && !lab_frame(lab)->settings->rules.waves.enabled) {
            knob->help = "This axis acts in the arcade only";
        }
    }
}

/* What is left to the bot's name or skill is shown at the value that it comes to. */
static void add_bot(const Lab *lab, Kit *kit)
{
    static const char *const names[] = {"bot.style",      "bot.reaction_ms", "bot.aim_error_deg",
                                        "bot.lapse_rate", "bot.fire_rate",   "bot.dodging"};
    const Frame *frame = lab_frame(lab);
    const double seconds = (double)(frame->tick - frame->attempt_tick) / TICKS_PER_SECOND;
    Settings now = *frame->settings;
    Settings usual = lab->screen.session->opening;
    now.bot.skill = bot_skill_at(&now.bot, seconds);
    usual.bot.skill = bot_skill_at(&usual.bot, seconds);
    now.bot.traits = bot_traits(&now.bot, now.bot.skill);
    usual.bot.traits = bot_traits(&usual.bot, now.bot.skill);
    add_knob(kit, "bot.skill", &now, &usual)->help =
        "Sets every trait below that has not been moved by hand";
    for (int i = 0; i < COUNT_OF(names); i++) {
        add_knob(kit, names[i], &now, &usual);
    }
}

void lab_add_knobs(const Lab *lab, Kit *kit)
{
    if (lab->page == LAB_CONTROLLER) {
        add_controller(lab, kit);
    } else if (lab->page == LAB_PERFORMANCE) {
        const fs_formula formula = lab_frame(lab)->settings->difficulty.performance.formula;
        add_section(lab, kit, formula == FS_FORMULA_WEIGHTED ? "weighted" : "performance");
    } else if (lab->page == LAB_AXES) {
        add_axes(lab, kit);
    } else {
        add_bot(lab, kit);
    }
}
