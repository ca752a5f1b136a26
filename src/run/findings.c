#include "run/findings.h"

#include "common/names.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

PRINTF_LIKE(2) static void say(Findings *findings, const char *format, ...)
{
    if (findings->count < MAX_FINDINGS) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(findings->sentences[findings->count++], sizeof findings->sentences[0], format,
                  arguments);
        va_end(arguments);
    }
}

static double percent_in(const Figures *figures, fs_flow_state state)
{
    return figures_measured_steps(figures) >= LEAST_STEPS
               ? 100 * figures_share_in_state(figures, (int)state)
               : (double)NAN;
}

static double percent_in_flow(const Figures *figures)
{
    return percent_in(figures, FS_STATE_FLOW);
}

static double percent_in_frustration(const Figures *figures)
{
    return percent_in(figures, FS_STATE_FRUSTRATION);
}

const MetricInfo *metric_info(Metric metric)
{
    static const MetricInfo metrics[METRIC_COUNT] = {
        {"frustration_percent", "Time in frustration, %", "Time in frustration",
         percent_in_frustration, 0, "%", " points", 3, 100},
        {"flow_percent", "Time in flow, %", "Time in flow, judged from play,", percent_in_flow, 0,
         "%", " points", 3, 100},
        {"deaths_a_minute", "Deaths a minute", "The death rate", figures_deaths_a_minute, 1,
         " a minute", " a minute", 0.5, 2},
        {"mean_level", "Mean level", "The mean level", figures_mean_level, 1, "", "", 0.2, 10},
    };
    return &metrics[metric];
}

static void say_states(Findings *findings, const Figures *figures)
{
    int commonest = FS_STATE_FLOW;
    for (int state = 0; state < FS_STATE_COUNT; state++) {
        commonest =
            figures->steps_in_state[state] > figures->steps_in_state[commonest] ? state : commonest;
    }
    const double percent = 100 * figures_share_in_state(figures, commonest);
    if (percent == 0) {
        say(findings, "There was no kill or death to measure anyone by.");
    } else if (commonest == FS_STATE_FLOW) {
        say(findings, "Judged from play, flow was the commonest state, at %.0f%% of the time.",
            percent);
    } else {
        say(findings, "Judged from play, the commonest state was %s, at %.0f%%; flow had %.0f%%.",
            fs_flow_state_name(commonest), percent,
            100 * figures_share_in_state(figures, FS_STATE_FLOW));
    }
}

static void say_outcomes(Findings *findings, const Figures *figures)
{
    int deadliest = 0;
    for (int bin = 0; bin < LEVEL_BINS; bin++) {
        deadliest = figures->landed_at[bin] > figures->landed_at[deadliest] ? bin : deadliest;
    }
    if (figures->totals.landed > 0) {
        say(findings,
            "%.0f%% of %s were shot down; the most %s, %" PRId64 " of %" PRId64
            ", came near level %d.",
            100 * figures_share_cleared(figures),
            figures->totals.cleared < figures->totals.kills ? "packs and lone enemies" : "enemies",
            landed_word(figures->totals), figures->landed_at[deadliest], figures->totals.landed,
            deadliest + 1);
    } else if (figures->totals.kills > 0) {
        say(findings, "No enemy got through.");
    }
}

/* Of the person's play alone, if a bot had a turn too. */
static void say_skill(Findings *findings, const Summary *summary)
{
    const Pilots pilots = summary_pilots(summary);
    const bool has_person = pilots_include_person(&pilots);
    const Figures figures = summary_of_pilot(summary, has_person ? PILOT_PERSON : PILOT_BOT);
    const SkillClass skill = figures_skill(&figures, summary->rule_set);
    if (skill <= SKILL_EXPERT && (has_person || pilots.count == 1)) {
        say(findings, "%s play is most like the %s bot's: a steady level near %.1f would suit it.",
            pilots.count > 1 ? "The person's" : "This", skill_name(skill),
            figures_fitting_level(&figures));
    }
}

/* "Highest for flow" could be taken to mean the state. */
static const char *kind_of(const Group *group)
{
    return names_find(fs_mode_name, group->label) >= 0 ? " mode" : "";
}

static void say_contrast(Findings *findings, const Group *groups, int count,
                         const MetricInfo *metric)
{
    const Group *highest = NULL;
    const Group *lowest = NULL;
    int known = 0;
    for (const Group *group = groups; group < groups + count; group++) {
        const double value = metric->of(&group->figures);
        if (group->figures.steps >= LEAST_STEPS && !isnan(value)) {
            highest = known == 0 || value > metric->of(&highest->figures) ? group : highest;
            lowest = known == 0 || value < metric->of(&lowest->figures) ? group : lowest;
            known++;
        }
    }
    if (known < 2) {
        return;
    }
    const double high = metric->of(&highest->figures);
    const double low = metric->of(&lowest->figures);
    if (high - low < metric->least_gap) {
        say(findings, "%s was much the same for all: about %.*f%s.", metric->subject,
            metric->decimals, (high + low) / 2, metric->unit);
    } else {
        say(findings, "%s was highest for %s%s (%.*f%s) and lowest for %s%s (%.*f%s).",
            metric->subject, highest->label, kind_of(highest), metric->decimals, high, metric->unit,
            lowest->label, kind_of(lowest), metric->decimals, low, metric->unit);
    }
}

/* Returns false if there was nothing to compare. */
static bool say_contrasts(Findings *findings, const Group *groups, int count, const char *caution)
{
    const int before = findings->count;
    say(findings, "%s", caution);
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        say_contrast(findings, groups, count, metric_info(metric));
    }
    const bool has_compared = findings->count > before + 1;
    findings->count = has_compared ? findings->count : before;
    return has_compared;
}

void findings_on_run(Findings *findings, const Summary *summary)
{
    const Figures figures = summary_figures(summary);
    if (summary->highest_level - summary->lowest_level < 0.05) {
        say(findings, "The level stayed at %.1f.", summary->level);
    } else {
        say(findings, "The level went from %.1f to %.1f, and ranged from %.1f to %.1f.",
            summary->first_level, summary->level, summary->lowest_level, summary->highest_level);
    }
    say_states(findings, &figures);
    say_outcomes(findings, &figures);
    say_skill(findings, summary);
    Group modes[MAX_MODE_GROUPS];
    say_contrasts(findings, modes, groups_by_mode(modes, summary, 1),
                  "This is one run, so the modes may differ by luck or by their order.");
}

void findings_on_groups(Findings *findings, const Group *groups, int count)
{
    if (!say_contrasts(findings, groups, count,
                       "This is one run of each, so a difference may be luck.")) {
        say(findings, "Play of under %d s is too short to compare.", LEAST_SECONDS);
    }
}

void findings_on_class(Findings *findings, const Summary *summaries, int count)
{
    Figures all = {0};
    for (int i = 0; i < count; i++) {
        const Figures figures = summary_figures(&summaries[i]);
        figures_merge(&all, &figures);
    }
    say_states(findings, &all);
    say_outcomes(findings, &all);
}

/* Closes up the groups that have no runs. */
static int keep_played(Group *groups, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (groups[i].runs > 0) {
            groups[kept++] = groups[i];
        }
    }
    return kept;
}

static Group group_named(const char *name)
{
    Group group = {0};
    snprintf(group.label, sizeof group.label, "%s", name);
    return group;
}

static void group_add(Group *group, const Figures *figures)
{
    group->runs += figures->steps + figures->totals.kills + figures->totals.landed > 0;
    figures_merge(&group->figures, figures);
}

/* Returns how many groups there are then. */
static int group_scripts(Group groups[MAX_MODE_GROUPS], const Summary *summaries, int count)
{
    int used = FS_MODE_COUNT;
    for (const Summary *summary = summaries; summary < summaries + count; summary++) {
        const Figures figures = summary_in_mode(summary, FS_MODE_CUSTOM);
        int place = FS_MODE_COUNT;
        if (summary->script == NULL) {
            continue;
        }
        while (place < used && place < MAX_MODE_GROUPS - 1 &&
               strcmp(groups[place].label, summary->script->name) != 0) {
            place++;
        }
        if (place == used) {
            groups[used++] =
                group_named(place < MAX_MODE_GROUPS - 1 ? summary->script->name : "other scripts");
        }
        group_add(&groups[place], &figures);
    }
    return used;
}

int groups_by_mode(Group groups[MAX_MODE_GROUPS], const Summary *summaries, int count)
{
    for (int mode = 0; mode < FS_MODE_COUNT; mode++) {
        groups[mode] = group_named(fs_mode_name(mode));
        for (int i = 0; i < count; i++) {
            const Figures figures = summary_in_mode(&summaries[i], (fs_mode)mode);
            group_add(&groups[mode], &figures);
        }
    }
    return keep_played(groups, group_scripts(groups, summaries, count));
}

int groups_by_skill(Group groups[SKILL_CLASS_COUNT], const Summary *summaries, int count)
{
    for (SkillClass skill = 0; skill < SKILL_CLASS_COUNT; skill++) {
        groups[skill] = group_named(skill_name(skill));
    }
    for (int i = 0; i < count; i++) {
        for (Pilot pilot = 0; pilot < PILOT_COUNT; pilot++) {
            const Figures figures = summary_of_pilot(&summaries[i], pilot);
            group_add(&groups[figures_skill(&figures, summaries[i].rule_set)], &figures);
        }
    }
    return keep_played(groups, SKILL_CLASS_COUNT);
}

int groups_by_pilot(Group groups[PILOT_COUNT], const Summary *summaries, int count)
{
    for (Pilot pilot = 0; pilot < PILOT_COUNT; pilot++) {
        groups[pilot] = group_named(pilot == PILOT_PERSON ? "people" : "bots");
        for (int i = 0; i < count; i++) {
            const Figures figures = summary_of_pilot(&summaries[i], pilot);
            group_add(&groups[pilot], &figures);
        }
    }
    return keep_played(groups, PILOT_COUNT);
}
