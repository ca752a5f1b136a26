/* The kinds of player that the model knows, and what each would show at each level of skill. */
#ifndef FLOWSTATE_DIFFICULTY_BAYES_KINDS_H
#define FLOWSTATE_DIFFICULTY_BAYES_KINDS_H

#include "clues.h"
#include "sheet.h"

typedef enum Kind {
    /* These are tuned on the shooter, and play no part unless bayes.trust lets them. */
    KIND_AIMER,     /* fires faster the better they are */
    KIND_ODD_AIMER, /* the same, but well faster or slower than others of equal skill */
    KIND_SPRAYER,   /* fires at a rate that says nothing of skill */
    /* Strangers are of any skill, in any game, so every link has to be learnt. */
    KIND_GENTLE_STRANGER, /* to whom a level more or less matters little */
    KIND_SHARP_STRANGER,
    KIND_COUNT
} Kind;

static inline bool is_stranger(Kind kind)
{
    return kind >= KIND_GENTLE_STRANGER;
}

/* A player of whom only the kind is known. */
typedef struct Newcomer {
    double weights[GRID_POINTS]; /* add up to 1 */
    double offsets[CUE_COUNT];
    double offsets_squared[CUE_COUNT];
} Newcomer;

/* The chance of the kind before anything has been seen. */
double fs_kind_share(Kind kind, const fs_difficulty_config *config);

/* A stranger is looked for near the level. */
Newcomer fs_kind_newcomer(Kind kind, const fs_difficulty_config *config, double level);

void fs_kind_evidence(Evidence *evidence, Kind kind, const fs_difficulty_config *config,
                      const Clues *clues);

/* How likely the clues are from someone who is not trying, whatever their skill. */
double fs_likelihood_if_away(const fs_difficulty_config *config, const Clues *clues);

#endif
