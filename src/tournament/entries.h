/* Who competes: each mode as it is set, and again with its tuned constants if those differ. */
#ifndef FLOWSTATE_TOURNAMENT_ENTRIES_H
#define FLOWSTATE_TOURNAMENT_ENTRIES_H

#include "settings/table.h"

enum { MAX_ENTRIES = 2 * FS_MODE_COUNT };

typedef struct ModeList {
    int count;
    fs_mode items[FS_MODE_COUNT];
} ModeList;

typedef struct Entry {
    char name[32]; /* "dda", or "dda tuned" */
    bool is_tuned;
    fs_difficulty_config config;
} Entry;

/* Whether tuning the mode searches this setting. */
bool is_tuned_for(const Setting *setting, fs_mode mode);

/* Returns how many there are. */
int entries_for(Entry entries[MAX_ENTRIES], const Settings *settings, const ModeList *modes);

#endif
