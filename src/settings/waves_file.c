#include "settings/waves_file.h"

#include "common/embedded.h"
#include "common/names.h"
#include "platform/utf8.h"
#include "settings/ini_file.h"
#include "settings/number.h"

#include <stddef.h>
#include <string.h>
#include <strings.h>

extern const Embedded embedded_waves;

typedef enum KeyType { KEY_NUMBER, KEY_TEXT, KEY_WORD, KEY_WORDS, KEY_KIND, KEY_KINDS } KeyType;

typedef struct Key {
    const char *name;
    KeyType type;
    size_t offset;
    Range range; /* of a text, its `most` is the room for it */
    NameList words;
} Key;

typedef struct Reader {
    Campaign *campaign;
    char section[64];
    bool is_recorded; /* so all that any release has let through must be let through */
    void *item;       /* the kind or the wave that is being read */
    bool is_wave;
} Reader;

static const char *shape_name(int index)
{
    static const char *const names[SHAPE_COUNT + 1] = {"claw", "dart",   "ram",  "turret",
                                                       "pod",  "mortar", "fort", "hive",
                                                       "star", "mote",   "keg",  "streak"};
    return names[index];
}

static const char *gait_name(int index)
{
    static const char *const names[GAIT_COUNT + 1] = {"chase", "weave", "hold-off", "patrol",
                                                      "cross"};
    return names[index];
}

static const char *attack_name(int index)
{
    static const char *const names[ATTACK_COUNT + 1] = {"dash", "fan",    "ring",
                                                        "bomb", "summon", "spiral"};
    return names[index];
}

#define KEY(owner, field, type, least, most, whole, words)                                         \
    {                                                                                              \
#field, type, offsetof(owner, field), {least, most, whole }, words                         \
    }
#define NUMBER(owner, field, least, most) KEY(owner, field, KEY_NUMBER, least, most, false, NULL)
#define WHOLE(owner, field, most) KEY(owner, field, KEY_NUMBER, 0, most, true, NULL)
#define TEXT(owner, field) KEY(owner, field, KEY_TEXT, 0, sizeof((owner *)NULL)->field, true, NULL)
#define NAMED(owner, field, type, words) KEY(owner, field, type, 0, 0, true, words)
#define ATTACKS(name, phase)                                                                       \
    {                                                                                              \
        name, KEY_WORDS, offsetof(EnemyKind, attacks[phase]), {0, 0, true}, attack_name            \
    }

static const Key kind_keys[] = {
    TEXT(EnemyKind, hint),
    NAMED(EnemyKind, shape, KEY_WORD, shape_name),
    NAMED(EnemyKind, gait, KEY_WORD, gait_name),
    NUMBER(EnemyKind, size, 8, LARGEST_KIND),
    NUMBER(EnemyKind, speed, 0.1, 5),
    NUMBER(EnemyKind, health, 0.1, 500),
    NUMBER(EnemyKind, harm, 0, 1000),
    NUMBER(EnemyKind, score, 0, 100000),
    NUMBER(EnemyKind, cost, 0.1, 20),
    WHOLE(EnemyKind, pack, 40),
    NUMBER(EnemyKind, blast, 0, 300),
    ATTACKS("attacks", 0),
    ATTACKS("second_attacks", 1),
    ATTACKS("third_attacks", 2),
    NUMBER(EnemyKind, signal_s, 0.3, 4),
    NUMBER(EnemyKind, rest_s, 0.3, 60),
    NUMBER(EnemyKind, shots, 1, 16),
    NAMED(EnemyKind, offspring, KEY_KIND, NULL),
    WHOLE(EnemyKind, splits, 6),
    WHOLE(EnemyKind, plates, 100),
};

static const Key wave_keys[] = {
    TEXT(Wave, title),
    NAMED(Wave, kinds, KEY_KINDS, NULL),
    NAMED(Wave, boss, KEY_KIND, NULL),
    NUMBER(Wave, seconds, 1, 3600),
    NUMBER(Wave, pace, 0.01, 20),
    NUMBER(Wave, formations, 0, 1),
    NAMED(Wave, mix, KEY_KIND, NULL),
    NUMBER(Wave, crowd, 0.1, 10),
    NUMBER(Wave, toughness, 0.1, 100),
    NUMBER(Wave, haste, 0.1, 3),
    WHOLE(Wave, surges, 20),
};

static const char *kind_key_name(int index)
{
    return index < COUNT_OF(kind_keys) ? kind_keys[index].name : NULL;
}

static const char *wave_key_name(int index)
{
    return index < COUNT_OF(wave_keys) ? wave_keys[index].name : NULL;
}

static int find_kind(const Campaign *campaign, int count, const char *name)
{
    for (int kind = 0; kind < count; kind++) {
        if (strcasecmp(campaign->kinds[kind].name, name) == 0) {
            return kind;
        }
    }
    return NO_KIND;
}

static bool begin_kind(Reader *reader, const char *name, Error *error)
{
    Campaign *campaign = reader->campaign;
    EnemyKind *kind = &campaign->kinds[campaign->kind_count];
    if (campaign->kind_count == MAX_KINDS) {
        return error_set(error, "there can be at most %d kinds", MAX_KINDS);
    }
    if (strlen(name) >= sizeof kind->name || strpbrk(name, " \t,") != NULL) {
        return error_set(error, "a kind's name is one word of at most %zu letters",
                         sizeof kind->name - 1);
    }
    if (find_kind(campaign, campaign->kind_count, name) != NO_KIND) {
        return error_set(error, "there is already a kind called '%s'", name);
    }
    *kind = (EnemyKind){.size = 24,
                        .speed = 1,
                        .health = 1,
                        .harm = 10,
                        .score = 100,
                        .cost = 1,
                        .pack = 1,
                        .signal_s = 0.8,
                        .rest_s = 2,
                        .shots = 1,
                        .offspring = NO_KIND};
    snprintf(kind->name, sizeof kind->name, "%s", name);
    campaign->kind_count++;
    reader->item = kind;
    return true;
}

static bool begin_wave(Reader *reader, const char *number, Error *error)
{
    Campaign *campaign = reader->campaign;
    const double next = campaign->wave_count + 1;
    double given = 0;
    if (campaign->wave_count == MAX_WAVES) {
        return error_set(error, "there can be at most %d waves", MAX_WAVES);
    }
    if (number_read(number, (Range){1, next - 1, true}, &given, error)) {
        return error_set(error, "there is already a [wave %.0f]; the next is [wave %.0f]", given,
                         next);
    }
    if (!number_read(number, (Range){next, next, true}, &given, error)) {
        return error_set(error, "expected [wave %.0f], with at least one key, before [wave %.20s]",
                         next, number);
    }
    reader->item = &campaign->waves[campaign->wave_count];
    campaign->waves[campaign->wave_count++] = (Wave){.boss = NO_KIND,
                                                     .newcomer = NO_KIND,
                                                     .swarm = NO_KIND,
                                                     .mix = NO_KIND,
                                                     .seconds = 30,
                                                     .pace = 1,
                                                     .formations = 0.2,
                                                     .crowd = 1,
                                                     .toughness = 1,
                                                     .haste = 1};
    return true;
}

static bool begin_section(Reader *reader, const char *section, Error *error)
{
    snprintf(reader->section, sizeof reader->section, "%s", section);
    const size_t length = strcspn(section, " \t");
    const char *name = section + length + strspn(section + length, " \t");
    reader->is_wave = strncasecmp(section, "wave", 4) == 0;
    if (length != 4 || *name == '\0' ||
        (!reader->is_wave && strncasecmp(section, "kind", 4) != 0)) {
        return error_set(error, "expected a [kind NAME] or a [wave NUMBER] above this line");
    }
    return (reader->is_wave ? begin_wave : begin_kind)(reader, name, error);
}

static bool read_name(const Reader *reader, const Key *key, const char *word, int *index,
                      Error *error)
{
    if (key->words != NULL) {
        *index = names_find(key->words, word);
        return *index >= 0 || names_refuse(key->words, word, error);
    }
    /* A kind may split only into kinds above it in the file, so that none can split for ever. */
    const Campaign *campaign = reader->campaign;
    *index = find_kind(campaign, campaign->kind_count - !reader->is_wave, word);
    if (*index == NO_KIND) {
        return error_set(error, "there is no [kind %.40s] above this", word);
    }
    const bool wants_boss = reader->is_wave && key->offset == offsetof(Wave, boss);
    return is_boss(&campaign->kinds[*index]) == wants_boss ||
           error_set(error,
                     wants_boss ? "'%s' has no plates, so it is not a boss"
                                : "'%s' has plates, so it can only be a wave's boss",
                     word);
}

static bool read_names(const Reader *reader, const Key *key, const char *rest, Items *list,
                       Error *error)
{
    list->count = 0;
    while (*(rest += strspn(rest, ", \t")) != '\0') {
        const size_t length = strcspn(rest, ", \t");
        char word[64];
        snprintf(word, sizeof word, "%.*s", (int)length, rest);
        rest += length;
        if (list->count == MAX_LISTED_ITEMS) {
            return error_set(error, "a list can have at most %d names", MAX_LISTED_ITEMS);
        }
        if (!read_name(reader, key, word, &list->items[list->count++], error)) {
            return false;
        }
    }
    return true;
}

static bool read_sentence(const Reader *reader, const Key *key, const char *sentence, Error *error)
{
    char *field = (char *)reader->item + key->offset;
    const bool fits =
        snprintf(field, (size_t)key->range.most, "%s", sentence) < (int)key->range.most;
    utf8_repair(field);
    if (!reader->is_recorded && !utf8_is_valid(sentence)) {
        return error_set(error, NOT_UTF8_MESSAGE);
    }
    return fits || reader->is_recorded ||
           error_set(error, "it can have at most %.0f letters", key->range.most - 1);
}

static bool read_value(const Reader *reader, const Key *key, const IniLine *line, Error *error)
{
    const char *value = line->value;
    void *field = (char *)reader->item + key->offset;
    int index = 0;
    switch (key->type) {
    case KEY_NUMBER:
        return number_read_near(value, key->range, reader->is_recorded ? 0 : *(double *)field,
                                field, error);
    case KEY_TEXT:
        return read_sentence(reader, key, line->sentence, error);
    case KEY_WORDS:
    case KEY_KINDS:
        return read_names(reader, key, value, field, error);
    default:
        return read_name(reader, key, value, &index, error) && memcpy(field, &index, sizeof index);
    }
}

static bool take_line(void *context, const IniLine *line, Error *error)
{
    Reader *reader = context;
    const bool is_merged = reader->is_recorded && strcasecmp(line->section, reader->section) == 0;
    if ((reader->item == NULL || (line->begins_section && !is_merged)) &&
        !begin_section(reader, line->section, error)) {
        return false;
    }
    const NameList names = reader->is_wave ? wave_key_name : kind_key_name;
    const int index = names_find(names, line->key);
    if (index < 0) {
        return names_refuse(names, line->key, error);
    }
    const Key *key = &(reader->is_wave ? wave_keys : kind_keys)[index];
    return read_value(reader, key, line, error) || error_locate(error, "%s", key->name);
}

/* A phase with no attacks of its own keeps those of the phase before. */
static void fill_in_phases(EnemyKind *kind)
{
    for (int phase = 1; phase < BOSS_PHASES; phase++) {
        if (kind->attacks[phase].count == 0) {
            kind->attacks[phase] = kind->attacks[phase - 1];
        }
    }
}

static void note_kind(Wave *wave, int kind, bool is_known[MAX_KINDS])
{
    if (kind != NO_KIND && !is_known[kind]) {
        wave->newcomer = kind;
        is_known[kind] = true;
    }
}

static bool finish(Campaign *campaign, Error *error)
{
    for (int kind = 0; kind < campaign->kind_count; kind++) {
        fill_in_phases(&campaign->kinds[kind]);
    }
    bool is_known[MAX_KINDS] = {0};
    int bosses = 0;
    for (int number = 1; number <= campaign->wave_count; number++) {
        Wave *wave = &campaign->waves[number - 1];
        if (wave->kinds.count == 0 && wave->boss == NO_KIND) {
            return error_set(error, "[wave %d] needs kinds or a boss", number);
        }
        for (const int *kind = wave->kinds.items; kind < wave->kinds.items + wave->kinds.count;
             kind++) {
            note_kind(wave, *kind, is_known);
            wave->swarm = wave->swarm == NO_KIND && comes_in_packs(&campaign->kinds[*kind])
                              ? *kind
                              : wave->swarm;
        }
        if (wave->swarm == NO_KIND && (wave->surges > 0 || wave->mix != NO_KIND)) {
            return error_set(error,
                             "[wave %d] has %s, so one of its kinds needs a pack of 2 or more",
                             number, wave->surges > 0 ? "surges" : "a mix");
        }
        note_kind(wave, wave->mix, is_known);
        wave->newcomer = wave->boss != NO_KIND ? wave->boss : wave->newcomer;
        wave->act = bosses;
        bosses += wave->boss != NO_KIND;
    }
    return campaign->wave_count > 0 || error_set(error, "it has no [wave 1]");
}

const char *waves_built_in(void)
{
    return (const char *)embedded_waves.bytes;
}

static bool apply(Settings *settings, const char *text, const char *source, bool is_recorded,
                  Error *error)
{
    if (strlen(text) / 1024 >= MAX_WAVES_KILOBYTES) {
        return error_set(error, "%s: it is larger than the limit of %d kB", source,
                         MAX_WAVES_KILOBYTES);
    }
    Campaign campaign = {0};
    if (!ini_read(text, source, take_line,
                  &(Reader){.campaign = &campaign, .is_recorded = is_recorded}, error)) {
        return false;
    }
    if (!finish(&campaign, error)) {
        return error_locate(error, "%s", source);
    }
    settings->rules.campaign = campaign;
    settings->waves_text = text;
    return true;
}

bool waves_apply(Settings *settings, const char *text, const char *source, Error *error)
{
    return apply(settings, text, source, false, error);
}

bool waves_restore(Settings *settings, char *text, Error *error)
{
    utf8_repair(text);
    return apply(settings, text, "waves", true, error);
}
