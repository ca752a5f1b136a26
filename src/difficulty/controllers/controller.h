/* A controller reads the signals and says how the level should move. To add one, write its file
 * here, name it in fs_mode, and give it a row in table.c. */
#ifndef FLOWSTATE_DIFFICULTY_CONTROLLER_H
#define FLOWSTATE_DIFFICULTY_CONTROLLER_H

#include <flowstate/difficulty.h>

typedef struct Reasoning {
    char rule[40];    /* what stands before the rate, as in "0.01 × (77 - 65) =" */
    char reason[112]; /* the first half of "..., so the level rises 0.12 a second." */
} Reasoning;

typedef struct Controller {
    const char *name;
    const char *purpose;
    bool reads_performance; /* if so, it is not asked for a rate while there is nothing to read */
    double (*rate)(const fs_difficulty_config *config, const fs_signals *signals);
    double (*target)(const fs_difficulty_config *config, const fs_signals *signals);
    Reasoning (*reason)(const fs_difficulty_config *config, const fs_signals *signals);
} Controller;

extern const Controller fs_controller_static;
extern const Controller fs_controller_dda;
extern const Controller fs_controller_flow;

const Controller *fs_controller_of(fs_mode mode);

#endif
