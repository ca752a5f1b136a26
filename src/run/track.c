#include "run/track.h"

#include <stdlib.h>

Track *track_create(Source *source, bool is_drawn, Error *error)
{
    if (source == NULL) {
        return NULL;
    }
    Track *track = calloc(1, sizeof *track);
    if (track == NULL) {
        error_set(error, "out of memory");
        source->destroy(source);
        return NULL;
    }
    track->source = source;
    track->last_tick = source->last_tick;
    track->is_drawn = is_drawn;
    history_add(&track->history, source->frame);
    summary_open(&track->summary, source->frame);
    return track;
}

void track_destroy(Track *track)
{
    if (track != NULL) {
        track->source->destroy(track->source);
        free(track);
    }
}

void track_seek(Track *track, int64_t tick)
{
    track->failed =
        track->failed || !track->source->seek(track->source, tick, &track->history, &track->error);
}

void track_begin_at(Track *track, int64_t tick)
{
    if (track->source->seek != NULL && tick > track_frame(track)->tick) {
        track_seek(track, tick);
    }
    while (!track_is_over(track) && track_frame(track)->tick < tick) {
        track_advance(track, (Input){0});
    }
    summary_open(&track->summary, track_frame(track));
}

__attribute__((flatten)) void track_advance(Track *track, Input person)
{
    if (!track->source->advance(track->source, person, &track->error)) {
        track->failed = true;
        return;
    }
    const Frame *frame = track_frame(track);
    summary_add(&track->summary, frame);
    if (track->is_drawn) {
        history_add(&track->history, frame);
    }
    if (track->sink.take != NULL) {
        track->sink.take(track->sink.context, frame);
    }
    /* It waits for the step, which has the last lines that the script printed. */
    if (frame_script_error(frame) != NULL &&
        (frame_is_step(frame) || frame->tick >= track->last_tick) && !track->outlasts_script &&
        track->source->seek == NULL) {
        track->failed = true;
        error_set(&track->error, "%s", frame_script_error(frame));
        error_blame_input(&track->error);
    }
}

bool track_check(const Track *track, Error *error)
{
    if (track->failed) {
        *error = track->error;
    }
    return !track->failed;
}
