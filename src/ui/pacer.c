#include "ui/pacer.h"

#include "game/rules.h"

#define LONGEST_FRAME_S 0.1 /* down to ten frames a second, the game keeps its speed */

int pacer_ticks_due(Pacer *pacer, double elapsed_s)
{
    pacer->ticks_owed += (elapsed_s < LONGEST_FRAME_S ? elapsed_s : LONGEST_FRAME_S) *
                         TICKS_PER_SECOND * (1 - pacer->slowing);
    const int due = (int)pacer->ticks_owed;
    pacer->ticks_owed -= due;
    return due;
}

float pacer_blend(const Pacer *pacer)
{
    return (float)pacer->ticks_owed;
}
