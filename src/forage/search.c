/* The default method. It tests every single swap, and then changes the best levels further,
 * allowing one more swap at a time. If no level is fair by then, it starts again from random swaps.
 */
#include "forage/elite.h"
#include "forage/swaps.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The chance of passing the judge that ends the search. An untouched level needs less, so that one
 * that has been balanced is left alone. */
#define SURE_UNTOUCHED 0.95
#define SURE_OF_ONE_SWAP 0.995
#define SURE 0.997
#define SURE_AFTER_A_CLIMB 0.99
#define IMPATIENCE 0.08 /* how far that has fallen when the whole budget is spent */
#define LEAST_USEFUL_CHANCE 0.3

/* In games, for each cell of the level. Preparing a candidate counts as one. */
enum { FOR_ONE_SWAP = 12000, FOR_TWO_SWAPS = 12000, FOR_MORE_SWAPS = 1500 };

/* A race that starts small is cheap, but bad luck ends some of those that should be won. */
enum { HASTY_START = 6, CAREFUL_START = 1500 };

enum { RANDOM_START_SWAPS = 4, CONFIRMING_GAMES = 20000, SEEN_SLOTS = 1 << 14 };

/* In the order in which they come. The search works in small steps, so that a window need not wait
 * for it. */
typedef enum Stage {
    STAGE_UNTOUCHED,
    STAGE_LIST_SWAPS,
    STAGE_SINGLE_SWAPS,
    STAGE_SECOND_CHANCES, /* for the best single swaps, before another swap is allowed */
    STAGE_CLIMB,
    STAGE_JUDGE_CLIMB,
    STAGE_CHOOSE_CLIMB,
    STAGE_SHED_SWAPS, /* a long climb can leave swaps that do nothing */
    STAGE_OVER,
} Stage;

typedef enum RaceKind {
    RACE_NONE,
    RACE_ENTRY,        /* of a new candidate */
    RACE_CONFIRMATION, /* many fresh games for one that looks good */
    RACE_PROMOTION,    /* a confirmation that may also raise the bar */
} RaceKind;

typedef struct Search {
    Attempt *attempt;
    Level original;
    int64_t preparations;
    int64_t budget;
    bool is_done;
    double bar;       /* the chance that is worth confirming, where that is less than sure */
    Candidate leader; /* since the last was confirmed; perhaps by luck */
    Candidate best;   /* confirmed */
    Elite elite;

    Stage stage;
    int place;          /* in the stage's list */
    int64_t work_limit; /* of the stage, or of a climb's present number of swaps */
    int climbs;         /* begun so far */
    int swap_limit;     /* of the climb, now */
    int last_swap_limit;
    int64_t games_a_cell;

    RaceKind race_kind;
    Race race;
    Balanced racer;

    Elite first_elite;
    int single_count;
    uint32_t seen[SEEN_SLOTS];
    Swap singles[MOST_PAIRS];
} Search;

static const Candidate nobody = {.prospect = {-1, 1}};

static double merit_of(const Candidate *candidate)
{
    return candidate->prospect.chance - 0.1 * candidate->prospect.flaw -
           0.003 * candidate->balanced.swap_count;
}

static int64_t work_done(const Search *search)
{
    return search->attempt->result->games + search->preparations * level_cells(&search->original);
}

static int64_t stage_end(const Search *search, int64_t games_a_cell)
{
    const int64_t end = work_done(search) + games_a_cell * level_cells(&search->original);
    return end < search->budget ? end : search->budget;
}

static bool is_new(Search *search, const Level *level)
{
    const uint64_t hash = level_hash(level);
    uint32_t *slot = &search->seen[hash % SEEN_SLOTS];
    const bool was_seen = *slot == hash >> 32;
    *slot = (uint32_t)(hash >> 32);
    return !was_seen;
}

static double chance_needed(const Balanced *balanced)
{
    const double chances[] = {SURE_UNTOUCHED, SURE_OF_ONE_SWAP, SURE};
    return chances[balanced->swap_count < 2 ? balanced->swap_count : 2];
}

static void confirm(Search *search, const Balanced *balanced, RaceKind kind)
{
    search->racer = *balanced;
    search->race = race_begin(search->attempt, &balanced->level, CONFIRMING_GAMES, NO_BAR);
    search->race_kind = kind;
}

static void enter(Search *search, const Balanced *balanced, int first_games)
{
    const Bar bar = {fmin(chance_needed(balanced), search->bar), elite_entry_flaw(&search->elite)};
    search->racer = *balanced;
    search->race = race_begin(search->attempt, &balanced->level, first_games, bar);
    search->race_kind = RACE_ENTRY;
}

static void end_race(Search *search)
{
    const Candidate candidate = {search->racer, search->race.prospect};
    const RaceKind kind = search->race_kind;
    search->race_kind = RACE_NONE;
    if (kind != RACE_ENTRY) {
        if (merit_of(&candidate) > merit_of(&search->best)) {
            search->best = candidate;
        }
        if (kind == RACE_PROMOTION) {
            search->bar = fmax(search->bar, search->best.prospect.chance);
        }
        search->leader = nobody;
        return;
    }
    elite_admit(&search->elite, &candidate);
    if (candidate.prospect.chance >= chance_needed(&candidate.balanced)) {
        search->best = candidate;
        search->is_done = true;
    } else if (candidate.prospect.chance >= search->bar) {
        confirm(search, &candidate.balanced, RACE_PROMOTION);
    } else if (merit_of(&candidate) > merit_of(&search->leader)) {
        search->leader = candidate;
    }
}

static void try_candidate(Search *search, const Balanced *balanced)
{
    search->preparations++;
    if (is_new(search, &balanced->level) && level_is_connected(&balanced->level)) {
        enter(search, balanced, HASTY_START);
    }
}

static bool may_try_more(const Search *search)
{
    return !search->is_done && work_done(search) < search->work_limit;
}

static void list_swaps(Search *search)
{
    if (search->is_done || search->attempt->request->max_swaps == 0) {
        search->stage = STAGE_OVER;
        return;
    }
    search->single_count = swaps_list(&search->original, &search->attempt->random, search->singles);
    search->work_limit = stage_end(search, FOR_ONE_SWAP);
    search->stage = STAGE_SINGLE_SWAPS;
}

static void try_single_swap(Search *search)
{
    if (search->place < search->single_count && may_try_more(search)) {
        Balanced child = {.level = search->original};
        balanced_swap(&child, search->singles[search->place++]);
        try_candidate(search, &child);
        return;
    }
    search->first_elite = search->elite;
    search->elite.count = search->place = 0;
    search->stage = STAGE_SECOND_CHANCES;
}

static void begin_climb(Search *search, int first_limit, int last_limit, int64_t games_a_cell)
{
    search->climbs++;
    search->swap_limit = first_limit - 1;
    search->last_swap_limit = last_limit;
    search->games_a_cell = games_a_cell;
    search->work_limit = 0;
    search->stage = STAGE_CLIMB;
}

static void give_second_chance(Search *search)
{
    const int most = search->attempt->request->max_swaps;
    if (search->place < search->first_elite.count && !search->is_done) {
        enter(search, &search->first_elite.members[search->place++].balanced, CAREFUL_START);
    } else {
        begin_climb(search, 2, most < 2 ? most : 2, FOR_TWO_SWAPS);
    }
}

static void climb(Search *search)
{
    if (may_try_more(search)) {
        const Balanced child = elite_breed(&search->elite, &search->original, search->swap_limit,
                                           &search->attempt->random);
        try_candidate(search, &child);
    } else if (++search->swap_limit <= search->last_swap_limit) {
        search->work_limit = stage_end(search, search->games_a_cell);
    } else {
        if (!search->is_done && search->leader.prospect.chance >= 0) {
            confirm(search, &search->leader.balanced, RACE_CONFIRMATION);
        }
        search->stage = STAGE_JUDGE_CLIMB;
    }
}

static void judge_climb(Search *search)
{
    const double spent = (double)work_done(search) / (double)search->budget;
    search->is_done |= search->best.prospect.chance >= SURE_AFTER_A_CLIMB - IMPATIENCE * spent;
    search->stage = STAGE_CHOOSE_CLIMB;
    if (search->climbs == 1 && search->is_done) {
        search->stage = STAGE_OVER;
    } else if (search->climbs == 1) {
        confirm(search, &(Balanced){.level = search->original}, RACE_CONFIRMATION);
    }
}

static void start_afresh(Search *search, int swaps)
{
    Candidate start = {{.level = search->original}, nobody.prospect};
    for (int i = 0; i < swaps; i++) {
        balanced_swap(&start.balanced, swaps_draw(&start.balanced.level, &search->attempt->random));
    }
    search->elite = (Elite){1, {start}};
    search->bar = fmax(LEAST_USEFUL_CHANCE, search->best.prospect.chance);
    memset(search->seen, 0, sizeof search->seen);
}

static void choose_climb(Search *search)
{
    const int most = search->attempt->request->max_swaps;
    const int swaps = most / 2 < RANDOM_START_SWAPS ? most / 2 : RANDOM_START_SWAPS;
    if (search->climbs == 1) {
        begin_climb(search, 3, most, FOR_MORE_SWAPS);
    } else if (!search->is_done && most > 1 && work_done(search) < search->budget) {
        start_afresh(search, swaps);
        begin_climb(search, swaps + 1, most, FOR_MORE_SWAPS);
    } else {
        search->place = search->best.balanced.swap_count;
        search->stage = STAGE_SHED_SWAPS;
    }
}

static void shed_swap(Search *search)
{
    if (--search->place < 0) {
        search->stage = STAGE_OVER;
    } else if (search->place < search->best.balanced.swap_count) {
        const Balanced fewer =
            without_swap(&search->best.balanced, &search->original, search->place);
        if (level_is_connected(&fewer.level)) {
            confirm(search, &fewer, RACE_CONFIRMATION);
        }
    }
}

static void enter_untouched(Search *search)
{
    enter(search, search->attempt->result, 4 * CAREFUL_START);
    search->stage = STAGE_LIST_SWAPS;
}

static Search *search_create(Attempt *attempt)
{
    Search *search = calloc(1, sizeof *search);
    if (search != NULL) {
        const Balanced *result = attempt->result;
        search->attempt = attempt;
        search->original = result->level;
        search->budget =
            attempt->request->search_games / (level_is_barren(&result->level) ? 16 : 1);
        search->bar = 1;
        search->leader = nobody;
        search->best = (Candidate){*result, nobody.prospect};
    }
    return search;
}

bool balance_by_search(Attempt *attempt)
{
    static void (*const stages[STAGE_OVER])(Search * search) = {
        enter_untouched, list_swaps,  try_single_swap, give_second_chance,
        climb,           judge_climb, choose_climb,    shed_swap};
    if (attempt->progress == NULL && (attempt->progress = search_create(attempt)) == NULL) {
        return false;
    }
    Search *search = attempt->progress;
    if (search->race_kind != RACE_NONE) {
        if (!race_step(&search->race, attempt)) {
            end_race(search);
        }
    } else if (search->stage != STAGE_OVER) {
        stages[search->stage](search);
    } else {
        search->best.balanced.games = attempt->result->games;
        *attempt->result = search->best.balanced;
        attempt_abandon(attempt);
    }
    return true;
}
