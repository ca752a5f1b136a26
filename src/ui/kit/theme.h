/* The look. Cyan is the player and what is measured of them; pink is the enemy and what drives it.
 * palette.c has what stands in for each in the light theme and the colour-blind palette. */
#ifndef FLOWSTATE_UI_KIT_THEME_H
#define FLOWSTATE_UI_KIT_THEME_H

#include "ui/kit/palette.h"
#include "ui/kit/text.h"

#define COLOUR_PAGE 0xFF06080FU
#define COLOUR_CARD 0xFF161C2EU
#define COLOUR_WELL 0xFF0B0F1CU
#define COLOUR_RULE 0xFF323D5EU
#define COLOUR_INK 0xFFF4F6FFU
#define COLOUR_DIM 0xFFAEB9D6U
#define COLOUR_PLAYER 0xFF4FE3F0U
#define COLOUR_ENEMY 0xFFFF74C8U
#define COLOUR_HEAVY_ENEMY 0xFFFFA25AU
#define COLOUR_ARMED_ENEMY 0xFFC49BFFU
#define COLOUR_LIGHT_ENEMY 0xFFFF8A8AU
#define COLOUR_SHOT 0xFFFFF050U
#define COLOUR_DEATH 0xFFFF6B62U
#define COLOUR_NOTICE 0xFFFFC24BU
#define COLOUR_ANXIETY 0xFFFFA340U
#define COLOUR_FLOW 0xFF55E08AU
#define COLOUR_RELAXATION 0xFF6FA8FFU
#define COLOUR_BOREDOM 0xFFF2E35AU
#define COLOUR_FIRST_RUN 0xFFE4E8F5U
#define COLOUR_SECOND_RUN 0xFFFFB347U
#define COLOUR_THIRD_RUN 0xFF4FD0FFU
#define COLOUR_FOURTH_RUN 0xFFC792FFU

/* The forage game's tiles. */
#define COLOUR_GRASS 0xFF21402FU
#define COLOUR_WOOD 0xFFB08557U
#define COLOUR_LEAVES 0xFF4CB963U
#define COLOUR_FRUIT 0xFFFFE9A8U
#define COLOUR_STONE 0xFF343A4AU
#define COLOUR_ROCK 0xFF8F98ADU
#define COLOUR_WATER 0xFF1B4F9CU
#define COLOUR_WAVES 0xFF8EC5FFU

/* Every screen is laid out on a page of this size, which may grow one way to fill the window. */
#define PAGE_SIZE ((Vector){1280, 720})
#define PAGE_STRETCH 240.0F
#define PAGE_MARGIN 8.0F

/* A page for a projector. It has the same letters and fewer units, so that even the smallest text
 * is 1/36 as tall as the screen, on any screen from 4:3 to 16:9. */
#define SLIDE_SIZE ((Vector){586, 440})
#define SLIDE_STRETCH 197.0F

/* Widths of a letter. */
#define CELL_SMALL 8.0F
#define CELL_BODY 9.0F
#define CELL_LARGE 12.0F
#define CELL_HUGE 20.0F

static inline Style style_plain(float cell, Colour colour, Align align)
{
    return (Style){cell, colour, false, align};
}

static inline Style style_bold(float cell, Colour colour, Align align)
{
    return (Style){cell, colour, true, align};
}

/* Opaque: so much of one colour over another. */
static inline Colour colour_mixed(Colour over, float share, Colour under)
{
    return colour_over(colour_covering(palette_colour(over), (uint32_t)(255 * share)),
                       palette_colour(under));
}

/* Of up to four runs that are shown together. They are far apart for the commoner kinds of colour
 * blindness too. */
static inline Colour colour_of_run(int index)
{
    static const Colour colours[] = {COLOUR_FIRST_RUN, COLOUR_SECOND_RUN, COLOUR_THIRD_RUN,
                                     COLOUR_FOURTH_RUN};
    return colours[index & 3];
}

static inline Colour colour_of_state(fs_flow_state state)
{
    static const Colour colours[FS_STATE_COUNT] = {
        [FS_STATE_FRUSTRATION] = COLOUR_DEATH, [FS_STATE_ANXIETY] = COLOUR_ANXIETY,
        [FS_STATE_FLOW] = COLOUR_FLOW,         [FS_STATE_RELAXATION] = COLOUR_RELAXATION,
        [FS_STATE_BOREDOM] = COLOUR_BOREDOM,
    };
    return palette_colour(colours[state]);
}

#endif
