/* Game pads: opens those that are plugged in, and turns a held direction into a menu's steps. */
#ifndef FLOWSTATE_UI_PADS_H
#define FLOWSTATE_UI_PADS_H

#include "game/vector.h"
#include "ui/keys.h"

enum { MAX_PADS = 8 };

/* Where a pad's sticks and d-pad stand. All zeros is at rest. */
typedef struct Sticks {
    Vector left; /* each way from -1 to 1 */
    Vector right;
    bool d_pad[ACTION_RIGHT + 1];
} Sticks;

void sticks_note(Sticks *sticks, const SDL_Event *event);

/* Of the left stick or the d-pad, which have eight directions as the keys do. */
bool sticks_lean(const Sticks *sticks, Action direction);

/* Whether the right stick is out of its dead zone. */
bool sticks_aim(const Sticks *sticks);

/* All zeros is not started. Every pad is the one player's. */
typedef struct Pads {
    bool is_started;
    int count;
    SDL_GameController *open[MAX_PADS];
    Sticks sticks;
    bool is_stepping;
    bool has_stepped;
    Action direction;
    double next_step_s;
} Pads;

/* Looking for pads can be slow, so do this once there is something to see. If it fails there are
 * no pads. */
void pads_start(Pads *pads);
void pads_close(Pads *pads);

/* Give it every event. */
void pads_note(Pads *pads, const SDL_Event *event);

/* Makes an EVENT_PAD_STEP, if one is due. */
bool pads_step(Pads *pads, double now_s, SDL_Event *event);

#endif
