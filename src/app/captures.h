/* What is saved from the window. Each tells the user how it went. */
#ifndef FLOWSTATE_APP_CAPTURES_H
#define FLOWSTATE_APP_CAPTURES_H

#include "app/session.h"
#include "platform/files.h"

/* The folder that it all goes in, ending in a separator. */
bool capture_folder(const App *app, char folder[PATH_SIZE], Error *error);

/* A name there that is free: the date and time, then the ending. */
bool capture_path(const App *app, const char *ending, char path[PATH_SIZE], Error *error);

/* A job that saves one file. It is the first member of a block from saving_create. */
typedef struct Saving Saving;
struct Saving {
    Job job;
    const char *what;                 /* "a screenshot" */
    const char *ending;               /* of its name, unless it has a path already */
    JobState (*step)(Saving *saving); /* it leaves a failure in the job */
    void (*clear)(Saving *saving);    /* optional: frees what the block holds, however it ended */
    void (*announce)(App *app, const char *what,
                     const char *path); /* optional; in place of a notice */
    char path[PATH_SIZE];
};

/* All zeros but for these. NULL if memory is short, which the user is told. Start its job once it
 * is filled in; it frees itself. */
void *saving_create(App *app, size_t size, const char *what, const char *ending,
                    JobState (*step)(Saving *saving));

/* Takes over the text, which came from malloc. */
void capture_text(App *app, const char *what, const char *ending, char *text);

void capture_screenshot(App *app);
void capture_settings(Session *session);

/* These are of the game on show. The first starts a recording or stops it. */
void capture_recording(App *app);
void capture_last_minute(App *app);

/* At the size that the settings give, with its jobs complete, for --screenshot. */
bool capture_screen_to(Screen *screen, const char *path, Error *error);

#endif
