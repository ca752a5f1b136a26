#include "settings/choices.h"

#include "settings/presets.h"
#include "settings/rule_sets.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Where a choice counts: one of the SAVED_ flags, or 0 if it is not saved. */
static SettingFlag scope_of(const Setting *setting)
{
    return (SettingFlag)(setting->flags & SAVED_ANYWHERE);
}

void choices_open(Choices *choices, const Settings *given, const Layer *layers, int count)
{
    *choices = (Choices){.layers = layers,
                         .layer_count = count,
                         .given = layers_named(layers, count),
                         .own = *given,
                         .training_level = round(given->difficulty.level)};
}

/* They are kept in the table's order, which is the file's. */
static void keep(Choices *choices, Choice choice)
{
    Choice *place = choices->items;
    const Choice *end = choices->items + choices->count;
    while (place < end && place->setting < choice.setting) {
        place++;
    }
    if (place == end || place->setting != choice.setting) {
        if (choices->count == MAX_CHOICES) {
            return;
        }
        memmove(place + 1, place, (size_t)(end - place) * sizeof *place);
        choices->count++;
    }
    *place = choice;
}

bool choices_restore(Choices *choices, const char *name, const char *text, Error *error)
{
    Settings read = choices->own;
    if (!settings_assign(&read, name, text, error)) {
        return false;
    }
    const Setting *setting = setting_named(name);
    if (!setting_is(setting, SAVED_ANYWHERE)) {
        return error_set(error, "%s is not chosen in the menu; put it in a file for --config",
                         setting->name);
    }
    keep(choices, (Choice){setting, setting_get(setting, &read), false, false});
    return true;
}

static Settings laid_over_defaults(const Choices *choices)
{
    Settings settings = settings_defaults();
    for (const Choice *choice = choices->items; choice < choices->items + choices->count;
         choice++) {
        setting_put(choice->setting, &settings, choice->value);
    }
    return settings;
}

bool choices_check(const Choices *choices, Error *error)
{
    Settings settings = laid_over_defaults(choices);
    settings.difficulty.level = settings.difficulty.min_level;
    return settings_check(&settings, error);
}

void choices_print(const Choices *choices, FILE *stream)
{
    const Settings settings = laid_over_defaults(choices);
    const Setting *rows[MAX_CHOICES];
    for (int i = 0; i < choices->count; i++) {
        rows[i] = choices->items[i].setting;
    }
    settings_print_rows(&settings, rows, choices->count, stream);
}

static bool is_given(const Choices *choices, const Setting *setting)
{
    return choices->given.has[setting_index(setting)];
}

void choices_enforce(Choices *choices)
{
    for (const Choice *choice = choices->items; choice < choices->items + choices->count;
         choice++) {
        const SettingFlag scope = scope_of(choice->setting);
        if ((scope == SAVED_WINDOW || scope == SAVED_PRESET) &&
            !is_given(choices, choice->setting)) {
            setting_put(choice->setting, &choices->own, choice->value);
        }
    }
}

/* Drops the choices that would overrule a new preset: the bounds and, with `assists`, any assist
 * that was switched off. */
static void drop_overruling_choices(Choices *choices, bool assists)
{
    int kept = 0;
    for (int i = 0; i < choices->count; i++) {
        const Choice choice = choices->items[i];
        const SettingFlag scope = scope_of(choice.setting);
        if (scope != SAVED_BOUND &&
            !(assists && scope == SAVED_ASSIST && choice.value == choice.setting->initial)) {
            choices->items[kept++] = choice;
        }
    }
    choices->count = kept;
    choices->has_forgotten_bounds = true;
    choices->has_forgotten_assists |= assists;
}

void choices_merge(Choices *saved, const Choices *choices)
{
    /* Save both bounds together, or the lower could end up above the upper. */
    bool has_new_bounds = choices->has_forgotten_bounds;
    for (int i = 0; i < choices->count; i++) {
        has_new_bounds |=
            choices->items[i].is_unsaved && scope_of(choices->items[i].setting) == SAVED_BOUND;
    }
    if (has_new_bounds) {
        drop_overruling_choices(saved, choices->has_forgotten_assists);
    }
    for (const Choice *choice = choices->items; choice < choices->items + choices->count;
         choice++) {
        if (choice->is_unsaved || (has_new_bounds && scope_of(choice->setting) == SAVED_BOUND)) {
            keep(saved, *choice);
        }
    }
}

void choices_mark_saved(Choices *choices)
{
    for (int i = 0; i < choices->count; i++) {
        choices->items[i].is_unsaved = false;
    }
    choices->has_forgotten_bounds = choices->has_forgotten_assists = false;
}

void choices_forget_bounds(Choices *choices)
{
    drop_overruling_choices(choices, false);
}

void choices_make(Choices *choices, const Setting *setting, double value)
{
    const SettingFlag scope = scope_of(setting);
    if (scope == SAVED_PRESET) {
        drop_overruling_choices(choices, true);
    }
    if (setting_is(setting, SAVED_ANYWHERE)) {
        keep(choices, (Choice){setting, value, true, true});
    }
    setting_put(setting, &choices->own, value);
}

static bool counts_in(const Choices *choices, const Choice *choice, const Settings *game)
{
    const bool yields = !choice->is_fresh && is_given(choices, choice->setting);
    const bool is_training = game->rules.waves.practice == PRACTICE_TRAINING;
    switch (scope_of(choice->setting)) {
    case SAVED_FACTOR:
        return !yields && game->preset == PRESET_CUSTOM;
    case SAVED_ASSIST:
        return !yields;
    case SAVED_MODE:
        return !yields && !is_training;
    case SAVED_BOUND: /* they were chosen for one preset, and might shut out a given level */
        return !yields && !is_training &&
               (choice->is_fresh || !(is_given(choices, setting_named("game.preset")) ||
                                      is_given(choices, setting_named("difficulty.level"))));
    default:
        return false;
    }
}

int32_t choices_game_speed(const Choices *choices)
{
    for (const Choice *choice = choices->items; choice < choices->items + choices->count;
         choice++) {
        if (choice->setting == setting_named("assist.game_speed") &&
            counts_in(choices, choice, &choices->own)) {
            return (int32_t)choice->value;
        }
    }
    return choices->own.rules.assist.game_speed;
}

/* Twice, since a lower bound may have to wait for the upper one to make room. */
static void shape_arcade(const Choices *choices, Settings *game)
{
    for (int i = 0; i < 2 * choices->count; i++) {
        const Choice *choice = &choices->items[i % choices->count];
        if (!counts_in(choices, choice, game)) {
            continue;
        }
        if (scope_of(choice->setting) == SAVED_BOUND) {
            settings_change(game, choice->setting, choice->value);
        } else {
            setting_put(choice->setting, game, choice->value);
        }
    }
}

static void apply_window_choices(const Choices *choices, Settings *game)
{
    game->video = choices->own.video;
    for (int i = 0; setting_at(i) != NULL; i++) {
        if (scope_of(setting_at(i)) == SAVED_WINDOW) {
            setting_put(setting_at(i), game, setting_get(setting_at(i), &choices->own));
        }
    }
}

/* The command line's layers, with a settings file's text over them all. */
static bool settle_under(const Choices *choices, const char *text, Settings *game, Error *error)
{
    Layer *layers = calloc((size_t)choices->layer_count + 1, sizeof *layers);
    if (layers == NULL) {
        return error_set(error, "out of memory");
    }
    layers[0] = (Layer){LAYER_MENU, "the menu", NULL, text};
    for (int i = 0; i < choices->layer_count; i++) {
        layers[i + 1] = choices->layers[i];
    }
    const bool settled = settings_settle(game, layers, choices->layer_count + 1, error);
    free(layers);
    return settled;
}

void choices_settle_first(const Choices *choices, Settings *settings)
{
    if (settings->rules.waves.enabled && !bot_is_chosen(&settings->bot)) {
        char text[64];
        snprintf(text, sizeof text, "game.preset = %s", preset_name((int)choices->own.preset));
        Settings game;
        Error unreported; /* a given level may lie outside the saved preset, which then yields */
        if (settle_under(choices, text, &game, &unreported)) {
            *settings = game;
        }
        shape_arcade(choices, settings);
    }
    apply_window_choices(choices, settings);
}

static void describe(const Choices *choices, GameKind kind, char *text, size_t size)
{
    static const char *const practices[GAME_AGAIN] = {
        [GAME_TUTORIAL] = "tutorial", [GAME_TRAINING] = "training"};
    const bool is_classic = kind == GAME_CLASSIC;
    const Preset preset = is_classic || kind == GAME_TRAINING ? PRESET_NORMAL : choices->own.preset;
    const int used = snprintf(
        text, size, "[game]\nrules = %s\npreset = %s\n[waves]\nenabled = %d\npractice = %s\n",
        rule_set_name(is_classic ? RULES_CLASSIC : RULES_ARCADE), preset_name((int)preset),
        !is_classic, practices[kind] != NULL ? practices[kind] : "off");
    if (kind == GAME_TRAINING) {
        snprintf(text + used, size - (size_t)used,
                 "training_kind = %d\n[difficulty]\nmode = static\nmin_level = 1\nmax_level = 10\n"
                 "level = %g\n",
                 choices->own.rules.waves.training_kind, choices->training_level);
    }
}

/* The command line's settings may be invalid for another game, as when --level is outside the new
 * preset's range. */
static bool settle_named_game(const Choices *choices, const char *text, Settings *settings,
                              Error *error)
{
    return settle_under(choices, text, settings, error) ||
           settings_settle(settings, &(Layer){LAYER_MENU, "the menu", NULL, text}, 1, error);
}

bool choices_settle_for_bots(const Choices *choices, bool is_arcade, Settings *settings,
                             Error *error)
{
    return settle_named_game(choices,
                             is_arcade
                                 ? "[game]\nrules = arcade\n[waves]\nenabled = 1\npractice = off"
                                 : "[game]\nrules = classic\n[waves]\nenabled = 0",
                             settings, error);
}

bool choices_settle(const Choices *choices, GameKind kind, Settings *settings, Error *error)
{
    if (kind == GAME_AGAIN) {
        settings->rules.waves.practice = PRACTICE_OFF;
    } else {
        char text[256];
        describe(choices, kind, text, sizeof text);
        if (!settle_named_game(choices, text, settings, error)) {
            return false;
        }
        if (kind != GAME_CLASSIC) {
            shape_arcade(choices, settings);
        }
    }
    apply_window_choices(choices, settings);
    return true;
}
