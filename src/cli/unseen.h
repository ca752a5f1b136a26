/* One track played to its end at full speed, with every output that the options ask for. */
#ifndef FLOWSTATE_CLI_UNSEEN_H
#define FLOWSTATE_CLI_UNSEEN_H

#include "cli/options.h"
#include "run/track.h"

/* Moves the track's beginning and end to what the options ask for. */
bool track_narrow(Track *track, const Options *options, Error *error);

/* The track must be drawn if there is a video or a screenshot. */
bool play_unseen(Track *track, const Options *options, Error *error);

#endif
