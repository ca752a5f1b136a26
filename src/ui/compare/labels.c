#include "platform/utf8.h"
#include "settings/table.h"
#include "ui/compare/comparison.h"

#include <inttypes.h>

/* Names for the panes, by what sets them apart, and a title from what they share. */

enum { LONGEST_FILE_LABEL = 13 };

typedef struct Name {
    char text[LABEL_SIZE];
} Name;

typedef Name (*Naming)(const Pane *pane);

static Name mode_of(const Pane *pane)
{
    Name name;
    snprintf(name.text, sizeof name.text, "%.80s", utf8_cut(pane->modes.text, 20).text);
    return name;
}

static Name pilot_of(const Pane *pane)
{
    const Pilots *pilots = &pane->pilots;
    const bool is_bot = pilots->count > 0 && pilots->items[pilots->count - 1].bot != BOT_NONE;
    Name name;
    snprintf(name.text, sizeof name.text, "%.56s%s",
             pane->is_played ? "you" : pilots_names(pilots, "+").text, is_bot ? " bot" : "");
    return name;
}

static Name pairing_of(const Pane *pane)
{
    Name name = pilot_of(pane);
    const size_t length = strcspn(name.text, " ");
    snprintf(name.text + length, sizeof name.text - length, "/%.60s",
             utf8_cut(pane->modes.text, 15).text);
    return name;
}

static Name seed_of(const Pane *pane)
{
    Name name;
    snprintf(name.text, sizeof name.text, "seed %" PRIu64, track_frame(pane->track)->seed);
    return name;
}

static int panes_alike(const Comparison *comparison, Naming naming, const Pane *pane)
{
    int alike = 0;
    for (int i = 0; i < comparison->count; i++) {
        alike += strcmp(naming(&comparison->panes[i]).text, naming(pane).text) == 0;
    }
    return alike;
}

static bool is_shared(const Comparison *comparison, Naming naming)
{
    return panes_alike(comparison, naming, comparison->panes) == comparison->count;
}

static bool tells_apart(const Comparison *comparison, Naming naming)
{
    for (int i = 0; i < comparison->count; i++) {
        if (panes_alike(comparison, naming, &comparison->panes[i]) > 1) {
            return false;
        }
    }
    return true;
}

/* The end of a name says most: it has the time of day, or the number. */
static const char *tail_of(const char *name, size_t length)
{
    const char *tail = name + (length > LONGEST_FILE_LABEL ? length - LONGEST_FILE_LABEL : 0);
    while ((*tail & 0xC0) == 0x80) {
        tail++;
    }
    return tail;
}

/* A label must name everything that differs between the panes. Otherwise a difference between
 * players would look like one between modes. */
static void label_pane(Comparison *comparison, int index, const char *file)
{
    Pane *pane = &comparison->panes[index];
    const Name mode = mode_of(pane);
    const Name pilot = pilot_of(pane);
    const Frame *frame = track_frame(pane->track);
    const char *purpose = strcmp(frame_mode_name(frame), pane->modes.text) == 0
                              ? mode_purpose(frame->signals->mode)
                              : NULL;
    snprintf(pane->detail, sizeof pane->detail, "%.20s, in %.60s mode", pilot.text, mode.text);
    if (is_shared(comparison, pilot_of) && tells_apart(comparison, mode_of)) {
        snprintf(pane->label, sizeof pane->label, "%s", mode.text);
        snprintf(pane->detail, sizeof pane->detail, "%s",
                 purpose != NULL ? purpose : "switched in mid-play");
    } else if (is_shared(comparison, mode_of) && tells_apart(comparison, pilot_of)) {
        snprintf(pane->label, sizeof pane->label, "%s", pilot.text);
        snprintf(pane->detail, sizeof pane->detail, "in %.80s mode", mode.text);
    } else if (tells_apart(comparison, pairing_of)) {
        snprintf(pane->label, sizeof pane->label, "%s", pairing_of(pane).text);
    } else {
        const char *name = file != NULL ? file : mode.text;
        const char *end =
            name + strlen(name) - (name_ends_with(name, ".flow") ? strlen(".flow") : 0);
        const char *tail = tail_of(name, (size_t)(end - name));
        snprintf(pane->label, sizeof pane->label, "%c %s%.*s", '1' + index, tail > name ? "…" : "",
                 (int)(end - tail), tail);
    }
}

static void note_change(Comparison *comparison)
{
    const Frame *first = track_frame(comparison->panes[0].track);
    const BotConfig *bot = &first->settings->bot;
    for (int i = 0; i < comparison->count; i++) {
        const Frame *frame = track_frame(comparison->panes[i].track);
        const BotConfig *other = &frame->settings->bot;
        if (frame->pilot != PILOT_BOT || frame->tick != 0 ||
            other->skill_after != bot->skill_after || other->change_at_s != bot->change_at_s) {
            return;
        }
    }
    comparison->note_at_s = bot->change_at_s;
    snprintf(comparison->note, sizeof comparison->note, "the bot turns %s",
             bot->skill_after < bot_skill_at(bot, -1) ? "weaker" : "stronger");
}

/* Bots of one name may still differ in style or in any trait. */
static bool bots_are_alike(const Comparison *comparison)
{
    const Settings *first = track_frame(comparison->panes[0].track)->settings;
    bool alike = true;
    for (int pane = 1; pane < comparison->count; pane++) {
        const Settings *other = track_frame(comparison->panes[pane].track)->settings;
        for (int i = 0; setting_at(i) != NULL; i++) {
            const Setting *setting = setting_at(i);
            alike &=
                !setting_is(setting, SETTING_OF_BOT) || !setting_differs(setting, first, other);
        }
    }
    return alike;
}

static void describe_shared(const Comparison *comparison, char *text, size_t size)
{
    const Pane *first = comparison->panes;
    const bool same_pilots = is_shared(comparison, pilot_of);
    if (same_pilots && pilots_include_person(&first->pilots)) {
        snprintf(text, size, "Recorded play, side by side");
    } else if (same_pilots && bots_are_alike(comparison) && first->pilots.count > 1) {
        snprintf(text, size, "In each pane, a bot that turns from %.50s",
                 pilots_names(&first->pilots, " to ").text);
    } else if (same_pilots && bots_are_alike(comparison)) {
        snprintf(text, size, "The same %s in each pane", pilot_of(first).text);
    } else if (is_shared(comparison, mode_of)) {
        snprintf(text, size, "Different players under %.40s", mode_of(first).text);
    } else {
        snprintf(text, size, "Side by side");
    }
}

void comparison_describe(Comparison *comparison)
{
    const ComparisonPlan *plan = &comparison->plan;
    const char *const names[MAX_PANES] = {plan->paths[0], plan->paths[1], plan->paths[2],
                                          plan->paths[3]};
    const size_t folder = names_shared_folder(names, comparison->count);
    for (int i = 0; i < comparison->count; i++) {
        label_pane(comparison, i, names[i][0] != '\0' ? names[i] + folder : NULL);
    }
    note_change(comparison);
    const Pane *first = comparison->panes;
    char shared[LABEL_SIZE + 32];
    describe_shared(comparison, shared, sizeof shared);
    const bool same_seed = is_shared(comparison, seed_of);
    snprintf(comparison->title, sizeof comparison->title, "%s, %s %.24s", shared,
             same_seed ? "on" : "on different", same_seed ? seed_of(first).text : "seeds");
    for (int i = 0; i < comparison->count && plan->is_of_rounds; i++) {
        snprintf(comparison->panes[i].detail, LABEL_SIZE, "your round %d", i + 1);
        snprintf(comparison->title, sizeof comparison->title, "Your rounds, side by side");
    }
}
