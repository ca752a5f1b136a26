/* Turns real time into ticks, so that the game has one speed on every display. */
#ifndef FLOWSTATE_APP_PACER_H
#define FLOWSTATE_APP_PACER_H

/* All zeros is ready. */
typedef struct Pacer {
    double ticks_owed;
} Pacer;

/* How many ticks to play for the time since the last frame. After a stall, such as a dragged
 * window or a sleeping laptop, the lost time is dropped rather than played in a burst. */
int pacer_ticks_due(Pacer *pacer, double elapsed_s, double speed);

/* For a frame with no tick due: 1 if the next may be played ahead of its time, which is then owed
 * back, so that a press shows at once on a display that is faster than the game. */
int pacer_ticks_early(Pacer *pacer);

/* How far the present lies into the next tick, from 0 to 1. */
float pacer_blend(const Pacer *pacer);

#endif
