#include "export/report/contrast_section.h"

#include "export/report/page.h"
#include "run/contrasts.h"
#include "settings/rule_sets.h"

#include <stdlib.h>

typedef struct Section {
    FILE *page;
    Group groups[MAX_MODE_GROUPS];
    int group_count;
    Contrasts contrasts;
    int count;
    Observation observations[];
} Section;

static void write_finding(const Section *section, const Contrast *contrast)
{
    const MetricInfo *metric = metric_info(contrast->metric);
    const bool rises = contrast->gap.mean > 0;
    const double gap = fabs(contrast->gap.mean);
    const double margin = estimate_margin(contrast->gap);
    const int decimals = metric->decimals + 1;
    fprintf(section->page, "<li>%s was higher under <b>", metric->subject);
    page_text(section->page, section->groups[contrast->groups[rises]].label);
    fputs("</b> than under <b>", section->page);
    page_text(section->page, section->groups[contrast->groups[!rises]].label);
    fprintf(section->page, "</b>, by %.*f%s (95%% interval: %.*f to %.*f).", decimals, gap,
            metric->gap_unit, decimals, gap - margin, decimals, gap + margin);
}

static void write_findings(const Section *section)
{
    const Contrasts *contrasts = &section->contrasts;
    int found = 0;
    fputs("<ul class=findings>", section->page);
    for (int i = 0; i < contrasts->count; i++) {
        if (contrasts->items[i].is_found) {
            write_finding(section, &contrasts->items[i]);
            found++;
        }
    }
    if (contrasts->tested == 0) {
        fprintf(section->page,
                "<li>These runs cannot tell. It takes at least %d players in each of two modes.",
                LEAST_SAMPLE);
    } else if (found < contrasts->count) {
        fprintf(section->page,
                "<li>These runs cannot tell whether the modes differ%s. That does not show that "
                "they are the same.",
                found > 0 ? " in other ways" : "");
    }
    fputs("</ul>\n", section->page);
}

static double x_of_group(const Section *section, int group)
{
    return PLOT_WIDTH * (group + 0.5) / section->group_count;
}

/* Each player keeps a little to one side, so that equal values do not hide each other. */
static void write_point(const Section *section, char pen, const Observation *observation, double y)
{
    const double aside = (observation->player * 5 % 13 - 6) * PLOT_WIDTH / 60;
    fprintf(section->page, "%c%.0f %.0f", pen,
            x_of_group(section, observation->group) + aside / section->group_count, y);
}

static void write_players(const Section *section, Metric metric, double top)
{
    const Observation *end = section->observations + section->count;
    for (const Observation *first = section->observations, *next = first; first < end;
         first = next) {
        const Observation *in_group[MAX_MODE_GROUPS] = {NULL};
        for (; next < end && next->player == first->player; next++) {
            in_group[next->group] = isnan(next->values[metric]) ? NULL : next;
        }
        const Observation *before = NULL;
        for (int group = 0; group < section->group_count; group++) {
            const Observation *dot = in_group[group];
            if (dot == NULL) {
                continue;
            }
            const double y = PLOT_HEIGHT * (1 - dot->values[metric] / top);
            if (before != NULL) {
                fputs("<path class=join d='", section->page);
                write_point(section, 'M', before, PLOT_HEIGHT * (1 - before->values[metric] / top));
                write_point(section, 'L', dot, y);
                fputs("'/>", section->page);
            }
            fputs("<path class=dot d='", section->page);
            write_point(section, 'M', dot, y);
            fputs("h.1'/>", section->page);
            before = dot;
        }
    }
}

static void write_dots(const Section *section, Metric metric)
{
    FILE *page = section->page;
    const MetricInfo *info = metric_info(metric);
    Moments moments[MAX_MODE_GROUPS] = {0};
    double top = info->usual_top;
    for (int i = 0; i < section->count; i++) {
        const Observation *observation = &section->observations[i];
        moments_add(&moments[observation->group], observation->values[metric]);
        top = fmax(top, 2 * ceil(observation->values[metric] / 2));
    }
    fprintf(page, "<div><h3>%s</h3>", info->title);
    plot_open(page, info->title, top);
    write_players(section, metric, top);
    const double width = PLOT_WIDTH / 2 / section->group_count;
    for (int group = 0; group < section->group_count; group++) {
        if (moments[group].count > 0) {
            fprintf(page, "<path class=mean d='M%.0f %.0fh%.0f'/>",
                    x_of_group(section, group) - width / 2,
                    PLOT_HEIGHT * (1 - moments[group].mean / top), width);
        }
    }
    fputs("</svg><div class=columns>", page);
    for (int group = 0; group < section->group_count; group++) {
        fputs("<i>", page);
        page_text(page, section->groups[group].label);
        fputs("</i>", page);
    }
    fputs("</div></div></div></div>\n", page);
}

/* Up, to two figures. */
static double roughly(double count)
{
    double step = 1;
    while (count > 100 * step) {
        step *= 10;
    }
    return step * ceil(count / step);
}

static void write_row(const Section *section, const Contrast *contrast)
{
    FILE *page = section->page;
    const MetricInfo *metric = metric_info(contrast->metric);
    const int decimals = metric->decimals + 1;
    const double gap = contrast->gap.mean;
    const double margin = estimate_margin(contrast->gap);
    fprintf(page, "<tr><th>%s<td>", metric->title);
    page_text(page, section->groups[contrast->groups[1]].label);
    fputs(" − ", page);
    page_text(page, section->groups[contrast->groups[0]].label);
    if (contrast->is_paired) {
        fprintf(page, "<td class=players>%d pairs", contrast->counts[0]);
    } else {
        fprintf(page, "<td class=players>%d and %d", contrast->counts[1], contrast->counts[0]);
    }
    if (isnan(gap)) {
        fputs("<td>–<td>–<td>too few players", page);
        return;
    }
    fprintf(page, "<td>%+.*f<td>%+.*f to %+.*f<td>", decimals, gap, decimals, gap - margin,
            decimals, gap + margin);
    const double needed = contrast_players_needed(contrast, section->contrasts.tested);
    if (contrast->is_found) {
        fputs("<b class=own>they differ</b>", page);
    } else if (needed > fmin(contrast->counts[0], contrast->counts[1])) {
        fprintf(page, "cannot tell; it would take about %.0f players%s", roughly(needed),
                contrast->is_paired ? "" : " in each");
    } else {
        fputs("cannot tell; any difference is small", page);
    }
}

static void write_table(const Section *section)
{
    fputs("<div class=wide><table class=contrasts><tr><th>Figure<th>Modes<th "
          "class=players>Players<th>Difference"
          "<th>95% interval<th>Verdict",
          section->page);
    for (int i = 0; i < section->contrasts.count; i++) {
        write_row(section, &section->contrasts.items[i]);
    }
    fprintf(section->page,
            "</table></div><p class=note>A verdict allows for all %d comparisons, so it asks for "
            "more than an interval that leaves out 0.</p>",
            section->contrasts.tested);
}

static RuleSet commonest_rules(const Summary *summaries, int count, int *runs)
{
    int counts[RULE_SET_COUNT] = {0};
    RuleSet commonest = summaries[0].rule_set;
    for (int i = 0; i < count; i++) {
        const RuleSet rules = summaries[i].rule_set;
        commonest = ++counts[rules] > counts[commonest] ? rules : commonest;
    }
    *runs = counts[commonest];
    return commonest;
}

static void write_section(Section *section, const Summary *summaries, int count)
{
    FILE *page = section->page;
    int runs = 0;
    const RuleSet rules = commonest_rules(summaries, count, &runs);
    section->count = observe_modes(section->observations, summaries, count, rules, section->groups,
                                   section->group_count);
    contrasts_find(&section->contrasts, section->observations, section->count);
    fputs("<section><h2>Do the modes differ?</h2>", page);
    write_findings(section);
    fputs("<div class='cards dots'>", page);
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        write_dots(section, metric);
    }
    fputs("</div><p class=note>Each dot is a player, and each white bar a mean. Runs are joined as "
          "one player's if they share a seed and a pilot, in different modes. Any other run counts "
          "as another player, so one person's many games say nothing about other people.",
          page);
    if (runs < count) {
        fprintf(page, " Only the %d under the %s rules are compared.", runs,
                rule_set_name((int)rules));
    }
    fputs("</p>\n", page);
    if (section->contrasts.tested > 0) {
        write_table(section);
    }
    fputs("</section>\n", page);
}

void contrast_section_write(FILE *page, const Summary *summaries, int count)
{
    Section *section = malloc(sizeof *section + (size_t)count * MODE_PLACES * sizeof(Observation));
    if (section == NULL) {
        fputs("<p>There was no memory to compare the modes.</p>", page);
        return;
    }
    section->page = page;
    section->group_count = groups_by_mode(section->groups, summaries, count);
    if (section->group_count > 1) {
        write_section(section, summaries, count);
    }
    free(section);
}
