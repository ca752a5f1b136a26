#include "settings/layers.h"

#include "settings/presets.h"
#include "settings/retired.h"
#include "settings/rule_sets.h"
#include "settings/scripts.h"
#include "settings/waves_file.h"

#include <math.h>

static bool lay(Settings *settings, const Settings *base, const Layer *layer, SettingSet *named,
                Error *error)
{
    if (layer->kind == LAYER_FILE || layer->kind == LAYER_MENU) {
        return settings_file_apply(settings, base, layer->text, layer->source, named, error);
    }
    if (layer->kind == LAYER_WAVES) {
        return waves_apply(settings, layer->text, layer->source, error);
    }
    if (setting_is_retired(layer->name)) {
        return true;
    }
    const Setting *setting =
        settings_assign_beside(settings, layer->name, layer->text, NULL, error);
    if (setting == NULL) {
        return error_locate(error, "--%s", layer->source);
    }
    named->has[setting_index(setting)] = true;
    return true;
}

/* What is applied before every layer, though any layer may name it. */
typedef struct Ground {
    RuleSet rule_set;
    Preset preset;
    const Script *script;
} Ground;

/* It goes on past a bad layer, so that the error names every one. */
static bool lay_over(Ground ground, Settings *settings, const Layer *layers, int count,
                     SettingSet *named, Error *error)
{
    const Settings base = settings_base(ground.rule_set, ground.preset);
    *settings = base;
    if (ground.script != NULL) {
        settings_take_script(settings, ground.script);
    }
    bool all_laid = true;
    for (LayerKind kind = LAYER_FILE; kind < LAYER_KIND_COUNT; kind++) {
        for (int i = 0; i < count; i++) {
            Error failure;
            if (layers[i].kind == kind && !lay(settings, &base, &layers[i], named, &failure)) {
                error_gather(error, &all_laid, &failure);
            }
        }
    }
    return all_laid;
}

/* A pass that only finds out the rules, the preset and the script. */
static bool find_ground(Settings *settings, const Layer *layers, int count, SettingSet *named,
                        Error *error)
{
    Ground ground = {RULES_CLASSIC, PRESET_NORMAL, NULL};
    if (lay_over(ground, settings, layers, count, named, error)) {
        return true;
    }
    /* It may have failed on a constant of a script that only a later layer names. */
    ground.script = settings->script;
    return ground.script != NULL && lay_over(ground, settings, layers, count, named, error);
}

SettingSet layers_named(const Layer *layers, int count)
{
    SettingSet named = {0};
    Settings unused;
    Error unreported;
    find_ground(&unused, layers, count, &named, &unreported);
    return named;
}

bool settings_check(const Settings *settings, Error *error)
{
    const char *problem = fs_difficulty_check(&settings->difficulty);
    if (problem == NULL && settings->rules.assist.game_speed % 10 != 0) {
        problem = "assist.game_speed goes in steps of 10, from 50 to 100";
    }
    if (problem == NULL && settings->rules.waves.enabled &&
        settings->rules.campaign.wave_count == 0) {
        problem = "the arcade has no waves";
    }
    if (problem == NULL && settings->difficulty.mode == FS_MODE_CUSTOM &&
        settings->script == NULL) {
        problem = "the mode is a script, but there is none";
    }
    return problem == NULL || error_set(error, "%s", problem);
}

bool settings_settle(Settings *settings, const Layer *layers, int count, Error *error)
{
    SettingSet named = {0};
    if (!find_ground(settings, layers, count, &named, error) ||
        !lay_over((Ground){settings->rule_set, settings->preset, settings->script}, settings,
                  layers, count, &named, error)) {
        return false;
    }
    const bool needs_waves =
        settings->rules.waves.enabled && settings->rules.campaign.wave_count == 0;
    return (!needs_waves || waves_apply(settings, waves_built_in(), "waves.ini", error)) &&
           settings_check(settings, error);
}

Settings settings_usual(const Settings *settings)
{
    const Layer layers[] = {
        {LAYER_OPTION, "rules", "game.rules", rule_set_name((int)settings->rule_set)},
        {LAYER_OPTION, "preset", "game.preset", preset_name((int)settings->preset)}};
    Settings usual;
    Error unreported; /* all of it is built in */
    settings_settle(&usual, layers, COUNT_OF(layers), &unreported);
    return usual;
}

bool settings_change(Settings *settings, const Setting *setting, double value)
{
    if (!setting_applies(setting, settings) || !setting_allows(setting, value)) {
        return false;
    }
    Settings changed = *settings;
    fs_difficulty_config *config = &changed.difficulty;
    setting_put(setting, &changed, value);
    config->level = fmin(fmax(config->level, config->min_level), config->max_level);
    Error unreported;
    if (!settings_check(&changed, &unreported)) {
        return false;
    }
    *settings = changed;
    return true;
}
