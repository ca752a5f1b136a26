/* How a bot makes up its mind, for src/bots alone. */
#ifndef FLOWSTATE_BOTS_PLANNING_H
#define FLOWSTATE_BOTS_PLANNING_H

#include "bots/bot.h"

#define RADIANS_PER_DEGREE 0.017453292F

static inline Vector bot_home(const Bot *bot)
{
    return (Vector){(float)bot->rules->arena.width * bot->habits->home.x,
                    (float)bot->rules->arena.height * bot->habits->home.y};
}

/* In radians. It grows with how far the hand must swing. */
static inline float aim_error_toward(const Bot *bot, const Scene *scene, const Traits *traits,
                                     Vector toward)
{
    const float swing = vector_length(vector_subtract(toward, scene->player.facing));
    return (float)traits->aim_error_deg * bot->habits->aim_error_factor * RADIANS_PER_DEGREE *
           (1 + swing);
}

/* It also dodges what is signalled, fetches pickups, dashes and picks upgrades. */
Plan plan_for_arcade(Bot *bot, const Scene *scene, const Traits *traits);

#endif
