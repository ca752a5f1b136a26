/* The forage game for people: one against an agent, or two at a keyboard. It goes a tick at a time,
 * when every person has chosen. */
#ifndef FLOWSTATE_UI_LEVELS_DUEL_H
#define FLOWSTATE_UI_LEVELS_DUEL_H

#include "app/app.h"
#include "ui/levels/pair.h"

/* It begins on the balanced level, which must be there. */
void duel_open(App *app, LevelPair *pair, bool has_friend, uint64_t seed);

#endif
