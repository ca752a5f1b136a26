#include "ui/kit/palette.h"

#include "common/names.h"
#include "ui/kit/theme.h"

#define HUE 0xFFFFFFU

/* By theme, then palette; the first is the colour's own name. The colour-blind palette is blue
 * against orange, and steps of lightness, which do not rest on telling red from green. A colour may
 * be looked up twice, so no stand-in may be another colour's name. */
static const Colour looks[][THEME_COUNT][PALETTE_COUNT] = {
    {{COLOUR_PAGE, COLOUR_PAGE}, {0xF1F3F9U, 0xF1F3F9U}},
    {{COLOUR_CARD, COLOUR_CARD}, {0xDFE4F1U, 0xDFE4F1U}},
    {{COLOUR_WELL, COLOUR_WELL}, {0xFFFFFEU, 0xFFFFFEU}},
    {{COLOUR_RULE, COLOUR_RULE}, {0xB6C0D9U, 0xB6C0D9U}},
    {{COLOUR_INK, COLOUR_INK}, {0x0B1020U, 0x0B1020U}},
    {{COLOUR_DIM, COLOUR_DIM}, {0x3A4460U, 0x3A4460U}},
    {{COLOUR_PLAYER, 0x62B8FFU}, {0x00636EU, 0x0057A8U}},
    {{COLOUR_ENEMY, 0xFFA01EU}, {0xB0106EU, 0x964A00U}},
    {{COLOUR_SHOT, 0xE4F2FFU}, {0x735C00U, 0x14284BU}},
    {{COLOUR_DEATH, 0xF0602AU}, {0xB81E14U, 0xA82C00U}},
    {{COLOUR_NOTICE, 0xFFE97AU}, {0x805200U, 0x6B5A00U}},
    {{COLOUR_ANXIETY, 0xFFB648U}, {0x964A01U, 0x845600U}},
    {{COLOUR_FLOW, 0xE8F4FFU}, {0x0A6B32U, 0x1C2A44U}},
    {{COLOUR_RELAXATION, 0x7CC2FFU}, {0x1A54C0U, 0x0B5FA5U}},
    {{COLOUR_BOREDOM, 0x7F86F2U}, {0x686000U, 0x4B3FC4U}},
    {{COLOUR_HEAVY_ENEMY, 0xF07F2EU}, {0xA04400U, 0xA33A00U}},
    {{COLOUR_ARMED_ENEMY, 0xFFC857U}, {0x6A35C2U, 0x7A5A00U}},
    {{COLOUR_LIGHT_ENEMY, 0xFFB27AU}, {0xB02A37U, 0x8F4B1EU}},
    {{COLOUR_FIRST_RUN, COLOUR_FIRST_RUN}, {0x20283FU, 0x20283FU}},
    {{COLOUR_SECOND_RUN, COLOUR_SECOND_RUN}, {0xA04300U, 0xA04300U}},
    {{COLOUR_THIRD_RUN, COLOUR_THIRD_RUN}, {0x005FB8U, 0x005FB8U}},
    {{COLOUR_FOURTH_RUN, COLOUR_FOURTH_RUN}, {0x7B2FBEU, 0x7B2FBEU}},
    {{COLOUR_GRASS, COLOUR_GRASS}, {0xCFE6B8U, 0xCFE6B8U}},
    {{COLOUR_WOOD, COLOUR_WOOD}, {0x7A5230U, 0x7A5230U}},
    {{COLOUR_LEAVES, COLOUR_LEAVES}, {0x2F8F46U, 0x2F8F46U}},
    {{COLOUR_FRUIT, COLOUR_FRUIT}, {0xFFF3C4U, 0xFFF3C4U}},
    {{COLOUR_STONE, COLOUR_STONE}, {0xA5ABB9U, 0xA5ABB9U}},
    {{COLOUR_ROCK, COLOUR_ROCK}, {0x5F6779U, 0x5F6779U}},
    {{COLOUR_WATER, COLOUR_WATER}, {0x7DB8F0U, 0x7DB8F0U}},
    {{COLOUR_WAVES, COLOUR_WAVES}, {0x1B509DU, 0x1B509DU}},
};

static _Thread_local Palette palette_now;
static _Thread_local Theme theme_now;

void palette_use(Theme theme, Palette palette)
{
    theme_now = theme;
    palette_now = palette;
}

Theme palette_theme(void)
{
    return theme_now;
}

Colour palette_colour(Colour colour)
{
    const bool is_plain = palette_now == PALETTE_STANDARD && theme_now == THEME_DARK;
    for (int i = 0; !is_plain && i < COUNT_OF(looks); i++) {
        if ((colour & HUE) == (looks[i][THEME_DARK][PALETTE_STANDARD] & HUE)) {
            return (colour & ~HUE) | (looks[i][theme_now][palette_now] & HUE);
        }
    }
    return colour;
}
