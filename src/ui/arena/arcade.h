/* The arcade's arena, for this folder alone. */
#ifndef FLOWSTATE_UI_ARENA_ARCADE_H
#define FLOWSTATE_UI_ARENA_ARCADE_H

#include "ui/arena/sight.h"

static inline const EnemyKind *kind_in(const Sight *sight, const Enemy *enemy)
{
    return &sight->frame->settings->rules.campaign.kinds[enemy->kind];
}

void arcade_draw(const Sight *sight);

/* Under the enemies: warnings of attacks, and pickups. */
void warnings_draw(const Sight *sight);

void boss_draw(const Sight *sight, const Enemy *boss, Pose pose);

/* The player, with their trail and all that their upgrades put round them. */
void ship_draw(const Sight *sight);
void shots_draw(const Sight *sight);

/* A view of the arena for words, on which they have the same size in an arena of any width. */
typedef struct WordsPage {
    Canvas canvas;
    float width;
    float height;
    float zoom; /* the arena's units in one of its own */
    bool hides_level;
} WordsPage;

WordsPage words_page(const Sight *sight);

/* The three upgrades on offer. */
void cards_draw(const Sight *sight);

/* Health, the wave, the combo, the build, and the words that announce a wave or teach a step. */
void arcade_words_draw(const Sight *sight);
void ending_draw(const Sight *sight);

#endif
