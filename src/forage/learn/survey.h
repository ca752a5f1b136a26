/* Measures of a level that come from walking distances alone. No game is played: there are no
 * meters, no regrowth and no chance, and each player is measured as if it were alone. */
#ifndef FLOWSTATE_FORAGE_LEARN_SURVEY_H
#define FLOWSTATE_FORAGE_LEARN_SURVEY_H

#include "forage/learn/walks.h"

/* A player's tour goes from its start to the nearest forest, then to the nearest other one, and so
 * on. It claims the stops that it reaches no later than the other's tour. Its home is the shore
 * nearest to its last claim. Times are in ticks. */
typedef enum OwnMeasure {
    OWN_STOP_TIME, /* one for each stop */
    OWN_CLAIMS = OWN_STOP_TIME + TOUR_STOPS,
    OWN_SAFE_CLAIMS, /* those that it reaches before the other could by walking straight there */
    OWN_SHORE_CLAIMS,
    OWN_LAST_CLAIM_TIME,
    OWN_NEARER, /* forests that are nearer to its start than to the other's */
    OWN_SHORE_TIME,
    OWN_HOME_TIME, /* from its last claim */
    OWN_NEARER_HOME,
    OWN_FAR_NEARER_HOME, /* by three ticks or more */
    OWN_NEARER_LAST_CLAIM,
    OWN_HOME_SPREAD, /* the mean time from its home to the forests that are nearer it */
    OWN_BY_HOME,     /* forests within two ticks of its home */
    OWN_MEASURES
} OwnMeasure;

typedef enum JointMeasure {
    JOINT_FORESTS, /* within reach */
    JOINT_SHORES,  /* likewise */
    JOINT_SHARED_CLAIMS,
    JOINT_TIED,
    JOINT_TIED_FROM_HOMES,
    JOINT_START_GAP,
    JOINT_LAST_CLAIM_GAP,
    JOINT_HOME_GAP,
    JOINT_MEASURES
} JointMeasure;

typedef struct Survey {
    uint8_t own[2][OWN_MEASURES];
    uint8_t joint[JOINT_MEASURES];
} Survey;

/* A level as a set for each tile. */
typedef struct TileSets {
    int cells;
    Edges edges;
    Cells tiles[TILE_COUNT];
} TileSets;

TileSets tile_sets_of(const Level *level);

/* `level` is as it was before the swap. Doing it twice undoes it. */
void tile_sets_swap(TileSets *sets, const Level *level, Swap swap);

/* Returns whether a forager could walk from one start to the other. */
bool survey_take(Survey *survey, const TileSets *sets, ForageRules rules);

#endif
