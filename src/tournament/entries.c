#include "tournament/entries.h"

#include "common/embedded.h"
#include "platform/files.h"
#include "settings/ini_file.h"
#include "settings/layers.h"
#include "settings/settings_file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

extern const Embedded embedded_tuned_constants;

bool is_tuned_for(const Setting *setting, fs_mode mode)
{
    const char *section = fs_mode_name((int)mode);
    return setting->search.from != setting->search.to && name_begins_with(setting->name, section) &&
           setting->name[strlen(section)] == '.';
}

static bool tuning_differs(const Settings *settings, const Settings *tuned, fs_mode mode)
{
    bool differs = false;
    for (int i = 0; setting_at(i) != NULL; i++) {
        const Setting *setting = setting_at(i);
        differs |= is_tuned_for(setting, mode) &&
                   setting_get(setting, settings) != setting_get(setting, tuned);
    }
    return differs;
}

Entry entry_of(const Settings *settings)
{
    Entry entry = {.config = settings->difficulty, .script = script_in_force(settings)};
    memcpy(entry.constants, settings->constants, sizeof entry.constants);
    return entry;
}

static Entry entry_in_mode(const Settings *base, Mode mode, bool is_tuned)
{
    Settings settings = *base;
    settings_choose_mode(&settings, mode);
    Entry entry = entry_of(&settings);
    entry.is_tuned = is_tuned;
    entry.is_from_file = mode.script != NULL;
    snprintf(entry.name, sizeof entry.name, "%s%s", mode_name(mode.id, mode.script),
             is_tuned ? " tuned" : "");
    return entry;
}

ModeList built_in_modes(void)
{
    ModeList modes = {0};
    for (fs_mode mode = 0; mode < FS_MODE_COUNT; mode++) {
        modes.items[modes.count++].id = mode;
    }
    return modes;
}

int entries_for(Entry *entries, const Settings *settings, const ModeList *modes)
{
    /* A mode reads no other mode's tuned constants, so all can be laid at once. */
    Settings tuned = *settings;
    Error none;
    settings_file_apply(&tuned, settings, (const char *)embedded_tuned_constants.bytes, "tuned.ini",
                        &(SettingSet){0}, &none);
    int count = 0;
    for (int i = 0; i < modes->count; i++) {
        entries[count++] = entry_in_mode(settings, modes->items[i], false);
        if (tuning_differs(settings, &tuned, modes->items[i].id)) {
            entries[count++] = entry_in_mode(&tuned, modes->items[i], true);
        }
    }
    return count;
}

/* The ideal levels were found for one game, so an entry may change only how the level is chosen. */
static bool changes_game(const Setting *setting)
{
    const size_t offset = setting->offset - offsetof(Settings, difficulty);
    const bool steers = (offset < offsetof(fs_difficulty_config, enemy_speed) &&
                         offset != offsetof(fs_difficulty_config, neutral_level)) ||
                        offset == offsetof(fs_difficulty_config, first_loss);
    return !steers && setting_is(setting, SETTING_OF_PLAY | SETTING_BASE) &&
           !setting_is(setting, SETTING_OF_BOT);
}

static bool read_settings_entry(Settings *own, const Settings *settings, const char *path,
                                Error *error)
{
    char *text = text_file_read(path, "settings", error);
    const bool is_read =
        text != NULL && settings_file_apply(own, settings, text, path, &(SettingSet){0}, error);
    free(text);
    for (int i = 0; is_read && setting_at(i) != NULL; i++) {
        if (changes_game(setting_at(i)) && setting_differs(setting_at(i), own, settings)) {
            return error_set(error,
                             "%s: %s changes the game, and an entry may change only its mode", path,
                             setting_name(i));
        }
    }
    return is_read && (settings_check(own, error) || error_locate(error, "%s", path));
}

/* A message goes on a page that a whole class sees. */
static void leave_out_folder(char *message, const char *path)
{
    char folder[PATH_SIZE];
    const int length = snprintf(folder, sizeof folder, "%.*s", (int)(path_leaf(path) - path), path);
    for (char *found = message; length > 0 && (found = strstr(found, folder)) != NULL;) {
        memmove(found, found + length, strlen(found + length) + 1);
    }
}

Entry entry_from_file(const Settings *settings, const char *path)
{
    Settings own = *settings;
    Error error;
    const bool is_read = is_script_name(path) ? settings_assign_beside(&own, "difficulty.mode",
                                                                       path, NULL, &error) != NULL
                                              : read_settings_entry(&own, settings, path, &error);
    Entry entry = entry_of(&own);
    entry.is_from_file = true;
    name_after_file(path, entry.name);
    if (!is_read) {
        leave_out_folder(error.message, path);
        snprintf(entry.problem, sizeof entry.problem, "%.399s", error.message);
        script_clean_text(entry.problem, false);
    }
    return entry;
}

const char *entry_mode_name(const Entry *entry)
{
    return entry->is_from_file ? entry->name : fs_mode_name((int)entry->config.mode);
}

bool is_entry_name(const char *path)
{
    return is_script_name(path) || name_ends_with(path, ".ini");
}

static bool add_file(EntryFiles *files, const char *path, Error *error)
{
    int place = 0;
    while (place < files->count && strcmp(path_leaf(files->paths[place]), path_leaf(path)) < 0) {
        place++;
    }
    const bool replaces =
        place < files->count && strcmp(path_leaf(files->paths[place]), path_leaf(path)) == 0;
    if (!replaces && files->count == MAX_ENTRY_FILES) {
        return error_set(error, "a tournament takes up to %d files", MAX_ENTRY_FILES);
    }
    char *copy = strdup(path);
    if (copy == NULL) {
        return error_set(error, "out of memory");
    }
    if (replaces) {
        free(files->paths[place]);
    } else {
        memmove(files->paths + place + 1, files->paths + place,
                (size_t)(files->count++ - place) * sizeof *files->paths);
    }
    files->paths[place] = copy;
    return true;
}

typedef struct Listing {
    EntryFiles *files;
    const char *folder;
    int found;
    bool is_well;
    Error *error;
} Listing;

/* Hidden files are such as macOS and editors leave beside the real ones, and desktop.ini is
 * Windows's own. */
static void take_listed(void *context, const char *leaf, int64_t changed_s)
{
    (void)changed_s;
    Listing *listing = context;
    if (listing->is_well && leaf[0] != '.' && is_entry_name(leaf) &&
        strcasecmp(leaf, "desktop.ini") != 0) {
        char path[PATH_SIZE];
        snprintf(path, sizeof path, "%s/%s", listing->folder, leaf);
        listing->is_well = add_file(listing->files, path, listing->error);
        listing->found++;
    }
}

bool entry_files_add(EntryFiles *files, const char *path, Error *error)
{
    char whole[PATH_SIZE];
    if (!file_exists(path) || !path_resolve(path, whole)) {
        return error_set(error, "there is no folder '%s'", path);
    }
    if (!folder_exists(path)) {
        return is_entry_name(path)
                   ? add_file(files, whole, error)
                   : error_set(error, "'%s' is not a folder, a .lua file or an .ini file", path);
    }
    Listing listing = {files, whole, 0, true, error};
    folder_list(whole, take_listed, &listing);
    return listing.is_well && (listing.found > 0 ||
                               error_set(error, "the folder '%s' has no .lua or .ini file", path));
}

void entry_files_drop_missing(EntryFiles *files)
{
    int kept = 0;
    for (int i = 0; i < files->count; i++) {
        if (file_exists(files->paths[i])) {
            files->paths[kept++] = files->paths[i];
        } else {
            free(files->paths[i]);
        }
    }
    files->count = kept;
}

void entry_files_clear(EntryFiles *files)
{
    while (files->count > 0) {
        free(files->paths[--files->count]);
    }
}
