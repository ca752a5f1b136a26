#include "app/pacer.h"

#include "game/rules.h"

#define LONGEST_FRAME_S 0.1 /* down to ten frames a second, the game keeps its speed */

int pacer_ticks_due(Pacer *pacer, double elapsed_s, double speed)
{
    pacer->ticks_owed +=
        (elapsed_s < LONGEST_FRAME_S ? elapsed_s : LONGEST_FRAME_S) * TICKS_PER_SECOND * speed;
    const int due = (int)pacer->ticks_owed;
    pacer->ticks_owed -= due;
    return due;
}

int pacer_ticks_early(Pacer *pacer)
{
    const int early = pacer->ticks_owed >= 0;
    pacer->ticks_owed -= early;
    return early;
}

float pacer_blend(const Pacer *pacer)
{
    return pacer->ticks_owed > 0 ? (float)pacer->ticks_owed : 0;
}
