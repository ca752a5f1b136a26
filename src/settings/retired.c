#include "settings/retired.h"

#include "common/names.h"

#include <string.h>

static const char *retired_name(int index)
{
    static const char *const names[] = {
        "bayes.gain",           "bayes.mercy",           "bayes.gentle_slope",
        "bayes.sharp_slope",    "bayes.away_rate",       "bayes.drift_rate",
        "bayes.drift",          "bayes.trust",           "bayes.known_swap_rate",
        "bayes.sprayer_share",  "bayes.odd_share",       "bayes.aimer_from",
        "bayes.sprayer_from",   "bayes.players_to",      "bayes.aimer_slope",
        "bayes.sprayer_slope",  "bayes.steepening",      "bayes.comfort",
        "bayes.comfort_slope",  "bayes.comfort_carry",   "bayes.comfort_room",
        "bayes.comfort_spread", "bayes.aimer_noise",     "bayes.sprayer_noise",
        "bayes.tempo",          "bayes.tempo_slope",     "bayes.tempo_bend",
        "bayes.tempo_room",     "bayes.tempo_room_tilt", "bayes.tempo_noise",
        "bayes.tempo_spread",   "bayes.tempo_creep",     "bayes.odd_spread",
        "bayes.odd_creep"};
    return index < COUNT_OF(names) ? names[index] : NULL;
}

bool setting_is_retired(const char *name)
{
    return names_find(retired_name, name) >= 0;
}

bool setting_once_had_default(const char *name, double value)
{
    static const struct {
        const char *name;
        double value;
    } defaults[] = {{"bayes.spread", 2.5},
                    {"bayes.lapse", 0.01},
                    {"bayes.swap_rate", 0.004},
                    {"staircase.step", 0.296},
                    {"elo.k", 0.204},
                    {"elo.first_k", 9.2},
                    {"elo.settling", 0.331},
                    {"elo.slope", 1.47},
                    {"quest.slope", 2.24},
                    {"quest.lapse", 0.00113},
                    {"quest.forgetting", 0.054},
                    {"quest.spread", 2.24}};
    bool found = false;
    for (int i = 0; i < COUNT_OF(defaults); i++) {
        found |= value == defaults[i].value && strcmp(name, defaults[i].name) == 0;
    }
    return found;
}

const char *arcade_rules_before_crowds(void)
{
    return "[waves]\nenabled = on\n"
           "[difficulty]\ntarget_clear = 0.88\n"
           "[dda]\ntarget = 69\ngain = 0.006\n"
           "[performance]\naccuracy_weight = 0.1\n"
           "[bayes]\nslope = 1.4\nslope_spread = 0.35\nspread = 1.9\n";
}
