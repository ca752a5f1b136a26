#include "run/findings.h"

#include "common/names.h"

#include <inttypes.h>
#include <stdarg.h>

/* Gaps smaller than these are not called differences. */
#define LEAST_LEVEL_GAP 0.2
#define LEAST_PERCENT_GAP 3.0
#define LEAST_DEATH_RATE_GAP 0.5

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

/* NaN if no state was ever measured. */
static double percent_in(const Figures *figures, fs_flow_state state)
{
    return figures_measured_steps(figures) > 0 ? 100 * figures_share_in_state(figures, (int)state)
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
        say(findings, "Flow was the commonest state, at %.0f%% of the time.", percent);
    } else {
        say(findings, "The commonest state was %s, at %.0f%% of the time; flow had %.0f%%.",
            fs_flow_state_name(commonest), percent, percent_in_flow(figures));
    }
}

static void say_outcomes(Findings *findings, const Figures *figures)
{
    int deadliest = 0;
    for (int bin = 0; bin < LEVEL_BINS; bin++) {
        deadliest = figures->deaths_at[bin] > figures->deaths_at[deadliest] ? bin : deadliest;
    }
    if (totals_landed(figures->totals) > 0) {
        say(findings,
            "%.0f%% of enemies were shot down; the most %s, %" PRId64 " of %" PRId64
            ", came near level %d.",
            100 * figures_share_cleared(figures), figures->totals.hurts > 0 ? "hurts" : "deaths",
            figures->deaths_at[deadliest], totals_landed(figures->totals), deadliest + 1);
    } else if (figures->totals.kills > 0) {
        say(findings, "No enemy got through.");
    }
}

static void say_skill(Findings *findings, const Figures *figures)
{
    const SkillClass skill = figures_skill(figures);
    /* The bots were measured under the classic rules, which have no hurts. */
    if (skill != SKILL_NO_KILLS && skill != SKILL_NO_DEATHS && figures->totals.hurts == 0) {
        say(findings,
            "This play is most like the %s bot's: a steady level near %.1f would suit it.",
            skill_name(skill), figures_fitting_level(figures));
    }
}

static void say_modes(Findings *findings, const Summary *summaries, int count)
{
    Group modes[FS_MODE_COUNT];
    findings_on_groups(findings, modes, groups_by_mode(modes, summaries, count));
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
    say_skill(findings, &figures);
    say_modes(findings, summary, 1);
}

typedef struct Contrast {
    const char *subject;
    double (*of)(const Figures *figures);
    int decimals;
    const char *unit;
    double least_gap;
} Contrast;

/* "Highest for flow" could be taken to mean the state. */
static const char *kind_of(const Group *group)
{
    return names_find(fs_mode_name, group->label) >= 0 ? " mode" : "";
}

static void say_contrast(Findings *findings, const Group *groups, int count, Contrast contrast)
{
    const Group *highest = NULL;
    const Group *lowest = NULL;
    int known = 0;
    for (const Group *group = groups; group < groups + count; group++) {
        const double value = contrast.of(&group->figures);
        if (group->figures.steps > 0 && !isnan(value)) {
            highest = known == 0 || value > contrast.of(&highest->figures) ? group : highest;
            lowest = known == 0 || value < contrast.of(&lowest->figures) ? group : lowest;
            known++;
        }
    }
    if (known < 2) {
        return;
    }
    const double high = contrast.of(&highest->figures);
    const double low = contrast.of(&lowest->figures);
    if (high - low < contrast.least_gap) {
        say(findings, "%s was much the same for all: about %.*f%s.", contrast.subject,
            contrast.decimals, (high + low) / 2, contrast.unit);
    } else {
        say(findings, "%s was highest for %s%s (%.*f%s) and lowest for %s%s (%.*f%s).",
            contrast.subject, highest->label, kind_of(highest), contrast.decimals, high,
            contrast.unit, lowest->label, kind_of(lowest), contrast.decimals, low, contrast.unit);
    }
}

void findings_on_groups(Findings *findings, const Group *groups, int count)
{
    static const Contrast contrasts[] = {
        {"Time in frustration", percent_in_frustration, 0, "%", LEAST_PERCENT_GAP},
        {"Time in flow", percent_in_flow, 0, "%", LEAST_PERCENT_GAP},
        {"The death rate", figures_deaths_a_minute, 1, " a minute", LEAST_DEATH_RATE_GAP},
        {"The mean level", figures_mean_level, 1, "", LEAST_LEVEL_GAP},
    };
    for (size_t i = 0; i < sizeof contrasts / sizeof contrasts[0]; i++) {
        say_contrast(findings, groups, count, contrasts[i]);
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
    say_modes(findings, summaries, count);
    Group skills[SKILL_CLASS_COUNT];
    say_contrast(
        findings, skills, groups_by_skill(skills, summaries, count),
        (Contrast){"By skill, the mean level", figures_mean_level, 1, "", LEAST_LEVEL_GAP});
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
    group->runs += figures->steps > 0;
    figures_merge(&group->figures, figures);
}

int groups_by_mode(Group groups[FS_MODE_COUNT], const Summary *summaries, int count)
{
    for (int mode = 0; mode < FS_MODE_COUNT; mode++) {
        groups[mode] = group_named(fs_mode_name(mode));
        for (int i = 0; i < count; i++) {
            group_add(&groups[mode], &summaries[i].by_mode[mode]);
        }
    }
    return keep_played(groups, FS_MODE_COUNT);
}

int groups_by_skill(Group groups[SKILL_CLASS_COUNT], const Summary *summaries, int count)
{
    for (SkillClass skill = 0; skill < SKILL_CLASS_COUNT; skill++) {
        groups[skill] = group_named(skill_name(skill));
    }
    for (int i = 0; i < count; i++) {
        const Figures figures = summary_figures(&summaries[i]);
        group_add(&groups[figures_skill(&figures)], &figures);
    }
    return keep_played(groups, SKILL_CLASS_COUNT);
}
