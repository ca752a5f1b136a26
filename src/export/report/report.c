#include "export/report/report.h"

#include "common/clock_text.h"
#include "export/report/charts.h"
#include "export/report/contrast_section.h"
#include "export/report/page.h"
#include "run/findings.h"
#include "settings/rule_sets.h"

#include <inttypes.h>
#include <string.h>

static void write_findings(FILE *page, const Findings *findings)
{
    fputs("<ul class=findings>", page);
    for (int i = 0; i < findings->count; i++) {
        fputs("<li>", page);
        page_text(page, findings->sentences[i]);
    }
    fputs("</ul>\n", page);
}

static void write_breakdown(FILE *page, const Figures *figures, const Heatmap *movement,
                            const Heatmap *deaths)
{
    fputs("<div class=cards><div><h3>Time in each flow state, judged from play</h3>", page);
    chart_states(page, figures, true);
    fputs("</div><div><h3>Time at each rank</h3>", page);
    chart_ranks(page, figures);
    const char *landed = landed_word(figures->totals);
    fprintf(page, "</div><div><h3>Kills against %s, by level</h3>", landed);
    chart_outcomes(page, figures);
    fputs("</div></div>\n<div class=cards><div><h3>Heatmap of movement</h3>", page);
    chart_heatmap(page, movement, "performance", "Where in the arena time was spent");
    fprintf(page, "</div><div><h3>Heatmap of %s</h3>", landed);
    chart_heatmap(page, deaths, "death", "Where in the arena threats landed");
    fputs("</div></div><p class=note>The heatmaps show the arena, from above. "
          "Brighter is more.</p>\n",
          page);
}

/* A share of nothing is not 0%. */
static void write_share(FILE *page, double share, int64_t whole)
{
    if (whole > 0) {
        fprintf(page, "<td>%.0f%%", 100 * share);
    } else {
        fputs("<td>–", page);
    }
}

static void write_groups(FILE *page, const char *by, const Group *groups, int count)
{
    fprintf(
        page,
        "<div class=wide><table><tr><th>%s<th>Runs<th>Time<th>Mean level<th>In flow<th>Shot down"
        "<th>Deaths a minute<th class=spare>Flow states",
        by);
    for (const Group *group = groups; group < groups + count; group++) {
        const Figures *figures = &group->figures;
        fputs("<tr><th>", page);
        page_text(page, group->label);
        fprintf(page, "<td>%d<td>%s<td>%.1f", group->runs,
                clock_text(figures_seconds(figures)).text, figures_mean_level(figures));
        write_share(page, figures_share_in_state(figures, FS_STATE_FLOW),
                    figures_measured_steps(figures));
        write_share(page, figures_share_cleared(figures),
                    figures->totals.cleared + figures->totals.landed);
        fprintf(page, "<td>%.1f<td class=spare>", figures_deaths_a_minute(figures));
        chart_states(page, figures, false);
    }
    fputs("</table></div>\n", page);
}

static void write_by_pilot(FILE *page, const Summary *summaries, int count)
{
    Group groups[PILOT_COUNT];
    if (groups_by_pilot(groups, summaries, count) > 1) {
        fputs("<section><h2>People and bots</h2>", page);
        write_groups(page, "Played by", groups, PILOT_COUNT);
        fputs("<p class=note>A run that changed hands counts toward each for the time that they "
              "held the controls.</p></section>\n",
              page);
    }
}

static void write_by_mode(FILE *page, const Summary *summaries, int count)
{
    Group groups[MAX_MODE_GROUPS];
    const int group_count = groups_by_mode(groups, summaries, count);
    fputs("<section><h2>By mode</h2>", page);
    write_groups(page, "Mode", groups, group_count);
    fputs("<div class=cards>", page);
    for (int i = 0; count > 1 && i < group_count; i++) {
        const int built_in = names_find(fs_mode_name, groups[i].label);
        const fs_mode mode = built_in >= 0 ? (fs_mode)built_in : FS_MODE_CUSTOM;
        fputs("<div><h3>", page);
        page_text(page, groups[i].label);
        fprintf(page, " <small>%s</small></h3>", mode_purpose(mode));
        chart_levels_in_mode(page, summaries, count, mode, groups[i].label);
        fputs("</div>", page);
    }
    fprintf(page,
            "</div><p class=note>%sA run that switched mode counts toward each mode for the time "
            "spent in it.</p></section>\n",
            count > 1 ? "Each line is the level of one run over time. " : "");
}

static void write_by_skill(FILE *page, const Summary *summaries, int count)
{
    Group groups[SKILL_CLASS_COUNT];
    fputs("<section><h2>By skill</h2>", page);
    write_groups(page, "Plays like", groups, groups_by_skill(groups, summaries, count));
    fputs(
        "<p class=note>Skill is estimated from each run's kills and deaths at the levels where "
        "they happened, and "
        "named after the simulated player that it comes closest to. That takes ten outcomes, with "
        "both a kill and a death, outside the arcade. A person's play is placed apart from a "
        "bot's.</p></section>\n",
        page);
}

static void write_identity(FILE *page, const Summary *summary)
{
    const Figures figures = summary_figures(summary);
    const Pilots pilots = summary_pilots(summary);
    fprintf(page, "%s · ", pilots_describe(&pilots).text);
    page_text(page, summary_modes(summary).text);
    fprintf(page,
            " · %s rules · %s · seed %" PRIu64 " · %" PRId64 " kills, %" PRId64
            " %s, score %" PRId64,

            rule_set_name((int)summary->rule_set), clock_text(summary_seconds(summary)).text,
            summary->seed, figures.totals.kills, figures.totals.landed,
            landing_word(summary->rule_set == RULES_ARCADE, true), figures.totals.score);
}

static void write_run(FILE *page, const Summary *summary)
{
    Findings findings = {0};
    findings_on_run(&findings, summary);
    write_findings(page, &findings);
    fputs("<h3>Level, performance and flow state over time</h3>", page);
    chart_course(page, summary);
    const Figures figures = summary_figures(summary);
    write_breakdown(page, &figures, &summary->movement, &summary->deaths);
}

static void write_everyone(FILE *page, const Summary *summaries, int count)
{
    Figures figures = {0};
    Heatmap movement = {0};
    Heatmap deaths = {0};
    for (const Summary *summary = summaries; summary < summaries + count; summary++) {
        const Figures more = summary_figures(summary);
        figures_merge(&figures, &more);
        heatmap_merge(&movement, &summary->movement);
        heatmap_merge(&deaths, &summary->deaths);
    }
    Findings findings = {0};
    findings_on_class(&findings, summaries, count);
    fprintf(page, "<p>%d runs, %s of play in all</p></header>\n<section><h2>All runs together</h2>",
            count, clock_text(figures_seconds(&figures)).text);
    write_findings(page, &findings);
    write_breakdown(page, &figures, &movement, &deaths);
    fputs("</section>\n", page);
}

static void write_each_run(FILE *page, const Summary *summaries, const char *const *names,
                           int count)
{
    fputs("<section><h2>Each run</h2>", page);
    for (int i = 0; i < count; i++) {
        const Figures figures = summary_figures(&summaries[i]);
        fprintf(page, "<details%s><summary><b>", i == 0 ? " open" : "");
        page_text(page, names[i]);
        fputs("</b> <small>", page);
        write_identity(page, &summaries[i]);
        fputs("</small>", page);
        chart_states(page, &figures, false);
        fputs("</summary>", page);
        write_run(page, &summaries[i]);
        fputs("</details>\n", page);
    }
    fputs("</section>\n", page);
}

static void warn_of_exhibits(FILE *page, const Summary *summaries, int count)
{
    int exhibits = 0;
    for (int i = 0; i < count; i++) {
        exhibits += summaries[i].rule_set == RULES_AS_PRINTED;
    }
    if (exhibits > 0) {
        fprintf(page,
                "<p class=warning>Played under the as-printed rules, which are wrong on purpose: "
                "%d of %d.</p>",
                exhibits, count);
    }
}

static void explain_arcade_runs(FILE *page, const Summary *summaries, int count)
{
    bool has_arcade = false;
    for (int i = 0; i < count; i++) {
        has_arcade |= summaries[i].rule_set == RULES_ARCADE;
    }
    if (has_arcade) {
        fputs("<p>In the arcade, a threat that lands is a hurt, and a death is a life lost.</p>",
              page);
    }
}

void report_write(FILE *page, const Summary *summaries, const char *const *names, int count)
{
    page_open(page, "Flowstate report");
    warn_of_exhibits(page, summaries, count);
    explain_arcade_runs(page, summaries, count);
    if (count == 1) {
        fputs("<p>", page);
        write_identity(page, summaries);
        fputs("</p><p>This is one run. Another seed or player may go another way.</p></header>\n"
              "<section><h2>",
              page);
        page_text(page, names[0]);
        fputs("</h2>", page);
        write_run(page, summaries);
        fputs("</section>\n", page);
    } else {
        write_everyone(page, summaries, count);
        contrast_section_write(page, summaries, count);
    }
    write_by_pilot(page, summaries, count);
    write_by_mode(page, summaries, count);
    write_by_skill(page, summaries, count);
    if (count > 1) {
        write_each_run(page, summaries, names, count);
    }
    page_close(page);
}
