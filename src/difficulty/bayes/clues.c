#include "clues.h"

#include "../limit.h"

#include <math.h>

/* These describe the shooter, and only the kinds of player that are tuned on it depend on them. */
#define HALF_COMFORT_MARGIN 0.15 /* small margins say the most; a lucky long shot says little */
#define USUAL_COMFORT 0.37       /* at the right level, with a threat that lands as 0 */
#define OPENING_EASE 0.6         /* the first threats come with no others to deal with */
#define EASE_RENEWAL 0.7
#define USUAL_WALK_S 4.95 /* at the pivot level */
#define SPEED_EXPONENT 0.8

/* How many outcomes a running mean stands on, at most. */
#define MARGINS_REMEMBERED 200
#define ROOMS_REMEMBERED 6

/* Silence is a wait in which this player would lately have fired so many shots. */
#define SHOTS_MISSING 5.0
#define SHOTS_KEPT 0.8

#define LONGEST_TEMPO_S 4.0
#define FASTEST_TEMPO 6.0

enum { SHORTEST_TEMPO_STEPS = 5 };

static void remember(double *mean, double *count, double most, double value)
{
    *count = at_most(*count + 1, most);
    *mean += (value - *mean) / *count;
}

static void read_margin(ClueReader *reader, const Outcome *outcome, Clues *clues)
{
    if (outcome->cleared && outcome->margin > 0) {
        remember(&reader->mean_margin, &reader->clears, MARGINS_REMEMBERED, outcome->margin);
        clues->comfort = outcome->margin / (outcome->margin + HALF_COMFORT_MARGIN);
        clues->relative_comfort = outcome->margin / (outcome->margin + reader->mean_margin);
    }
    clues->ease = reader->has_begun ? reader->ease : OPENING_EASE;
    reader->ease = clues->ease + EASE_RENEWAL * (clues->comfort - USUAL_COMFORT - clues->ease);
    reader->has_begun = true;
}

/* A player who stands far back has more room, and does more with each shot. */
static void read_room(ClueReader *reader, const Outcome *outcome, Clues *clues)
{
    if (outcome->margin > 0 && outcome->age_s > 0) {
        const double walked = outcome->cleared ? at_least(1 - outcome->margin, 0.05) : 1;
        const double room = log(outcome->age_s / walked / USUAL_WALK_S) +
                            SPEED_EXPONENT * log(clues->level / PIVOT_LEVEL);
        remember(&reader->room, &reader->rooms, ROOMS_REMEMBERED, within(room, -1, 1));
    }
    clues->room = reader->room;
}

static void read_tempo(ClueReader *reader, const Outcome *outcome, Clues *clues)
{
    const bool has_shot = outcome->volleys.shots > 0;
    reader->silent_s += outcome->gap_s;
    if (has_shot) {
        reader->shots = reader->shots * SHOTS_KEPT + (double)outcome->volleys.shots;
        reader->shooting_s = reader->shooting_s * SHOTS_KEPT + reader->silent_s;
        reader->silent_s = 0;
    }
    clues->is_silent = reader->shots * reader->silent_s > SHOTS_MISSING * reader->shooting_s + 1e-6;

    Volleys *unread = &reader->unread;
    unread->waits += outcome->volleys.waits;
    unread->steps_waited += outcome->volleys.steps_waited;
    if (unread->steps_waited >= SHORTEST_TEMPO_STEPS) {
        const double seconds = (double)unread->steps_waited / FS_STEPS_PER_SECOND;
        clues->tempo = at_most(sqrt((double)unread->waits / seconds), FASTEST_TEMPO);
        clues->tempo_s = at_most(seconds, LONGEST_TEMPO_S);
        *unread = (Volleys){0};
    }
}

Clues fs_clues_read(ClueReader *reader, const Outcome *outcome)
{
    Clues clues = {.cleared = outcome->cleared,
                   /* A threat is made at its birth, but the level goes on acting on the fight. */
                   .level = (outcome->level + outcome->level_now) / 2,
                   .margin = outcome->margin};
    read_margin(reader, outcome, &clues);
    read_room(reader, outcome, &clues);
    read_tempo(reader, outcome, &clues);
    return clues;
}
