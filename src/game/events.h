/* What happened in a tick. */
#ifndef FLOWSTATE_GAME_EVENTS_H
#define FLOWSTATE_GAME_EVENTS_H

#include "game/rules.h"
#include "game/vector.h"

typedef enum EventKind {
    EVENT_SHOT,
    EVENT_HIT, /* the hit that kills is followed by EVENT_KILL */
    EVENT_MISS,
    EVENT_KILL, /* that clears a threat: a lone enemy, or the last of a pack */
    EVENT_DEATH,
    /* The rest are the arcade's. */
    EVENT_GRAZE,     /* a hit by any shot but the gun's main one */
    EVENT_PLATE,     /* a part of a boss's health is gone, which counts as a kill */
    EVENT_ALLY_KILL, /* or one by the last stand, which does not */
    EVENT_HURT,      /* a threat has landed, whether or not it cost health */
    EVENT_LIFE_LOST,
    EVENT_CRASH,  /* an enemy has spent itself on the player */
    EVENT_SIGNAL, /* of an attack to come */
    EVENT_ENEMY_SHOT,
    EVENT_DASH, /* or a summons */
    EVENT_BLAST,
    EVENT_DROP,
    EVENT_HEAL,
    EVENT_POWER_UP,
    EVENT_COMBO, /* it has gone up */
    EVENT_ALLY,  /* it has come */
    EVENT_WAVE,  /* is announced */
    EVENT_BOSS,  /* the same, for a boss's wave */
    EVENT_BOSS_DOWN,
    EVENT_WAVE_CLEAR, /* or a step of the tutorial is done */
    EVENT_WON,
    EVENT_LOST,
    EVENT_LIFE_GAINED,
    EVENT_CAMPED, /* a bomb is on its way to a player who stands still or goes round and round */
    EVENT_SWARM_KILL, /* any other kill in a pack */
    EVENT_BURST,      /* an explosion that harms only enemies */
    EVENT_PULSE,      /* the same, round the player */
    EVENT_ARC,        /* lightning, along its direction */
    EVENT_DODGE,      /* the player's dash */
    EVENT_SHIELD,     /* it has taken a hurt */
    EVENT_LAST_STAND,
    EVENT_SURGE,   /* is on its way */
    EVENT_ARRIVAL, /* of a boss */
    EVENT_PHASE,   /* a boss's next */
    EVENT_OFFER,   /* of upgrades */
    EVENT_UPGRADE,
    EVENT_KIND_COUNT
} EventKind;

typedef struct Event {
    EventKind kind;
    Vector position;
    Vector direction; /* of the shot, or of the enemy that made contact */
    uint32_t enemy_id;
    float reaction_s; /* on the first hit on an enemy that has been the nearest; otherwise 0 */
    int32_t points;   /* on a kill */
    /* On a kill or a death. */
    float age_s;   /* of the enemy */
    float margin;  /* the share of its walk that was still to go; or, on a death, of its health */
    float harm;    /* of a hurt */
    uint16_t size; /* the radius of an explosion, or the length of an arc */
    uint16_t subject; /* the kind of the enemy that died, or the Upgrade that was taken */
} Event;

/* One shot, a hit and a kill for each projectile, and a death for each enemy. The arcade has
 * more kinds of event, but far fewer enemies. */
enum { MAX_EVENTS = 1 + 2 * MAX_PROJECTILES + MAX_ENEMIES };

typedef struct EventList {
    int count;
    Event items[MAX_EVENTS];
} EventList;

static inline bool event_is_cleared(const Event *event)
{
    return event->kind == EVENT_KILL || event->kind == EVENT_PLATE;
}

static inline bool event_is_kill(const Event *event)
{
    return event_is_cleared(event) || event->kind == EVENT_SWARM_KILL;
}

static inline bool event_is_landed(const Event *event)
{
    return event->kind == EVENT_DEATH || event->kind == EVENT_HURT;
}

/* The word on screen for a threat that lands. */
static inline const char *landing_word(bool is_arcade, bool is_plural)
{
    static const char *const words[2][2] = {{"death", "deaths"}, {"hurt", "hurts"}};
    return words[is_arcade][is_plural];
}

static inline void events_add(EventList *events, Event event)
{
    events->items[events->count++] = event;
}

#endif
