/* A script as the difficulty library's controller. */
#ifndef FLOWSTATE_RUN_SCRIPTED_H
#define FLOWSTATE_RUN_SCRIPTED_H

#include "run/frame.h"
#include "script/machine.h"

/* All zeros is no script. */
typedef struct Scripted {
    Machine *machine;
    const Frame *frame; /* of the run that it steers */
    double rate;        /* its last answer */
    int target_index;   /* of its constant named "target", or -1 */
} Scripted;

/* Its memory must be set to a pointer to a Scripted, whenever it has begun or has been cloned. */
extern const fs_controller scripted_controller;

/* Starts the settings' script afresh, in place of any other. */
void scripted_begin(Scripted *scripted);
void scripted_end(Scripted *scripted);

/* Never NULL. It tells if memory was short. */
const ScriptOutput *scripted_output(const Scripted *scripted);

#endif
