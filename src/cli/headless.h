/* Outputs that are made at full speed, with no window. */
#ifndef FLOWSTATE_CLI_HEADLESS_H
#define FLOWSTATE_CLI_HEADLESS_H

#include "app/app.h"
#include "cli/options.h"
#include "ui/compare/comparison.h"

static inline bool wants_film(const Options *options)
{
    return has(options, OPTION_VIDEO) || has(options, OPTION_SCREENSHOT);
}

OutputNames output_names_of(const Options *options);

/* Plays a headless app's screen for so many ticks, into any video and screenshot that the options
 * ask for. `comparison` is the one on show, if any, whose recordings may turn out to be damaged. */
bool film_headless(App *app, const Comparison *comparison, int64_t ticks, const Options *options,
                   Error *error);

/* Moves the track's beginning and end to what the options ask for. */
bool track_narrow(Track *track, const Options *options, Error *error);

/* Plays the track to its end, with every output that the options ask for. It must be drawn if there
 * is a video or a screenshot. */
bool run_headless(Track *track, const Options *options, Error *error);

#endif
