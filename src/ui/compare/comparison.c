#include "ui/compare/comparison.h"

#include <inttypes.h>
#include <string.h>

typedef struct Name {
    char text[LABEL_SIZE];
} Name;

typedef Name (*Naming)(const Pane *pane);

static Name mode_of(const Pane *pane)
{
    Name name;
    snprintf(name.text, sizeof name.text, "%s",
             fs_mode_name((int)track_frame(pane->track)->signals->mode));
    return name;
}

static Name pilot_of(const Pane *pane)
{
    const Frame *frame = track_frame(pane->track);
    Name name;
    snprintf(name.text, sizeof name.text, "%s%s", pane->is_played ? "you" : pilot_name(frame),
             frame->pilot == PILOT_BOT ? " bot" : "");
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

static void label_pane(Comparison *comparison, int index, const char *file)
{
    Pane *pane = &comparison->panes[index];
    const Name mode = mode_of(pane);
    const Name pilot = pilot_of(pane);
    if (tells_apart(comparison, mode_of)) {
        const char *purpose = fs_mode_purpose((int)track_frame(pane->track)->signals->mode);
        snprintf(pane->label, sizeof pane->label, "%s", mode.text);
        snprintf(pane->detail, sizeof pane->detail, "%s",
                 is_shared(comparison, pilot_of) ? purpose : pilot.text);
        return;
    }
    if (tells_apart(comparison, pilot_of)) {
        snprintf(pane->detail, sizeof pane->detail, "in %.20s mode", mode.text);
        snprintf(pane->label, sizeof pane->label, "%s", pilot.text);
    } else {
        snprintf(pane->detail, sizeof pane->detail, "%.20s, in %.20s mode", pilot.text, mode.text);
        const char *slash = file != NULL ? strrchr(file, '/') : NULL;
        const char *leaf = slash != NULL ? slash + 1 : file;
        snprintf(pane->label, sizeof pane->label, "%d %.50s", index + 1,
                 leaf != NULL ? leaf : mode.text);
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

void comparison_describe(Comparison *comparison, const char *const *names)
{
    for (int i = 0; i < comparison->count; i++) {
        label_pane(comparison, i, names != NULL ? names[i] : NULL);
    }
    note_change(comparison);
    const Pane *first = comparison->panes;
    char shared[LABEL_SIZE + 32] = "Side by side";
    if (is_shared(comparison, pilot_of)) {
        snprintf(shared, sizeof shared, "The same %s in each pane", pilot_of(first).text);
        if (track_frame(first->track)->pilot == PILOT_PERSON) {
            snprintf(shared, sizeof shared, "Recorded play, side by side");
        }
    } else if (is_shared(comparison, mode_of)) {
        snprintf(shared, sizeof shared, "Different players under %s", mode_of(first).text);
    }
    const bool same_seed = is_shared(comparison, seed_of);
    snprintf(comparison->title, sizeof comparison->title, "%s, %s %.24s", shared,
             same_seed ? "on" : "on different", same_seed ? seed_of(first).text : "seeds");
}

int played_pane(const Comparison *comparison)
{
    int pane = comparison->count - 1;
    while (pane >= 0 && !comparison->panes[pane].is_played) {
        pane--;
    }
    return pane;
}
