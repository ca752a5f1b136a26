/* Playing by touch. A thumb that comes down left of the arena's middle is a stick that moves, and
 * one on the right is a stick that aims and fires. Each stick is wherever its thumb lands. The
 * arcade also has a button for the dash. */
#ifndef FLOWSTATE_APP_THUMBS_H
#define FLOWSTATE_APP_THUMBS_H

#include "ui/kit/kit.h"

typedef enum ThumbUse { THUMB_MOVES, THUMB_AIMS, THUMB_COUNT } ThumbUse;

typedef struct Thumb {
    bool is_down;
    int64_t finger;
    Vector centre; /* in pixels */
    float reach;
    Vector push; /* no longer than 1 */
} Thumb;

/* All zeros is none down. */
typedef struct Thumbs {
    Thumb each[THUMB_COUNT];
    Vector aim; /* the last direction that was aimed in */
    bool has_tapped;
    bool has_dashed;
} Thumbs;

/* The pane in which a person plays; NULL if there is none. */
const ArenaPane *pane_of_person(const Kit *kit);

void thumbs_put_down(Thumbs *thumbs, const ArenaPane *pane, const UiEvent *event);

/* False if the event is of another finger. */
bool thumbs_follow(Thumbs *thumbs, const UiEvent *event);

/* In the arena's bottom corners. */
void thumbs_draw(const Thumbs *thumbs, const ArenaPane *pane);

#endif
