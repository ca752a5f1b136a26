/* The list of every mode, over the arena. */
#ifndef FLOWSTATE_UI_SCREENS_PICKER_H
#define FLOWSTATE_UI_SCREENS_PICKER_H

#include "ui/keys.h"
#include "ui/paint/canvas.h"

/* All zeros is closed. */
typedef struct Picker {
    bool is_open;
    fs_mode marked;
} Picker;

Picker picker_open(fs_mode present);

/* The canvas and the arena are those that it was drawn with. Returns whether the marked mode has
 * been chosen, which also closes it. */
bool picker_handle(Picker *picker, const SDL_Event *event, const Canvas *canvas, Box arena);

void picker_draw(const Picker *picker, const Canvas *canvas, Box arena, fs_mode present);

#endif
