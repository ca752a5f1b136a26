/* The script that the user is writing. Each version that works goes to the game or lesson on show.
 */
#ifndef FLOWSTATE_APP_SCRIPT_WATCH_H
#define FLOWSTATE_APP_SCRIPT_WATCH_H

#include "platform/files.h"
#include "script/script.h"

struct App;

/* All zeros is none. */
typedef struct ScriptWatch {
    char path[PATH_SIZE];
    char *text;           /* as it was last read, whether it works or not */
    const Script *script; /* the last version that worked */
    char error[400];      /* empty if there is none */
    double next_look_s;
    bool is_in_editor; /* the host's, which shows the error itself */
} ScriptWatch;

/* One that is in use already. */
void script_watch_follow(struct App *app, const Script *script);

/* Reads the file, and hands it over if it works. False, with the watch's error, if it does not. */
bool script_watch_open(struct App *app, const char *path);

/* Lets the user change it: in the host's editor, or else by showing its folder. */
void script_watch_edit(struct App *app);

/* Looks at the file if that is due, and returns the seconds until it next will be. */
double script_watch_look(struct App *app);

/* NULL clears it. */
void script_watch_set_error(struct App *app, const char *message);

/* Writes the text in the user's folder, under that name or, if another script has it, a free one.
 */
bool script_save_copy(struct App *app, const char *file_name, const char *text,
                      char path[PATH_SIZE], Error *error);
bool script_write(const char *path, const char *text, Error *error);

#endif
