/* A simulated player. It gives the same input as a person, and sees only what is on screen, late.
 */
#ifndef FLOWSTATE_BOTS_BOT_H
#define FLOWSTATE_BOTS_BOT_H

#include "bots/pointer.h"
#include "game/input.h"
#include "game/random.h"
#include "game/scene.h"

typedef struct Plan {
    bool shoots;
    bool walks;
    bool summons;
    bool dashes;
    Vector target;
    Vector destination;
    float aim_error; /* radians */
} Plan;

typedef struct Bot {
    const BotConfig *config;
    const Rules *rules;
    Random random;
    bool playing;
    const Habits *habits;
    Plan acting; /* what the hands are doing */
    Plan coming; /* what they will do about the latest glance */
    int32_t next_glance_tick;
    float ticks_between_clicks;
    float ticks_to_click;
    Pointer pointer; /* for HANDS_POINTER */
    Vector haunt;    /* where it likes to be in the arcade, and for how much longer */
    int haunt_glances;
    int card; /* that it has decided to take, from 1; otherwise 0 */
} Bot;

/* The config and the rules must outlive the bot. */
Bot bot_start(const BotConfig *config, const Rules *rules, uint64_t seed);

/* Call once a tick, with the number of ticks that the game has played. */
Input bot_input(Bot *bot, const Scene *scene, int32_t tick);

#endif
