/* Plays every entry against the same bots, on the same seeds. No result depends on the threads. */
#ifndef FLOWSTATE_TOURNAMENT_TOURNAMENT_H
#define FLOWSTATE_TOURNAMENT_TOURNAMENT_H

#include "run/statistics.h"
#include "tournament/bout.h"
#include "tournament/entries.h"
#include "tournament/weakness.h"

#include <stdatomic.h>

enum { USUAL_TOURNAMENT_BOTS = 240, USUAL_TOURNAMENT_SECONDS = 180 };

typedef struct Standing {
    const Entry *entry;
    const Bout *bouts; /* one for each bot */
    Interval measures[MEASURE_COUNT];
    int rank; /* from 1. Those whose errors cannot be told from the first of them share one. */
    bool is_tied;
    Diagnosis diagnosis;
} Standing;

/* It points into itself, so do not move it. */
typedef struct Tournament {
    Terms terms;
    int entry_count;
    Entry entries[MAX_ENTRIES];
    /* The rest is there once it has been played. */
    Contestant *contestants;
    Bout *bouts;
    Standing standings[MAX_ENTRIES]; /* least error first, and then the entries with a problem */
    int scored_count;                /* of those; the rest have nothing but their entry */
    int example_bot;                 /* on which to show each entry's curve */
    atomic_int first_failed_bot[MAX_ENTRIES]; /* later ones need not be played */

    /* How far tournament_step has come: through the ideal levels, and then the bouts. */
    int64_t part;
    IdealSearch *search;
    Referee *referee;
    int64_t work_done;
    bool is_played;
} Tournament;

/* How the entry with the least error compares with the best entry of any other mode. Bayes and flow
 * read the same player model, so neither counts as the other's rival. */
typedef struct Verdict {
    const Standing *winner;
    const Standing *rival; /* NULL if there is none to compare with */
    Interval ratio;        /* of the rival's error to the winner's, bot by bot */
} Verdict;

/* End with tournament_close. */
void tournament_open(Tournament *tournament, Terms terms, const ModeList *modes);
void tournament_close(Tournament *tournament);

/* Before it is played, and up to MAX_ENTRY_FILES times. */
void tournament_enter_file(Tournament *tournament, const char *path);

/* The ticks that playing it will take. */
int64_t tournament_work(const Tournament *tournament);

bool tournament_play(Tournament *tournament, const BatchRunner *runner, Error *error);

/* The same with no threads, in steps of a millisecond or so. Call it until the tournament is
 * played. */
bool tournament_step(Tournament *tournament, Error *error);

/* The example bot's ideal level in each slice of its run. */
void tournament_example_ideal(const Tournament *tournament, float levels[BOUT_SLICES]);

/* The measure is one of the errors. */
Verdict tournament_verdict(const Tournament *tournament, Measure measure);

#endif
