#include "bots/style.h"

#include <stddef.h>

static const struct {
    const char *name;
    Habits habits;
} styles[STYLE_COUNT] = {
    /* Low in the middle leaves the most time for enemies that come from the top. */
    [STYLE_BALANCED] = {"balanced",
                        {.home = {0.5F, 0.8F},
                         .safe_distance = 140,
                         .danger_distance = 90,
                         .range = INFINITY,
                         .aim_error_factor = 1}},
    [STYLE_CAMPER] = {"camper", {.home = {0.04F, 0.94F}, .range = 300, .aim_error_factor = 0.85F}},
    [STYLE_KITER] = {"kiter",
                     {.home = {0.5F, 0.5F},
                      .safe_distance = 220,
                      .danger_distance = 150,
                      .dodging_boost = 0.5F,
                      .range = INFINITY,
                      .aim_error_factor = 1.3F}},
    [STYLE_SPRAYER] = {"sprayer",
                       {.home = {0.5F, 0.6F},
                        .safe_distance = 140,
                        .danger_distance = 90,
                        .range = INFINITY,
                        .aim_error_factor = 3,
                        .holds_fire = true}},
};

const char *style_name(int style)
{
    return style >= 0 && style < STYLE_COUNT ? styles[style].name : NULL;
}

const Habits *style_habits(BotStyle style)
{
    return &styles[style].habits;
}
