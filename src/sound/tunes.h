/* What each kind of event sounds like, as a few notes. */
#ifndef FLOWSTATE_SOUND_TUNES_H
#define FLOWSTATE_SOUND_TUNES_H

#include "game/events.h"

typedef enum Timbre {
    TIMBRE_PURE,
    TIMBRE_PLUCK,
    TIMBRE_BELL,
    TIMBRE_METAL,
    TIMBRE_BUZZ,
    TIMBRE_HORN,
    TIMBRE_ALARM,
    TIMBRE_BURST, /* noise, of which the pitch is the top */
    TIMBRE_WIND,  /* the same, but it swells */
    TIMBRE_PAD,
    TIMBRE_COUNT
} Timbre;

typedef struct Note {
    Timbre timbre;
    int16_t start_ms;
    int16_t length_ms;
    int16_t pitch; /* in MIDI's semitones: 60 is middle C */
    int16_t slide; /* in semitones, over its length */
    float gain;
} Note;

typedef enum Role {
    ROLE_TEXTURE, /* comes in floods, so its pitch varies and it gives way when voices run short */
    ROLE_NEWS,    /* the player must hear it, and from where */
    ROLE_WARNING, /* the same, and the music gives way to it */
    ROLE_JINGLE,  /* has no place in the arena, and waits out the gap of the jingle before */
} Role;

enum { MAX_NOTES = 8 };

typedef struct Tune {
    Role role;
    int16_t gap_ms;        /* the least time from one start to the next */
    Note notes[MAX_NOTES]; /* up to the first of no length */
} Tune;

/* It has no notes if the event is silent. */
const Tune *tune_of(EventKind kind);

int tune_note_count(const Tune *tune);

#endif
