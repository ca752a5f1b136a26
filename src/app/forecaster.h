/* Makes a screen's forecasts as a job, so that the game never waits for one. */
#ifndef FLOWSTATE_APP_FORECASTER_H
#define FLOWSTATE_APP_FORECASTER_H

#include "app/job.h"
#include "app/screen.h"
#include "run/forecast.h"

/* Set the screen; the rest begins as zeros. End with forecaster_forget. */
typedef struct Forecaster {
    Screen *screen;
    Forecast forecast; /* what is known so far; it changes only between frames */

    Job job;
    WhatIf waiting;
    atomic_bool has_newer; /* a question is waiting */
    WhatIf in_hand;
    Forecast draft;
    double began_s;
    int seeds_shown;
} Forecaster;

/* Takes over the runs, and leaves `what_if` empty. It replaces any question not yet begun. */
void forecaster_ask(Forecaster *forecaster, WhatIf *what_if);

/* Empties the forecast, and drops every question. */
void forecaster_forget(Forecaster *forecaster);

#endif
