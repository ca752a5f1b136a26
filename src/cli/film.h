/* The outputs that are drawn, the video and the screenshot, made with no window. */
#ifndef FLOWSTATE_CLI_FILM_H
#define FLOWSTATE_CLI_FILM_H

#include "cli/options.h"
#include "export/video.h"
#include "ui/screen.h"

/* All zeros can be closed. */
typedef struct Film {
    const Options *options;
    Video *video;
    int64_t frame_count;
} Film;

static inline bool wants_film(const Options *options)
{
    return has(options, OPTION_VIDEO) || has(options, OPTION_SCREENSHOT);
}

/* For so many ticks of a screen. Fails at once if an output cannot be written. */
bool film_open(Film *film, const Options *options, int64_t ticks, Error *error);

/* Advances the screen by those ticks, filming if there is a video. It stops early, and still
 * succeeds, if the screen is done, the program is interrupted, or `halt` becomes true. */
bool film_roll(Film *film, Screen *screen, int64_t ticks, const bool *halt, Error *error);

/* Completes the video, and takes the screenshot of the screen as it stands. */
bool film_finish(Film *film, Screen *screen, Error *error);

void film_close(Film *film);

/* Passes a result on, unless the program was interrupted, which is then the cause of any failure.
 */
bool unless_interrupted(bool result, Error *error);

#endif
