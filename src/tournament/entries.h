/* Who competes: each mode as it is set, again with its tuned constants if those differ, and
 * anyone's scripts and settings files. */
#ifndef FLOWSTATE_TOURNAMENT_ENTRIES_H
#define FLOWSTATE_TOURNAMENT_ENTRIES_H

#include "settings/scripts.h"

enum { MAX_MODES_LISTED = 32, MAX_ENTRY_FILES = 200 };
enum { MAX_ENTRIES = FS_MODE_COUNT + MAX_MODES_LISTED + MAX_ENTRY_FILES };

typedef struct ModeList {
    int count;
    Mode items[MAX_MODES_LISTED];
} ModeList;

typedef struct Entry {
    char name[SCRIPT_NAME_SIZE + 8]; /* "dda", "dda tuned", or after its file */
    bool is_tuned;
    bool is_from_file;
    fs_difficulty_config config;
    const Script *script;
    double constants[MAX_CONSTANTS];
    char problem[400]; /* for which it has no score; empty if it has none */
} Entry;

/* What steers in these settings, with no name. */
Entry entry_of(const Settings *settings);

/* Whether tuning the mode searches this setting. */
bool is_tuned_for(const Setting *setting, fs_mode mode);

ModeList built_in_modes(void);

/* Returns how many there are. */
int entries_for(Entry *entries, const Settings *settings, const ModeList *modes);

/* A file that cannot be read, or that would change the game itself, gives an entry with a problem.
 */
Entry entry_from_file(const Settings *settings, const char *path);

/* Its name, but without "tuned". */
const char *entry_mode_name(const Entry *entry);

/* All zeros is empty. */
typedef struct EntryFiles {
    int count;
    char *paths[MAX_ENTRY_FILES]; /* in the order of their names */
} EntryFiles;

bool is_entry_name(const char *path);

/* A script or a settings file, or each one in a folder. It replaces any of the same name. */
bool entry_files_add(EntryFiles *files, const char *path, Error *error);

/* Those that have been deleted or renamed since. */
void entry_files_drop_missing(EntryFiles *files);
void entry_files_clear(EntryFiles *files);

#endif
