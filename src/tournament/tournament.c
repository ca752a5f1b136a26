#include "tournament/tournament.h"

#include "platform/files.h"
#include "run/frame.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

void tournament_open(Tournament *tournament, Terms terms, const ModeList *modes)
{
    memset(tournament, 0, sizeof *tournament);
    tournament->terms = terms;
    tournament->entry_count = entries_for(tournament->entries, terms.settings, modes);
    for (int entry = 0; entry < MAX_ENTRIES; entry++) {
        atomic_init(&tournament->first_failed_bot[entry], terms.count);
    }
}

void tournament_enter_file(Tournament *tournament, const char *path)
{
    Entry *entry = &tournament->entries[tournament->entry_count++];
    *entry = entry_from_file(tournament->terms.settings, path);
    for (const Entry *other = tournament->entries; other < entry; other++) {
        if (strcasecmp(other->name, entry->name) == 0) {
            snprintf(entry->name, sizeof entry->name, "%.107s", path_leaf(path));
            script_clean_text(entry->name, false);
        }
    }
}

static int64_t bout_count(const Tournament *tournament)
{
    return (int64_t)tournament->entry_count * tournament->terms.count;
}

void tournament_close(Tournament *tournament)
{
    free(tournament->search);
    referee_destroy(tournament->referee);
    free(tournament->contestants);
    for (int64_t bout = 0; tournament->bouts != NULL && bout < bout_count(tournament); bout++) {
        free(tournament->bouts[bout].script_error);
    }
    free(tournament->bouts);
}

int64_t tournament_work(const Tournament *tournament)
{
    return population_work(&tournament->terms) +
           bout_count(tournament) * ticks_in(tournament->terms.seconds);
}

static bool is_worth_playing(const Tournament *tournament, int64_t bout)
{
    const int64_t entry = bout / tournament->terms.count;
    return tournament->entries[entry].problem[0] == '\0' &&
           bout % tournament->terms.count < tournament->first_failed_bot[entry];
}

static void note_failure(Tournament *tournament, int64_t bout)
{
    if (tournament->bouts[bout].script_error != NULL) {
        tournament->first_failed_bot[bout / tournament->terms.count] =
            (int)(bout % tournament->terms.count);
    }
}

static int64_t play_bout(void *context, int64_t job)
{
    Tournament *tournament = context;
    const Terms *terms = &tournament->terms;
    const Contestant *contestant = &tournament->contestants[job % terms->count];
    if (is_worth_playing(tournament, job) &&
        !bout_play(&tournament->bouts[job], terms, &tournament->entries[job / terms->count],
                   contestant, contestant->seed)) {
        return -1;
    }
    note_failure(tournament, job);
    return ticks_in(terms->seconds);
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
    standing.diagnosis = diagnose(&tournament->terms, tournament->contestants, standing.bouts);
    return standing;
}

static int by_error(const void *first, const void *second)
{
    const Standing *a = first;
    const Standing *b = second;
    const double gap = a->measures[MEASURE_ERROR].mean - b->measures[MEASURE_ERROR].mean;
    return gap != 0 ? (gap > 0) - (gap < 0) : (int)(a->entry - b->entry);
}

/* Outside the leader's own interval, and also worse bot by bot, since both met the same ones. */
static bool is_clearly_worse(const Standing *standing, const Standing *leader, int bot_count)
{
    Moments gaps = {0};
    for (int bot = 0; bot < bot_count; bot++) {
        moments_add(&gaps, standing->bouts[bot].measures[MEASURE_ERROR] -
                               leader->bouts[bot].measures[MEASURE_ERROR]);
    }
    const Interval gap = interval_of(gaps);
    return gap.mean > gap.margin && gap.mean > leader->measures[MEASURE_ERROR].margin;
}

static void give_ranks(Tournament *tournament)
{
    Standing *leader = NULL;
    for (int place = 0; place < tournament->scored_count; place++) {
        Standing *standing = &tournament->standings[place];
        if (leader == NULL || is_clearly_worse(standing, leader, tournament->terms.count)) {
            leader = standing;
            standing->rank = place + 1;
        } else {
            standing->rank = leader->rank;
            standing->is_tied = leader->is_tied = true;
        }
    }
}

/* The first bot's, so that it does not depend on the threads. */
static void take_script_error(Entry *entry, const Bout *bouts, int bot_count)
{
    for (int bot = 0; bot < bot_count && entry->problem[0] == '\0'; bot++) {
        if (bouts[bot].script_error != NULL) {
            snprintf(entry->problem, sizeof entry->problem, "%s", bouts[bot].script_error);
        }
    }
}

/* Chosen by the bot alone, so that no mode is flattered. */
static int widest_swap(const Tournament *tournament)
{
    int widest = 0;
    double most = -1;
    for (int bot = 0; bot < tournament->terms.count; bot++) {
        const Contestant *contestant = &tournament->contestants[bot];
        const double gap = fabs(contestant_ideal_at(contestant, INFINITY) - contestant->ideal[0]);
        if (contestant->change == CHANGE_SWAPS && gap > most) {
            widest = bot;
            most = gap;
        }
    }
    return widest;
}

static void rank_entries(Tournament *tournament)
{
    const int bot_count = tournament->terms.count;
    for (int i = 0; i < tournament->entry_count; i++) {
        take_script_error(&tournament->entries[i], tournament->bouts + (ptrdiff_t)i * bot_count,
                          bot_count);
        if (tournament->entries[i].problem[0] == '\0') {
            tournament->standings[tournament->scored_count++] = standing_of(tournament, i);
        }
    }
    qsort(tournament->standings, (size_t)tournament->scored_count, sizeof(Standing), by_error);
    for (int i = 0, place = tournament->scored_count; i < tournament->entry_count; i++) {
        if (tournament->entries[i].problem[0] != '\0') {
            tournament->standings[place++] = (Standing){.entry = &tournament->entries[i]};
        }
    }
    give_ranks(tournament);
    tournament->example_bot = widest_swap(tournament);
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
    const bool is_wanted = is_worth_playing(tournament, index);
    if (is_wanted && tournament->referee == NULL) {
        tournament->referee = referee_create(&tournament->bouts[index], terms,
                                             &tournament->entries[index / terms->count], contestant,
                                             contestant->seed);
        return tournament->referee != NULL;
    }
    if (!is_wanted || !referee_step(tournament->referee)) {
        note_failure(tournament, index);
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
    if (first->is_from_file || second->is_from_file) {
        return first != second;
    }
    return first->config.mode != second->config.mode &&
           !(steers_by_player_model(first) && steers_by_player_model(second));
}

/* Of all, if `opponent` is NULL. */
static const Standing *best_against(const Tournament *tournament, Measure measure,
                                    const Standing *opponent)
{
    const Standing *best = NULL;
    for (int i = 0; i < tournament->scored_count; i++) {
        const Standing *standing = &tournament->standings[i];
        if ((opponent == NULL || are_rivals(standing->entry, opponent->entry)) &&
            (best == NULL || standing->measures[measure].mean < best->measures[measure].mean)) {
            best = standing;
        }
    }
    return best;
}

void tournament_example_ideal(const Tournament *tournament, float levels[BOUT_SLICES])
{
    for (int slice = 0; slice < BOUT_SLICES; slice++) {
        levels[slice] =
            (float)contestant_ideal_at(&tournament->contestants[tournament->example_bot],
                                       tournament->terms.seconds * (slice + 0.5) / BOUT_SLICES);
    }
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
