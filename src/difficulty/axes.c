#include "limit.h"

#include <float.h>
#include <flowstate/difficulty.h>
#include <math.h>

/* Seven curves share two logarithms, which costs half as much as seven calls of pow. */
static double curve_at(const fs_curve *curve, double log_x)
{
    const double value = curve->base * exp(curve->exponent * log_x);
    return at_least(curve->rounded ? round(value) : value, curve->floor);
}

fs_axes fs_axes_at(const fs_difficulty_config *config, double level)
{
    const double multiplier = level / config->neutral_level;
    const double growing = log(multiplier);
    const double shrinking = log(at_least(2 - multiplier, DBL_MIN));
    return (fs_axes){
        .enemy_speed = curve_at(&config->enemy_speed, growing),
        .enemy_hp = curve_at(&config->enemy_hp, growing),
        .spawn_interval = curve_at(&config->spawn_interval, -growing),
        .player_damage = curve_at(&config->player_damage, shrinking),
        .enemy_damage = curve_at(&config->enemy_damage, growing),
        .resources = curve_at(&config->resources, shrinking),
        .complexity = curve_at(&config->complexity, growing),
    };
}
