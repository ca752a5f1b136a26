#include "settings/scripts.h"

#include "common/embedded.h"
#include "platform/files.h"
#include "settings/ini_file.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef enum Origin { ORIGIN_FILE, ORIGIN_RECORDING, ORIGIN_OFFER } Origin;

typedef struct KeptScript KeptScript;
struct KeptScript {
    Script script;
    Origin origin;
    Setting settings[MAX_CONSTANTS];
    char setting_names[MAX_CONSTANTS][sizeof SCRIPT_SECTION + SCRIPT_WORD_SIZE];
    KeptScript *next;
    char texts[]; /* the path, and then the script's text */
};

static _Atomic(KeptScript *) newest;

extern const Embedded embedded_thermostat_script, embedded_proportional_script,
    embedded_staircase_script, embedded_pid_script, embedded_elo_script, embedded_mend_me_script,
    embedded_mended_script;

Example example_at(int index)
{
    static const struct {
        const char *file_name;
        const Embedded *text;
    } examples[] = {{"thermostat.lua", &embedded_thermostat_script},
                    {"proportional.lua", &embedded_proportional_script},
                    {"staircase.lua", &embedded_staircase_script},
                    {"pid.lua", &embedded_pid_script},
                    {"elo.lua", &embedded_elo_script},
                    {"mend-me.lua", &embedded_mend_me_script},
                    {"mended.lua", &embedded_mended_script}};
    return index < COUNT_OF(examples)
               ? (Example){examples[index].file_name, (const char *)examples[index].text->bytes}
               : (Example){0};
}

static const char *example_name(int index)
{
    return example_at(index).file_name;
}

void name_after_file(const char *path, char name[SCRIPT_NAME_SIZE])
{
    const char *leaf = path_leaf(path);
    const char *dot = strrchr(leaf, '.');
    int length = (int)(dot != NULL && dot > leaf ? (size_t)(dot - leaf) : strlen(leaf));
    length = length < SCRIPT_NAME_SIZE ? length : SCRIPT_NAME_SIZE - 1;
    while (length > 0 && (leaf[length] & 0xC0) == 0x80) {
        length--;
    }
    snprintf(name, SCRIPT_NAME_SIZE, "%.*s", length, leaf);
    if (names_find(fs_mode_name, name) >= 0) {
        snprintf(name, SCRIPT_NAME_SIZE, "%.99s", leaf);
    }
    script_clean_text(name, false);
}

/* A text of NULL matches any. */
static const KeptScript *find_kept(Origin origin, const char *path, const char *text)
{
    const KeptScript *kept = newest;
    while (kept != NULL && (kept->origin != origin || strcmp(kept->script.path, path) != 0 ||
                            (text != NULL && strcmp(kept->script.text, text) != 0))) {
        kept = kept->next;
    }
    return kept;
}

static void make_settings(KeptScript *kept)
{
    for (int i = 0; i < kept->script.constant_count; i++) {
        const Constant *constant = &kept->script.constants[i];
        snprintf(kept->setting_names[i], sizeof kept->setting_names[i], SCRIPT_SECTION "%.23s",
                 constant->name);
        kept->settings[i] =
            (Setting){.name = kept->setting_names[i],
                      .flags = SETTING_OF_PLAY | SETTING_LIVE | SETTING_IN_LAB,
                      .type = SETTING_REAL,
                      .offset = offsetof(Settings, constants) + (size_t)i * sizeof(double),
                      .initial = constant->initial,
                      .least = constant->least,
                      .most = constant->most,
                      .help = constant->help,
                      .search = {constant->least, constant->most}};
    }
}

static const Script *keep(const Script *script, Origin origin, Error *error)
{
    const size_t path_size = strlen(script->path) + 1;
    const size_t text_size = strlen(script->text) + 1;
    KeptScript *kept = calloc(1, sizeof *kept + path_size + text_size);
    if (kept == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    kept->script = *script;
    kept->script.path = memcpy(kept->texts, script->path, path_size);
    kept->script.text = memcpy(kept->texts + path_size, script->text, text_size);
    kept->origin = origin;
    make_settings(kept);
    kept->next = newest;
    while (!atomic_compare_exchange_weak(&newest, &kept->next, kept)) {
    }
    return &kept->script;
}

void scripts_forget(void)
{
    for (KeptScript *kept = atomic_exchange(&newest, NULL); kept != NULL;) {
        KeptScript *next = kept->next;
        free(kept);
        kept = next;
    }
}

const Script *script_from_text(const char *path, const char *text, Error *error)
{
    Script script = {.path = path, .text = text_start(text)};
    const KeptScript *known = find_kept(ORIGIN_FILE, path, script.text);
    if (known != NULL) {
        return &known->script;
    }
    if (strlen(script.text) > MAX_SCRIPT_BYTES) {
        error_set(error, "%s: it is larger than the limit of 64 kB", path_leaf(path));
        return NULL;
    }
    name_after_file(path, script.name);
    script_find_published(&script);
    return script_find_constants(&script, error) ? keep(&script, ORIGIN_FILE, error) : NULL;
}

static bool are_declared_alike(const Constant *a, const Constant *b)
{
    return strcmp(a->name, b->name) == 0 && a->initial == b->initial && a->least == b->least &&
           a->most == b->most;
}

const Script *script_keep(const Script *described, Error *error)
{
    const KeptScript *known = find_kept(ORIGIN_RECORDING, described->path, described->text);
    bool is_same = known != NULL && known->script.constant_count == described->constant_count;
    for (int i = 0; is_same && i < described->constant_count; i++) {
        is_same = are_declared_alike(&known->script.constants[i], &described->constants[i]);
    }
    return is_same ? &known->script : keep(described, ORIGIN_RECORDING, error);
}

bool script_offer(const char *name, const char *text)
{
    return keep(&(Script){.path = name, .text = text}, ORIGIN_OFFER, &(Error){0}) != NULL;
}

bool script_can_be_found(const char *name)
{
    return find_kept(ORIGIN_OFFER, name, NULL) != NULL || file_exists(name);
}

/* A settings file may be handed in together with its script, so any folder in the name may be gone.
 */
static void find_file(const char *name, const char *beside, char path[PATH_SIZE])
{
    const char *naming = beside != NULL ? beside : "";
    const int folder = (int)(path_leaf(naming) - naming);
    char found[PATH_SIZE];
    snprintf(found, sizeof found, "%.*s%s", folder, naming, name);
    if (!file_exists(found)) {
        snprintf(found, sizeof found, "%.*s%s", folder, naming, path_leaf(name));
        if (beside == NULL || file_exists(name) || !file_exists(found)) {
            snprintf(found, sizeof found, "%s", name);
        }
    }
    if (!file_exists(found) || !path_resolve(found, path) ||
        strcmp(path_leaf(path), path_leaf(found)) != 0) { /* a link goes by its own name */
        memcpy(path, found, sizeof found);
    }
}

const Script *script_load(const char *name, const char *beside, Error *error)
{
    if (name_begins_with(name, EXAMPLE_PREFIX)) {
        const int index = names_find(example_name, name + strlen(EXAMPLE_PREFIX));
        const Example example = index >= 0 ? example_at(index) : (Example){0};
        if (example.file_name == NULL) {
            names_refuse(example_name, name + strlen(EXAMPLE_PREFIX), error);
            return NULL;
        }
        char path[64];
        snprintf(path, sizeof path, EXAMPLE_PREFIX "/%s", example.file_name);
        return script_from_text(path, example.text, error);
    }
    const KeptScript *offer = find_kept(ORIGIN_OFFER, name, NULL);
    if (offer != NULL) {
        return script_from_text(name, offer->script.text, error);
    }
    char path[PATH_SIZE];
    find_file(name, beside, path);
    char *text = text_file_read(path, "script", error);
    const Script *script = text != NULL ? script_from_text(path, text, error) : NULL;
    free(text);
    return script;
}

const Setting *script_setting(const Script *script, int index)
{
    return &((const KeptScript *)script)->settings[index];
}

int constant_index(const Setting *setting)
{
    const size_t index = (setting->offset - offsetof(Settings, constants)) / sizeof(double);
    return index < MAX_CONSTANTS ? (int)index : -1;
}

bool setting_applies(const Setting *setting, const Settings *settings)
{
    const int index = constant_index(setting);
    return index < 0 ||
           (settings->script != NULL && script_setting(settings->script, index) == setting);
}

void settings_take_script(Settings *settings, const Script *script)
{
    const Script *old = settings->script;
    double values[MAX_CONSTANTS] = {0};
    for (int i = 0; i < script->constant_count; i++) {
        const Constant *constant = &script->constants[i];
        const int was = old != NULL && strcmp(old->name, script->name) == 0
                            ? script_constant_index(old, constant->name)
                            : -1;
        values[i] = was >= 0 && are_declared_alike(&old->constants[was], constant)
                        ? settings->constants[was]
                        : constant->initial;
    }
    memcpy(settings->constants, values, sizeof values);
    settings->script = script;
}

bool mode_read(const char *word, const char *beside, Mode *mode, Error *error)
{
    if (is_script_name(word)) {
        *mode = (Mode){FS_MODE_CUSTOM, script_load(word, beside, error)};
        return mode->script != NULL;
    }
    const int index = names_find(fs_mode_name, word);
    *mode = (Mode){(fs_mode)(index >= 0 ? index : 0), NULL};
    return index >= 0 || names_refuse(fs_mode_name, word, error);
}

void settings_choose_mode(Settings *settings, Mode mode)
{
    settings->difficulty.mode = mode.id;
    if (mode.script != NULL) {
        settings_take_script(settings, mode.script);
    }
}

const Setting *settings_assign_beside(Settings *settings, const char *name, const char *value,
                                      const char *beside, Error *error)
{
    const Setting *setting = setting_find_in(settings, name, error);
    Mode mode;
    if (setting == NULL || !setting_is(setting, SAVED_MODE) || !is_script_name(value)) {
        return setting != NULL && setting_assign(setting, settings, value, error) ? setting : NULL;
    }
    if (!mode_read(value, beside, &mode, error)) {
        return NULL;
    }
    settings_choose_mode(settings, mode);
    return setting;
}
