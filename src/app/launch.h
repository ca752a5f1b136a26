/* What the program was started with. All that it points to must outlive the app. */
#ifndef FLOWSTATE_APP_LAUNCH_H
#define FLOWSTATE_APP_LAUNCH_H

#include "app/outputs.h"
#include "app/screen.h"
#include "settings/layers.h"

typedef struct Launch {
    const Settings *settings;
    const Layer *layers; /* that gave the settings */
    int layer_count;
    bool has_waves_file;
    bool ignores_saved_display; /* a picture that a command asks for is the same for everyone */
    const char *folder;         /* for what is saved from the window; NULL for the user's own */
    bool has_seed;
    uint64_t seed;

    /* For the games that are played in the window. */
    bool is_timed;
    double seconds;
    OutputNames outputs;
} Launch;

/* The seed that was given, or a drawn one, which it prints. */
uint64_t launch_seed(const Launch *launch);

/* Different each time. */
uint64_t random_from_clock(void);

/* For how long a timed run of so many ticks shows its closing card. */
Linger linger_after(const Settings *settings, int64_t ticks);

#endif
