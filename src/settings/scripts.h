/* Modes that are scripts: finding them, and their constants as settings. Each version of a script
 * is kept until the program ends, so settings may point to it and still be copied freely. */
#ifndef FLOWSTATE_SETTINGS_SCRIPTS_H
#define FLOWSTATE_SETTINGS_SCRIPTS_H

#include "settings/table.h"

#define SCRIPT_SECTION "script."
#define EXAMPLE_PREFIX "example:"

/* A built-in mode, or FS_MODE_CUSTOM with its script. */
typedef struct Mode {
    fs_mode id;
    const Script *script;
} Mode;

/* Of a name that a person typed. A script is looked for as script_load does. */
bool mode_read(const char *word, const char *beside, Mode *mode, Error *error);

void settings_choose_mode(Settings *settings, Mode mode);

/* It leaves the mode alone. A constant keeps its value if it is declared as before, in another
 * version of the same script. */
void settings_take_script(Settings *settings, const Script *script);

/* As settings_assign, but the mode may be a script. Returns the setting, or NULL on failure. */
const Setting *settings_assign_beside(Settings *settings, const char *name, const char *value,
                                      const char *beside, Error *error);

static inline bool is_script_name(const char *name)
{
    return name_ends_with(name, ".lua");
}

/* `beside` is NULL, or the file that names it, in whose folder it is looked for first. Each of
 * these gives NULL on failure. */
const Script *script_load(const char *name, const char *beside, Error *error);
const Script *script_from_text(const char *path, const char *text, Error *error);

/* From a recording, which tells its constants, so that it need not be run. */
const Script *script_keep(const Script *described, Error *error);

/* Makes script_load give this text for the name, as when a link carries it. False if memory is
 * short.
 */
bool script_offer(const char *name, const char *text);
bool script_can_be_found(const char *name);

/* For a fuzzer, between inputs. No script may be in use. */
void scripts_forget(void);

const Setting *script_setting(const Script *script, int index);

/* Its place among its script's constants; -1 for any other setting. */
int constant_index(const Setting *setting);

/* False for a constant of some other script. */
bool setting_applies(const Setting *setting, const Settings *settings);

/* The file's name without its folder and its ending, but with the ending if it would otherwise be
 * taken for a built-in mode. */
void name_after_file(const char *path, char name[SCRIPT_NAME_SIZE]);

typedef struct Example {
    const char *file_name;
    const char *text;
} Example;

enum { SHOWN_EXAMPLES = 5 }; /* the rest belong to lessons */

/* Both are NULL after the last. */
Example example_at(int index);

#endif
