#include "run/contrasts.h"

#include <string.h>

/* With more groups than this, each is compared only with the first. */
enum { MOST_GROUPS_IN_ALL_PAIRS = 4 };

/* A recording names nobody, so this is all that says that two are of one player. */
static bool is_same_player(const Summary *a, const Summary *b)
{
    return a->seed == b->seed && a->bot == b->bot && a->rule_set == b->rule_set;
}

static bool is_copy(const Summary *a, const Summary *b)
{
    bool is_same = is_same_player(a, b) && a->tick == b->tick &&
                   a->course.count == b->course.count &&
                   strcmp(mode_name(a->mode, a->script), mode_name(b->mode, b->script)) == 0;
    for (int i = a->course.count - 1; is_same && i >= 0; i--) {
        const CoursePoint *one = &a->course.points[i];
        const CoursePoint *other = &b->course.points[i];
        is_same = one->level == other->level && one->performance == other->performance &&
                  one->skill == other->skill;
    }
    return is_same && memcmp(&a->movement, &b->movement, sizeof a->movement) == 0;
}

static bool repeats_earlier(const Summary *summaries, int run,
                            bool (*is_alike)(const Summary *, const Summary *))
{
    bool repeats = false;
    for (int earlier = 0; earlier < run && !repeats; earlier++) {
        repeats = is_alike(&summaries[earlier], &summaries[run]);
    }
    return repeats;
}

/* Returns how many it has added. */
static int observe_run(Observation *observations, const Summary *summary, int player,
                       const Group *groups, int group_count)
{
    int count = 0;
    for (int place = 0; place < MODE_PLACES; place++) {
        const fs_mode mode = mode_at_place(place);
        const Figures figures = summary_in_mode(summary, mode);
        for (int group = 0; figures.steps >= LEAST_STEPS && group < group_count; group++) {
            if (strcmp(groups[group].label, mode_name(mode, summary->script)) == 0) {
                observations[count] = (Observation){.player = player, .group = group};
                for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
                    observations[count].values[metric] = metric_info(metric)->of(&figures);
                }
                count++;
                break;
            }
        }
    }
    return count;
}

/* A class may share one seed. Then a group comes twice, and each run is a player of its own. */
static void join_if_one_player(Observation *observations, int count)
{
    bool has_group[MAX_MODE_GROUPS] = {false};
    for (int i = 0; i < count; i++) {
        if (has_group[observations[i].group]) {
            return;
        }
        has_group[observations[i].group] = true;
    }
    for (int i = 1; i < count; i++) {
        observations[i].player = observations[0].player;
    }
}

int observe_modes(Observation *observations, const Summary *summaries, int count, RuleSet rule_set,
                  const Group *groups, int group_count)
{
    int used = 0;
    int players = 0;
    for (int first = 0; first < count; first++) {
        if (summaries[first].rule_set != rule_set ||
            repeats_earlier(summaries, first, is_same_player)) {
            continue;
        }
        const int before = used;
        for (int run = first; run < count; run++) {
            if (is_same_player(&summaries[first], &summaries[run]) &&
                !repeats_earlier(summaries, run, is_copy)) {
                used += observe_run(observations + used, &summaries[run], players++, groups,
                                    group_count);
            }
        }
        join_if_one_player(observations + before, used - before);
    }
    return used;
}

static void measure(Contrast *contrast, const Observation *observations, int count)
{
    Moments sides[2] = {0};
    Moments gaps = {0};
    for (int i = 0; i < count;) {
        double values[2] = {NAN, NAN};
        for (const int player = observations[i].player;
             i < count && observations[i].player == player; i++) {
            for (int side = 0; side < 2; side++) {
                if (observations[i].group == contrast->groups[side]) {
                    values[side] = observations[i].values[contrast->metric];
                }
            }
        }
        moments_add(&sides[0], values[0]);
        moments_add(&sides[1], values[1]);
        moments_add(&gaps, values[1] - values[0]);
    }
    contrast->is_paired =
        gaps.count >= LEAST_SAMPLE && 2 * gaps.count >= fmin(sides[0].count, sides[1].count);
    for (int side = 0; side < 2; side++) {
        contrast->counts[side] = (int)(contrast->is_paired ? gaps : sides[side]).count;
    }
    contrast->gap = contrast->is_paired ? estimate_of(gaps) : estimate_of_gap(sides[0], sides[1]);
    contrast->chance = isnan(contrast->gap.mean) ? (double)NAN : estimate_chance(contrast->gap);
}

/* Holm's method: the clearest must pass with the risk shared among all, the next among the rest,
 * and so on until one fails. */
static void judge(Contrasts *contrasts)
{
    for (int left = contrasts->tested; left > 0; left--) {
        Contrast *clearest = NULL;
        for (Contrast *item = contrasts->items; item < contrasts->items + contrasts->count;
             item++) {
            if (!item->is_found && item->chance < (clearest ? clearest->chance : RISK / left)) {
                clearest = item;
            }
        }
        if (clearest == NULL) {
            return;
        }
        clearest->is_found = true;
    }
}

/* Those that have an observation. Returns how many. */
static int list_groups(int groups[MAX_MODE_GROUPS], const Observation *observations, int count)
{
    bool is_played[MAX_MODE_GROUPS] = {false};
    for (int i = 0; i < count; i++) {
        is_played[observations[i].group] = true;
    }
    int listed = 0;
    for (int group = 0; group < MAX_MODE_GROUPS; group++) {
        if (is_played[group]) {
            groups[listed++] = group;
        }
    }
    return listed;
}

void contrasts_find(Contrasts *contrasts, const Observation *observations, int count)
{
    int groups[MAX_MODE_GROUPS];
    const int group_count = list_groups(groups, observations, count);
    const int firsts = group_count <= MOST_GROUPS_IN_ALL_PAIRS ? group_count : 1;
    contrasts->count = contrasts->tested = 0;
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        for (int first = 0; first < firsts; first++) {
            for (int second = first + 1; second < group_count; second++) {
                Contrast *contrast = &contrasts->items[contrasts->count++];
                *contrast = (Contrast){metric, .groups = {groups[first], groups[second]}};
                measure(contrast, observations, count);
                contrasts->tested += !isnan(contrast->chance);
            }
        }
    }
    judge(contrasts);
}

double contrast_players_needed(const Contrast *contrast, int tested)
{
    const double now = 2 / (1.0 / contrast->counts[0] + 1.0 / contrast->counts[1]);
    const double gap = fmax(fabs(contrast->gap.mean), metric_info(contrast->metric)->least_gap);
    return sample_needed(contrast->gap.error * sqrt(now), gap, RISK / tested);
}
