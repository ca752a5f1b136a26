/* Turns outcomes, one after another, into what the model reads. */
#ifndef FLOWSTATE_DIFFICULTY_BAYES_CLUES_H
#define FLOWSTATE_DIFFICULTY_BAYES_CLUES_H

#include "../ledger.h"

/* Where the constants that vary with the level have their stated values. */
#define PIVOT_LEVEL 6.0

typedef struct Clues {
    bool cleared;
    double level;  /* that the threat stood for */
    double margin; /* 0 if not known */
    /* Of a threat that was cleared with a known margin: that margin, squashed to lie from 0 to 1.
     * One is on the shooter's scale, and the other on the scale of this player's margins so far. */
    double comfort;
    double relative_comfort;
    double ease; /* how much more comfortable than usual the outcomes just before were */
    double room; /* how much longer than usual threats take to arrive, as a logarithm */
    /* The square root, which evens out the noise, of shots a second while the player is firing. */
    double tempo;
    double tempo_s; /* the time that it was measured over; 0 if it is not known */
    bool is_silent; /* someone who used to shoot has stopped */
} Clues;

/* All zeros has seen nothing. */
typedef struct ClueReader {
    bool has_begun;
    double ease;
    double clears;
    double mean_margin;
    double rooms;
    double room;
    double shots; /* lately, and the time that they took */
    double shooting_s;
    double silent_s;
    Volleys unread;
} ClueReader;

Clues fs_clues_read(ClueReader *reader, const Outcome *outcome);

#endif
