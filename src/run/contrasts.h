/* Whether groups of play differ by more than luck. docs/comparing.md gives the method. */
#ifndef FLOWSTATE_RUN_CONTRASTS_H
#define FLOWSTATE_RUN_CONTRASTS_H

#include "run/findings.h"
#include "run/statistics.h"

/* One player's play in one group. No player has two in the same group. */
typedef struct Observation {
    int player;
    int group;
    double values[METRIC_COUNT]; /* NaN where there is none */
} Observation;

typedef struct Contrast {
    Metric metric;
    int groups[2];
    bool is_paired;
    int counts[2]; /* of the players that it rests on */
    Estimate gap;  /* the second group less the first */
    double chance;
    bool is_found; /* allowing for all the other contrasts */
} Contrast;

enum { MAX_CONTRASTS = METRIC_COUNT * MAX_MODE_GROUPS };

typedef struct Contrasts {
    int count;
    int tested; /* those that had enough players */
    Contrast items[MAX_CONTRASTS];
} Contrasts;

/* Each has room for what the runs can give: MODE_PLACES for each. The groups are those of
 * groups_by_mode. Only runs under `rule_set` count, and copies of a run count once. Returns how
 * many there are, in the order of their players. */
int observe_modes(Observation *observations, const Summary *summaries, int count, RuleSet rule_set,
                  const Group *groups, int group_count);

/* The observations are in the order of their players. */
void contrasts_find(Contrasts *contrasts, const Observation *observations, int count);

/* About how many players, for each group, would settle one that was tested and not found. */
double contrast_players_needed(const Contrast *contrast, int tested);

#endif
