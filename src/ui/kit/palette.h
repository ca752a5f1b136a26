/* Colours are named once, in theme.h. Another palette takes their place as they are painted, so the
 * names stay constants. */
#ifndef FLOWSTATE_UI_KIT_PALETTE_H
#define FLOWSTATE_UI_KIT_PALETTE_H

#include "settings/settings.h"

/* For all that this thread paints from now on. Sprites must be made again. */
void palette_use(Theme theme, Palette palette);
Theme palette_theme(void);

/* What is painted for a colour, at the same opacity. Only colours that are mixed need ask. */
uint32_t palette_colour(uint32_t colour);

#endif
