/* What happened in a tick. */
#ifndef FLOWSTATE_GAME_EVENTS_H
#define FLOWSTATE_GAME_EVENTS_H

#include "game/rules.h"
#include "game/vector.h"

typedef enum EventKind {
    EVENT_SHOT,
    EVENT_HIT, /* the hit that kills is followed by EVENT_KILL */
    EVENT_MISS,
    EVENT_KILL,
    EVENT_DEATH,
} EventKind;

typedef struct Event {
    EventKind kind;
    Vector position;
    Vector direction; /* of the shot, or of the enemy that made contact */
    uint32_t enemy_id;
    float reaction_s; /* on the first hit on an enemy that has been the nearest; otherwise 0 */
    int32_t points;   /* on a kill */
    /* On a kill or a death. */
    float age_s;  /* of the enemy */
    float margin; /* the share of its walk that was still to go; or, on a death, of its health */
} Event;

/* One shot, a hit and a kill for each projectile, and a death for each enemy. */
enum { MAX_EVENTS = 1 + 2 * MAX_PROJECTILES + MAX_ENEMIES };

typedef struct EventList {
    int count;
    Event items[MAX_EVENTS];
} EventList;

static inline void events_add(EventList *events, Event event)
{
    events->items[events->count++] = event;
}

#endif
