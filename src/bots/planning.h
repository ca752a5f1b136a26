/* What a bot does about the things that only the arcade has. */
#ifndef FLOWSTATE_BOTS_ARCADE_H
#define FLOWSTATE_BOTS_ARCADE_H

#include "bots/bot.h"

/* Amends a plan that was made for the nearest enemy alone: to dodge shots, bombs and dashes,
 * collect pickups, close on enemies that keep away, and lead those that move across. */
void plan_for_arcade(Plan *plan, Bot *bot, const Scene *scene, const Traits *traits);

#endif
