/* A source as it is played through, with what is gathered from its frames on the way. */
#ifndef FLOWSTATE_RUN_TRACK_H
#define FLOWSTATE_RUN_TRACK_H

#include "run/source.h"

typedef struct Track {
    Source *source;
    int64_t last_tick;
    bool outlasts_game;   /* as in the window, where a finished arcade game can go on or restart */
    bool outlasts_script; /* otherwise a live run fails when its script does */
    bool is_drawn;        /* if not, the history is not kept up */
    History history;
    Summary summary;
    FrameSink sink; /* optional; takes each frame that the track advances to */
    bool failed;
    Error error;
} Track;

/* The track owns the source from here on, even if this fails. A NULL source gives NULL. */
Track *track_create(Source *source, bool is_drawn, Error *error);
void track_destroy(Track *track);

/* Makes a later tick the opening one, so that the summary has nothing from before it. Give the
 * track its sink afterwards. */
void track_begin_at(Track *track, int64_t tick);

/* For a recording only. The summary is left as it was. */
void track_seek(Track *track, int64_t tick);

void track_advance(Track *track, Input person);

/* False, with the cause, if the source has failed. */
bool track_check(const Track *track, Error *error);

static inline const Frame *track_frame(const Track *track)
{
    return track->source->frame;
}

static inline bool track_is_over(const Track *track)
{
    const Frame *frame = track_frame(track);
    /* A live run ends with its game, at the next step, so that its last row says how. */
    const bool has_ended = track->source->seek == NULL && !track->outlasts_game &&
                           game_has_ended(&frame->scene->status) && frame_is_step(frame);
    return track->failed || frame->tick >= track->last_tick || has_ended;
}

/* False for NULL, and for a recording. */
static inline bool track_is_played_by_person(const Track *track)
{
    return track != NULL && track->source->seek == NULL &&
           track_frame(track)->pilot == PILOT_PERSON;
}

/* True for a live run that was closed before its first tick. */
static inline bool track_is_unplayed(const Track *track)
{
    return track_frame(track)->tick == 0 && !track_is_over(track);
}

#endif
