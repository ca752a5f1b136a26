/* What the arcade keeps from tick to tick, besides the scene. */
#ifndef FLOWSTATE_GAME_ARCADE_STATE_H
#define FLOWSTATE_GAME_ARCADE_STATE_H

#include "game/arcade/crowd.h"

enum {
    MAX_BLASTS = 64,
    TRAIL_POINTS = 240, /* a tenth of a second apart */
};

/* Enemies that came together, and count as one threat. */
typedef struct Pack {
    uint16_t alive;
    bool has_reached_player;
} Pack;

/* An explosion that is about to go off. The wait lets a chain be seen to spread. */
typedef struct Blast {
    Vector position;
    float radius;
    float power;
    int32_t ticks_left;
} Blast;

/* Where the player has been. */
typedef struct Trail {
    int32_t count;
    float x[TRAIL_POINTS]; /* the newest first */
    float y[TRAIL_POINTS];
    /* For about how many points each guess at their path has been right. */
    int32_t lap_records[TRAIL_POINTS];
    int32_t steady_record;
    int32_t next_bomb_tick;
} Trail;

typedef struct ArcadeState {
    double health_due; /* drops */
    double weapon_due;
    double points_toward_life;
    float blasts_due;
    int32_t lull_ticks;
    int32_t surges_made; /* in this wave */
    int32_t trained_kind;
    int32_t next_arc_tick;
    int32_t next_pulse_tick;
    int32_t next_mine_tick;
    bool skips_wave;
    bool has_dead;  /* enemies, which stay in the scene until the end of the tick */
    bool has_moved; /* the player, since the cards were dealt: one may have landed under them */
    int card;       /* that the player is on */
    bool has_used_dash_key; /* which must be let go before it dashes again */
    Vector dash_heading;
    int blast_count;
    Blast blasts[MAX_BLASTS];
    Pack packs[MAX_ARCADE_ENEMIES + 1];
    Trail trail;
    Crowd crowd;
} ArcadeState;

#endif
