/* One track's latest frame in one of the layouts: what playing, replaying and filming all show. */
#ifndef FLOWSTATE_UI_HUD_VIEW_H
#define FLOWSTATE_UI_HUD_VIEW_H

#include "ui/hud/layout.h"
#include "ui/kit/kit.h"

/* Set the first three. */
typedef struct View {
    const Track *track;
    bool is_blind;   /* nothing but the arena can be seen */
    bool is_playing; /* so it shows the keys for that */

    ViewLayout layout;
    Canvas page;
    Layout boxes; /* only the full layout and the presenter's have tabs and cards */
} View;

/* Fills the kit's canvas, and adds the arena. */
void view_lay_out(View *view, Kit *kit);

/* The tabs, and the ways out of a game. Layouts with no top bar get them only if they are wanted.
 */
void view_add_buttons(const View *view, Kit *kit, bool is_wanted);

void view_draw(const View *view);
void view_draw_over(const View *view, Area clip);

/* Acts on the keys for the layout and the key display. */
void view_act(const View *view, VideoSettings *video, Action action);

#endif
