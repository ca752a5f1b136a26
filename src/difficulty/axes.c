#include "multiplier.h"

#include "portable_math.h"

#include <float.h>
#include <flowstate/difficulty.h>
#include <math.h>

#define DAMAGE_REDUCTION 0.7
#define RESOURCE_BOOST 1.5

/* Seven curves share two logarithms, which costs half as much as seven calls of pow. */
static double curve_at(const fs_curve *curve, double log_x)
{
    const double value = curve->base * portable_exp(curve->exponent * log_x);
    return at_least(curve->rounded ? round(value) : value, curve->floor);
}

fs_axes fs_axes_at(const fs_difficulty_config *config, double level)
{
    const double multiplier = multiplier_at(config, level);
    const double growing = portable_log(multiplier);
    const double shrinking = portable_log(at_least(2 - multiplier, DBL_MIN));
    return (fs_axes){
        .enemy_speed = curve_at(&config->enemy_speed, growing) * config->preset.enemy_speed,
        .enemy_hp = curve_at(&config->enemy_hp, growing) * config->preset.enemy_hp,
        .spawn_interval = curve_at(&config->spawn_interval, -growing) / config->preset.spawn_rate,
        .player_damage = curve_at(&config->player_damage, shrinking) * config->preset.player_damage,
        .enemy_damage = curve_at(&config->enemy_damage, growing) * config->preset.enemy_damage *
                        (config->assist.damage_reduction ? DAMAGE_REDUCTION : 1),
        .resources = curve_at(&config->resources, shrinking) * config->preset.resources *
                     (config->assist.resource_boost ? RESOURCE_BOOST : 1),
        .complexity = curve_at(&config->complexity, growing) * config->preset.complexity,
    };
}
