#include "forage/learn/survey.h"

TileSets tile_sets_of(const Level *level)
{
    TileSets sets = {.cells = level_cells(level), .edges.width = level->width};
    for (int cell = 0; cell < sets.cells; cell++) {
        cells_flip(&sets.tiles[level->tiles[cell]], cell);
        if (cell % level->width > 0) {
            cells_flip(&sets.edges.have_left, cell);
            cells_flip(&sets.edges.have_right, cell - 1);
        }
    }
    return sets;
}

void tile_sets_swap(TileSets *sets, const Level *level, Swap swap)
{
    Cells *moved[2] = {&sets->tiles[level->tiles[swap.a]], &sets->tiles[level->tiles[swap.b]]};
    for (int i = 0; i < 2; i++) {
        cells_flip(moved[i], swap.a);
        cells_flip(moved[i], swap.b);
    }
}

typedef struct Ground {
    Walker walkers[2];
    Cells starts[2];
    Cells forests;
    Cells shores;
} Ground;

/* Returns where the player's last claim is. */
INLINED Cells measure_claims(int words, Survey *survey, const Ground *ground, const Tour tours[2],
                             const Dash *dash, int player)
{
    uint8_t *own = survey->own[player];
    const Tour *other = &tours[1 - player];
    Cells last = ground->starts[player];
    for (int stop = 0; stop < TOUR_STOPS; stop++) {
        const Cells at = tours[player].stops[stop];
        const int time = tours[player].times[stop];
        int rival = OUT_OF_REACH;
        for (int i = TOUR_STOPS - 1; i >= 0; i--) {
            rival = cells_meet(words, other->stops[i], at) ? other->times[i] : rival;
        }
        own[OWN_STOP_TIME + stop] = (uint8_t)time;
        if (time < OUT_OF_REACH && time <= rival) {
            own[OWN_CLAIMS]++;
            const bool is_safe =
                time < HORIZON && !cells_meet(words, dash->within[1 - player][time], at);
            const bool is_shared = player == 0 && time == rival;
            own[OWN_SAFE_CLAIMS] += is_safe;
            own[OWN_SHORE_CLAIMS] += cells_meet(words, at, ground->shores);
            own[OWN_LAST_CLAIM_TIME] = (uint8_t)time;
            survey->joint[JOINT_SHARED_CLAIMS] += is_shared;
            last = at;
        }
    }
    return last;
}

/* Counts the forests that each wins the race to, and returns how many are tied. */
INLINED uint8_t measure_dash(int words, Survey *survey, const Dash *dash, Cells forests,
                             OwnMeasure measure)
{
    const Cells reached =
        cells_either(words, dash->within[0][HORIZON - 1], dash->within[1][HORIZON - 1]);
    int tied = cells_count(words, cells_both(words, reached, forests));
    for (int player = 0; player < 2; player++) {
        const int won = cells_count(words, dash_won(words, dash, player, forests, 1));
        survey->own[player][measure] = (uint8_t)won;
        tied -= won;
    }
    return (uint8_t)tied;
}

INLINED void measure_home(int words, uint8_t *own, const Dash *dash, Cells forests, int player)
{
    const Cells nearer = dash_won(words, dash, player, forests, 1);
    int ticks = 0;
    for (int time = 0; time < HORIZON; time++) {
        ticks += cells_count(words, cells_without(words, nearer, dash->within[player][time]));
    }
    own[OWN_HOME_SPREAD] =
        (uint8_t)(own[OWN_NEARER_HOME] > 0 ? 4 * ticks / own[OWN_NEARER_HOME] : 0);
    own[OWN_FAR_NEARER_HOME] =
        (uint8_t)cells_count(words, dash_won(words, dash, player, forests, 3));
    own[OWN_BY_HOME] =
        (uint8_t)cells_count(words, cells_both(words, dash->within[player][2], forests));
}

INLINED void measure(int words, Survey *survey, const Ground *ground)
{
    uint8_t *joint = survey->joint;
    Dash dash;
    dash_run(words, &dash, ground->walkers, ground->starts);
    const Cells reached =
        cells_either(words, dash.within[0][HORIZON - 1], dash.within[1][HORIZON - 1]);
    joint[JOINT_FORESTS] = (uint8_t)cells_count(words, cells_both(words, reached, ground->forests));
    joint[JOINT_SHORES] = (uint8_t)cells_count(words, cells_both(words, reached, ground->shores));
    joint[JOINT_TIED] = measure_dash(words, survey, &dash, ground->forests, OWN_NEARER);
    joint[JOINT_START_GAP] = (uint8_t)dash.gap;

    Tour tours[2];
    for (int player = 0; player < 2; player++) {
        const Walker *walker = &ground->walkers[player];
        Cells at = ground->starts[player];
        tour_make(words, &tours[player], walker, at, ground->forests);
        survey->own[player][OWN_SHORE_TIME] = (uint8_t)walk_to(words, walker, &at, ground->shores);
    }
    Cells places[2] = {measure_claims(words, survey, ground, tours, &dash, 0),
                       measure_claims(words, survey, ground, tours, &dash, 1)};
    dash_run(words, &dash, ground->walkers, places);
    measure_dash(words, survey, &dash, ground->forests, OWN_NEARER_LAST_CLAIM);
    joint[JOINT_LAST_CLAIM_GAP] = (uint8_t)dash.gap;

    for (int player = 0; player < 2; player++) {
        survey->own[player][OWN_HOME_TIME] =
            (uint8_t)walk_to(words, &ground->walkers[player], &places[player], ground->shores);
    }
    dash_run(words, &dash, ground->walkers, places);
    joint[JOINT_TIED_FROM_HOMES] =
        measure_dash(words, survey, &dash, ground->forests, OWN_NEARER_HOME);
    joint[JOINT_HOME_GAP] = (uint8_t)dash.gap;
    for (int player = 0; player < 2; player++) {
        measure_home(words, survey->own[player], &dash, ground->forests, player);
    }
}

INLINED bool take(int words, Survey *survey, const TileSets *sets, ForageRules rules)
{
    const Cells *tiles = sets->tiles;
    const Cells land =
        cells_either(words, cells_either(words, tiles[TILE_GRASS], tiles[TILE_FOREST]),
                     cells_either(words, tiles[TILE_START1], tiles[TILE_START2]));
    const Cells dry = cells_either(words, land, tiles[TILE_STONE]);
    Ground ground = {.starts = {tiles[TILE_START1], tiles[TILE_START2]},
                     .forests = tiles[TILE_FOREST],
                     .shores = cells_grow(words, &sets->edges, tiles[TILE_WATER], dry)};
    for (int player = 0; player < 2; player++) {
        const Archetype kind = rules.players[player];
        ground.walkers[player] = (Walker){&sets->edges, kind == ARCHETYPE_MOUNTAIN ? dry : land,
                                          kind == ARCHETYPE_HANDICAP ? 2 : 1};
    }
    *survey = (Survey){0};
    measure(words, survey, &ground);

    Cells within = ground.starts[0];
    for (int size = 0;
         cells_count(words, within) > size && !cells_meet(words, within, ground.starts[1]);) {
        size = cells_count(words, within);
        within = cells_grow(words, &sets->edges, within, land);
    }
    return cells_meet(words, within, ground.starts[1]);
}

VECTORISED bool survey_take(Survey *survey, const TileSets *sets, ForageRules rules)
{
    return sets->cells <= 64 ? take(1, survey, sets, rules) : take(MAX_WORDS, survey, sets, rules);
}
