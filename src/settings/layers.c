#include "settings/layers.h"

#include "settings/ini_file.h"
#include "settings/rule_sets.h"

static bool lay(Settings *settings, const Layer *layer, Error *error)
{
    if (layer->kind == LAYER_FILE) {
        return ini_apply(settings, layer->text, layer->source, error);
    }
    return settings_assign(settings, layer->name, layer->text, error) ||
           error_locate(error, "--%s", layer->source);
}

static bool lay_over(RuleSet rule_set, Settings *settings, const Layer *layers, int count,
                     Error *error)
{
    *settings = settings_defaults();
    bool laid = ini_apply(settings, rule_set_text(rule_set), rule_set_name((int)rule_set), error);
    for (LayerKind kind = LAYER_FILE; kind < LAYER_KIND_COUNT; kind++) {
        for (int i = 0; laid && i < count; i++) {
            laid = layers[i].kind != kind || lay(settings, &layers[i], error);
        }
    }
    return laid;
}

bool settings_settle(Settings *settings, const Layer *layers, int count, Error *error)
{
    /* Any layer may name the rules, which lie under them all: the first pass finds out which. */
    if (!lay_over(RULES_CLASSIC, settings, layers, count, error) ||
        !lay_over(settings->rule_set, settings, layers, count, error)) {
        return false;
    }
    const char *problem = fs_difficulty_check(&settings->difficulty);
    return problem == NULL || error_set(error, "%s", problem);
}
