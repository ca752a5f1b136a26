/* A hidden Markov model of the player: which kind they are, which level suits them, how their cues
 * differ from the usual, and whether they are steady, learning, tiring or not trying. It moves on
 * once an outcome, so a game's pace does not matter. */
#ifndef FLOWSTATE_DIFFICULTY_BAYES_MODEL_H
#define FLOWSTATE_DIFFICULTY_BAYES_MODEL_H

#include "kinds.h"

typedef enum Form { FORM_STEADY, FORM_LEARNING, FORM_TIRING, FORM_AWAY, FORM_COUNT } Form;

typedef struct Model {
    double first_level;
    ClueReader reader;
    Sheet sheets[KIND_COUNT][FORM_COUNT];
} Model;

typedef struct Conclusion {
    Belief belief;
    double changed;  /* the chance that the player has lately been replaced */
    double away;     /* that they are not trying */
    double learning; /* that they are learning, less the chance that they are tiring */
} Conclusion;

void fs_model_start(Model *model, const fs_difficulty_config *config, double level);
void fs_model_learn(Model *model, const fs_difficulty_config *config, const Outcome *outcome);
Conclusion fs_model_conclude(const Model *model);

#endif
