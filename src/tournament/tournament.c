#include "tournament/tournament.h"

#include "run/frame.h"

#include <stdlib.h>
#include <string.h>

void tournament_open(Tournament *tournament, Terms terms, const ModeList *modes)
{
    memset(tournament, 0, sizeof *tournament);
    tournament->terms = terms;
    tournament->entry_count = entries_for(tournament->entries, terms.settings, modes);
}

void tournament_close(Tournament *tournament)
{
    free(tournament->search);
    referee_destroy(tournament->referee);
    free(tournament->contestants);
    free(tournament->bouts);
}

static int64_t bout_count(const Tournament *tournament)
{
    return (int64_t)tournament->entry_count * tournament->terms.count;
}

int64_t tournament_work(const Tournament *tournament)
{
    return population_work(&tournament->terms) +
           bout_count(tournament) * ticks_in(tournament->terms.seconds);
}

static int64_t play_bout(void *context, int64_t job)
{
    Tournament *tournament = context;
    const Terms *terms = &tournament->terms;
    const Contestant *contestant = &tournament->contestants[job % terms->count];
    return bout_play(&tournament->bouts[job], terms,
                     &tournament->entries[job / terms->count].config, contestant, contestant->seed)
               ? ticks_in(terms->seconds)
               : -1;
}

static Standing standing_of(const Tournament *tournament, int entry)
{
    const int count = tournament->terms.count;
    Standing standing = {.entry = &tournament->entries[entry],
                         .bouts = tournament->bouts + (ptrdiff_t)entry * count};
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        Moments moments = {0};
        for (int bot = 0; bot < count; bot++) {
            moments_add(&moments, standing.bouts[bot].measures[measure]);
        }
        standing.measures[measure] = interval_of(moments);
    }
    return standing;
}

static int by_error(const void *first, const void *second)
{
    const Standing *a = first;
    const Standing *b = second;
    const double gap = a->measures[MEASURE_ERROR].mean - b->measures[MEASURE_ERROR].mean;
    return gap != 0 ? (gap > 0) - (gap < 0) : (int)(a->entry - b->entry);
}

static void rank_entries(Tournament *tournament)
{
    for (int entry = 0; entry < tournament->entry_count; entry++) {
        tournament->standings[entry] = standing_of(tournament, entry);
    }
    qsort(tournament->standings, (size_t)tournament->entry_count, sizeof(Standing), by_error);
    tournament->is_played = true;
}

bool tournament_play(Tournament *tournament, const BatchRunner *runner, Error *error)
{
    tournament->bouts = calloc((size_t)bout_count(tournament), sizeof(Bout));
    if (tournament->bouts == NULL) {
        return error_set(error, "out of memory");
    }
    tournament->contestants =
        population_create(&tournament->terms, STREAM_SCORED_BOTS, runner, error);
    if (tournament->contestants == NULL ||
        !batch_run(runner, (Batch){bout_count(tournament), play_bout, tournament}, error)) {
        return false;
    }
    rank_entries(tournament);
    return true;
}

/* Each of these two returns false if memory is short. */
static bool step_search(Tournament *tournament)
{
    Contestant *contestant = &tournament->contestants[tournament->part / IDEAL_POINTS];
    const int point = (int)(tournament->part % IDEAL_POINTS);
    if (!change_needs_point(contestant->change, point)) {
        tournament->part++;
    } else if (tournament->search == NULL) {
        tournament->search = contestant_search(contestant, &tournament->terms, point);
        return tournament->search != NULL;
    } else if (!ideal_search_step(tournament->search)) {
        contestant->ideal[point] = ideal_search_finish(tournament->search);
        tournament->search = NULL;
        tournament->work_done += contestant_search_work(contestant);
        tournament->part++;
    }
    return true;
}

static bool step_bout(Tournament *tournament, int64_t index)
{
    const Terms *terms = &tournament->terms;
    const Contestant *contestant = &tournament->contestants[index % terms->count];
    if (tournament->referee == NULL) {
        tournament->referee = referee_create(&tournament->bouts[index], terms,
                                             &tournament->entries[index / terms->count].config,
                                             contestant, contestant->seed);
        return tournament->referee != NULL;
    }
    if (!referee_step(tournament->referee)) {
        referee_destroy(tournament->referee);
        tournament->referee = NULL;
        tournament->work_done += ticks_in(terms->seconds);
        tournament->part++;
    }
    return true;
}

bool tournament_step(Tournament *tournament, Error *error)
{
    const int64_t bout = tournament->part - (int64_t)tournament->terms.count * IDEAL_POINTS;
    bool has_memory = true;
    if (tournament->bouts == NULL) {
        tournament->bouts = calloc((size_t)bout_count(tournament), sizeof(Bout));
        tournament->contestants = population_draw(&tournament->terms, STREAM_SCORED_BOTS);
        has_memory = tournament->bouts != NULL && tournament->contestants != NULL;
    } else if (bout < 0) {
        has_memory = step_search(tournament);
    } else if (bout < bout_count(tournament)) {
        has_memory = step_bout(tournament, bout);
    } else {
        rank_entries(tournament);
    }
    return has_memory || error_set(error, "out of memory");
}

static bool steers_by_player_model(const Entry *entry)
{
    return entry->config.mode == FS_MODE_BAYES ||
           (entry->config.mode == FS_MODE_FLOW && entry->config.flow.skill == FS_SKILL_ESTIMATE);
}

static bool are_rivals(const Entry *first, const Entry *second)
{
    return first->config.mode != second->config.mode &&
           !(steers_by_player_model(first) && steers_by_player_model(second));
}

/* Of all, if `opponent` is NULL. */
static const Standing *best_against(const Tournament *tournament, Measure measure,
                                    const Standing *opponent)
{
    const Standing *best = NULL;
    for (int i = 0; i < tournament->entry_count; i++) {
        const Standing *standing = &tournament->standings[i];
        if ((opponent == NULL || are_rivals(standing->entry, opponent->entry)) &&
            (best == NULL || standing->measures[measure].mean < best->measures[measure].mean)) {
            best = standing;
        }
    }
    return best;
}

Verdict tournament_verdict(const Tournament *tournament, Measure measure)
{
    const Standing *winner = best_against(tournament, measure, NULL);
    const Standing *rival = best_against(tournament, measure, winner);
    if (winner == NULL || rival == NULL || winner->measures[measure].mean == 0) {
        return (Verdict){.winner = winner};
    }
    /* The delta method, on pairs, since both met the same bots. */
    const double least = winner->measures[measure].mean;
    const double ratio = rival->measures[measure].mean / least;
    Moments residues = {0};
    for (int bot = 0; bot < tournament->terms.count; bot++) {
        moments_add(&residues, rival->bouts[bot].measures[measure] -
                                   ratio * winner->bouts[bot].measures[measure]);
    }
    return (Verdict){winner, rival, {ratio, interval_of(residues).margin / least}};
}
