/* Turns SDL's events into ours, and keeps the pads open. */
#ifndef FLOWSTATE_UI_SYSTEM_DEVICES_H
#define FLOWSTATE_UI_SYSTEM_DEVICES_H

#include "ui/kit/event.h"
#include "ui/system/window.h"

#include <SDL.h>

/* All zeros is not started. */
typedef struct Devices {
    bool is_started;
    SDL_GameController *pads[MAX_PADS]; /* NULL where there is none */
    bool is_trigger_down[MAX_PADS][2];
} Devices;

/* Looking for pads can be slow, so do this once there is something to see. If it fails there are no
 * pads. */
void devices_start(Devices *devices);
void devices_close(Devices *devices);
bool devices_have_pad(const Devices *devices);

/* False if the event means nothing to the app. */
bool devices_translate(Devices *devices, const Window *window, const SDL_Event *event,
                       UiEvent *ours);

#endif
