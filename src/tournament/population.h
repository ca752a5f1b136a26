/* The simulated players of a tournament, each with the level that would suit it. */
#ifndef FLOWSTATE_TOURNAMENT_POPULATION_H
#define FLOWSTATE_TOURNAMENT_POPULATION_H

#include "game/random.h"
#include "run/batch.h"
#include "settings/settings.h"
#include "tournament/ideal.h"

typedef enum Change { CHANGE_NONE, CHANGE_LEARNS, CHANGE_TIRES, CHANGE_SWAPS, CHANGE_COUNT } Change;

enum {
    POPULATION_CYCLE = 24, /* so many in a row hold every style with every change, half steady */
    IDEAL_POINTS = 3,
};

typedef struct Contestant {
    BotConfig bot;
    Change change;
    uint64_t seed;
    double ideal[IDEAL_POINTS]; /* before its change, halfway through, and after */
} Contestant;

/* What a tournament or a tuning is played under. */
typedef struct Terms {
    const Settings *settings; /* the bot's are ignored */
    uint64_t seed;
    int count; /* of bots */
    double seconds;
} Terms;

/* In the arcade no bot can die, and no game ends, so that every run is as long as any other. */
Settings terms_settings(const Terms *terms);

const char *change_name(Change change);

/* The nth bot depends on the seed, the stream, n and the seconds alone. Its ideal levels are 0. */
Contestant contestant_draw(const Terms *terms, Stream stream, int index);

double contestant_ideal_at(const Contestant *contestant, double seconds);

/* Whether a bot with that change has an ideal level of its own at the point. */
bool change_needs_point(Change change, int point);

/* The search for it, which is NULL if memory is short, and the ticks that it will play. */
IdealSearch *contestant_search(const Contestant *contestant, const Terms *terms, int point);
int64_t contestant_search_work(const Contestant *contestant);

/* Free the result; NULL if memory is short. */
Contestant *population_draw(const Terms *terms, Stream stream);

/* Draws the bots and finds their ideal levels. Free the result; NULL on failure. */
Contestant *population_create(const Terms *terms, Stream stream, const BatchRunner *runner,
                              Error *error);

/* The ticks that population_create will play. */
int64_t population_work(const Terms *terms);

#endif
