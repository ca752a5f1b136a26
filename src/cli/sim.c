#include "cli/commands.h"
#include "cli/job.h"
#include "export/summary_text.h"

#define DEFAULT_SECONDS 60.0

bool command_sim(const Options *options, Error *error)
{
    Job job;
    const bool done = job_open(&job, options, PILOT_BOT, DEFAULT_SECONDS, false, error) &&
                      job_play_unseen(&job, error) && job_finish(&job, error);
    if (done && !options->json && options->csv == NULL && options->screenshot == NULL) {
        summary_write_plain(stdout, &job.summary, run_frame(job.run));
    }
    job_close(&job);
    return done;
}
