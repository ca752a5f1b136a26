#include "ui/paint/palette.h"

#include "common/names.h"
#include "ui/theme.h"

#define HUE 0xFFFFFFU

/* Blue against orange, and steps of lightness, which do not rest on telling red from green. */
static const struct {
    Colour standard;
    Colour colour_blind;
} swaps[] = {
    {COLOUR_PLAYER, 0xFF62B8FFU},    {COLOUR_ENEMY, 0xFFFFA01EU},
    {COLOUR_SHOT, 0xFFE4F2FFU},      {COLOUR_DEATH, 0xFFF0602AU},
    {COLOUR_NOTICE, 0xFFFFE97AU},    {COLOUR_ANXIETY, 0xFFFFB648U},
    {COLOUR_FLOW, 0xFFE8F4FFU},      {COLOUR_RELAXATION, 0xFF7CC2FFU},
    {COLOUR_BOREDOM, 0xFF7F86F2U},   {COLOUR_HEAVY_FOE, 0xFFF07F2EU},
    {COLOUR_ARMED_FOE, 0xFFFFC857U}, {COLOUR_LIGHT_FOE, 0xFFFFB27AU},
};

static Palette in_use;

void palette_use(Palette palette)
{
    in_use = palette;
}

Colour palette_colour(Colour colour)
{
    for (int i = 0; in_use == PALETTE_COLOUR_BLIND && i < COUNT_OF(swaps); i++) {
        if ((colour & HUE) == (swaps[i].standard & HUE)) {
            return (colour & ~HUE) | (swaps[i].colour_blind & HUE);
        }
    }
    return colour;
}
