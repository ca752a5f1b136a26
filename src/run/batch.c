#include "run/batch.h"

#include <stdatomic.h>
#include <stddef.h>

typedef enum Course { GOING, STOPPED, OUT_OF_MEMORY } Course;

typedef struct Queue {
    atomic_int_least64_t next;
    _Atomic Course course;
} Queue;

/* OpenMP is optional; without it, one thread does all the work. */
#ifdef _OPENMP
#define OMP(directive) _Pragma(directive)
#else
#define OMP(directive)
#endif

static void work_through(const BatchRunner *runner, const Batch *batch, Queue *queue)
{
    for (int64_t index = 0; queue->course == GOING && (index = queue->next++) < batch->count;) {
        const int64_t work = batch->perform(batch->context, index);
        OMP("omp critical")
        if (work < 0) {
            queue->course = OUT_OF_MEMORY;
        } else if (runner->note_done != NULL && !runner->note_done(runner->context, work)) {
            queue->course = STOPPED;
        }
    }
}

bool batch_run(const BatchRunner *runner, Batch batch, Error *error)
{
    Queue queue = {0, GOING};
    if (runner->threads > 0) {
        OMP("omp parallel num_threads(runner->threads)")
        work_through(runner, &batch, &queue);
    } else {
        OMP("omp parallel")
        work_through(runner, &batch, &queue);
    }
    return queue.course == GOING ||
           error_set(error, queue.course == STOPPED ? "stopped" : "out of memory");
}
