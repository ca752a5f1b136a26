/* swap-ranked: one small network scores each move on offer by the level that it would lead to. */
#include "forage/learn/offer_row.h"
#include "forage/swaps.h"

#include <string.h>

static void pool_games(Episode *episode)
{
    const int count = episode_swaps(episode) + 1;
    for (Visit *visit = episode->visits; visit < episode->visits + count; visit++) {
        visit->pooled = (Tally){0};
        for (int i = 0; i < count; i++) {
            if (memcmp(&visit->survey, &episode->visits[i].survey, sizeof(Survey)) == 0) {
                tally_add(&visit->pooled, episode->visits[i].seen);
            }
        }
    }
}

static int list_swaps(const Level *level, Swap *swaps)
{
    int count = 0;
    for (int a = 0; a < level_cells(level); a++) {
        for (int b = a + 1; b < level_cells(level); b++) {
            swaps[count] = (Swap){(uint8_t)a, (uint8_t)b};
            count += level->tiles[a] != level->tiles[b];
        }
    }
    return count;
}

/* Offers up to `room` swaps, drawn at random from those that leave the starts joined, or from the
 * others. Returns how many. */
static int offer_swaps(Episode *episode, TileSets *sets, bool joined, int room, float *rows)
{
    const Level *level = episode_level(episode);
    static _Thread_local Swap swaps[MOST_PAIRS]; /* too large for a browser's stack */
    int left = list_swaps(level, swaps);
    int count = 0;
    while (count < room && left > 0) {
        Swap *drawn = &swaps[random_below(&episode->attempt->random, left)];
        const Swap swap = *drawn;
        *drawn = swaps[--left];
        Survey survey;
        tile_sets_swap(sets, level, swap);
        if (survey_take(&survey, sets, episode->attempt->request->rules) == joined) {
            offer_row_write(rows + (ptrdiff_t)count * OFFER_INPUTS, episode, DEED_SWAP, &survey,
                            &episode->visits[episode_swaps(episode)]);
            episode->offers[count++] = (Deed){.kind = DEED_SWAP, .swap = swap};
        }
        tile_sets_swap(sets, level, swap);
    }
    return count;
}

static void offer_settling(Episode *episode, int visit, int place, float *rows)
{
    const Visit *known = &episode->visits[visit];
    offer_row_write(rows + (ptrdiff_t)place * OFFER_INPUTS, episode, DEED_SETTLE, &known->survey,
                    known);
    episode->offers[place] = (Deed){.kind = DEED_SETTLE, .visit = visit};
}

/* The rows are swaps, then settling on each visit. Spare rows repeat earlier ones. The last, which
 * the value network reads, is always the level as it stands. */
static void observe(Episode *episode, float *rows)
{
    const int swaps = episode_swaps(episode);
    const int last = episode->shape.rows - 1;
    TileSets sets = tile_sets_of(episode_level(episode));
    Visit *now = &episode->visits[swaps];
    now->is_joined = survey_take(&now->survey, &sets, episode->attempt->request->rules);
    pool_games(episode);

    int count = 0;
    if (swaps < episode->attempt->request->max_swaps) {
        count = offer_swaps(episode, &sets, true, last - swaps, rows);
        count = count > 0 ? count : offer_swaps(episode, &sets, false, last - swaps, rows);
    }
    for (int visit = 0; visit < swaps; visit++) {
        if (episode->visits[visit].is_joined == now->is_joined) {
            offer_settling(episode, visit, count++, rows);
        }
    }
    offer_settling(episode, swaps, count++, rows);
    for (int place = count; place < last; place++) {
        memcpy(rows + (ptrdiff_t)place * OFFER_INPUTS,
               rows + (ptrdiff_t)(place - count) * OFFER_INPUTS, OFFER_INPUTS * sizeof(float));
        episode->offers[place] = episode->offers[place - count];
    }
    offer_settling(episode, swaps, last, rows);
}

static Deed interpret(Episode *episode, Decision action)
{
    return episode->offers[action.choices[0]];
}

const Representation swap_ranked = {{.inputs = OFFER_INPUTS}, true, observe, interpret};
