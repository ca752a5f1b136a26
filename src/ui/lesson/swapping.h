/* A lesson's board: agents playing on it, its judging games coming in, and tiles swapped by hand.
 */
#ifndef FLOWSTATE_UI_LESSON_SWAPPING_H
#define FLOWSTATE_UI_LESSON_SWAPPING_H

#include "lesson/forage_setup.h"
#include "ui/levels/pair.h"

/* All zeros can be begun, or closed. */
typedef struct Swapping {
    LevelPair pair;
    bool is_pair; /* it is shown beside its balanced form */
    int swap_count;
    int chosen; /* the first cell of a swap; -1 for none */
} Swapping;

/* If it hurries, its win shares are there at once. */
bool swapping_begin(Swapping *swapping, Screen *screen, const ForageSetup *setup, bool is_pair,
                    bool hurries, Error *error);
void swapping_close(Swapping *swapping);

/* By a frame; or to the end of the judging. */
void swapping_advance(Swapping *swapping);
void swapping_judge(Swapping *swapping);

void swapping_choose(Swapping *swapping, int cell);
void swapping_draw(const Canvas *canvas, Box box, const Swapping *swapping, bool shows_shares,
                   bool is_by_hand);

#endif
