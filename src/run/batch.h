/* Spreads jobs that do not depend on one another over threads. */
#ifndef FLOWSTATE_RUN_BATCH_H
#define FLOWSTATE_RUN_BATCH_H

#include "common/error.h"

#include <stdint.h>

/* Who does the work, over any number of batches. */
typedef struct BatchRunner {
    int threads; /* 0 is one for each core */
    /* Optional. Told of each finished job, by one thread at a time; false stops the work. */
    bool (*note_done)(void *context, int64_t work);
    void *context;
} BatchRunner;

typedef struct Batch {
    int64_t count;
    /* Returns how much work it was, or -1 if memory was short. */
    int64_t (*perform)(void *context, int64_t index);
    void *context;
} Batch;

/* False if a job failed or the work was stopped. */
bool batch_run(const BatchRunner *runner, Batch batch, Error *error);

#endif
