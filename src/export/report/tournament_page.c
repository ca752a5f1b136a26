#include "export/report/tournament_page.h"

#include "export/report/charts.h"
#include "export/report/page.h"
#include "export/standings.h"

#include <math.h>

enum { RACED_MODES = 4 }; /* so many have a line each in one plot */

typedef struct Leaders {
    int count;
    const Standing *items[MAX_ENTRIES];
} Leaders;

/* The better entry of each built-in mode, and each file's, best first. */
static Leaders leaders_of(const Tournament *tournament)
{
    Leaders leaders = {0};
    bool is_listed[FS_MODE_COUNT] = {0};
    for (int i = 0; i < tournament->scored_count; i++) {
        const Standing *standing = &tournament->standings[i];
        if (standing->entry->is_from_file) {
            leaders.items[leaders.count++] = standing;
        } else if (!is_listed[standing->entry->config.mode]) {
            is_listed[standing->entry->config.mode] = true;
            leaders.items[leaders.count++] = standing;
        }
    }
    return leaders;
}

static void write_bar(FILE *page, const Tournament *tournament, const Standing *standing)
{
    double most = 1e-9;
    for (int i = 0; i < tournament->scored_count; i++) {
        const Interval other = tournament->standings[i].measures[MEASURE_ERROR];
        most = fmax(most, other.mean + other.margin);
    }
    const Interval interval = standing->measures[MEASURE_ERROR];
    const double low = fmax(interval.mean - interval.margin, 0);
    fprintf(
        page,
        "<p class=level><span><i style='width:%.1f%%'></i><u style='left:%.1f%%;width:%.1f%%'></u>"
        "</span>%.2f</p>",
        100 * interval.mean / most, 100 * low / most,
        100 * (interval.mean + interval.margin - low) / most, interval.mean);
}

static void write_ranked_name(FILE *page, const Standing *standing)
{
    fprintf(page, "<em>%s</em> ", rank_text(standing).text);
    page_text(page, standing->entry->name);
}

static void write_ranking(FILE *page, const Tournament *tournament)
{
    fputs("<section><h2>Who follows the player best</h2>", page);
    const Phrase verdict = verdict_text(tournament, MEASURE_ERROR);
    if (verdict.text[0] != '\0') {
        fputs("<p class=verdict>", page);
        page_text(page, verdict.text);
        fputs("<br>", page);
        page_text(page, verdict_text(tournament, MEASURE_POINTER_ERROR).text);
        fputs("</p>", page);
    }
    fputs("<div class='ranking entries'><b></b><b>Tracking error, in levels</b><b>Its main "
          "weakness</b>\n",
          page);
    for (int i = 0; i < tournament->entry_count; i++) {
        const Standing *standing = &tournament->standings[i];
        fprintf(page, "<b%s>", standing->entry->is_from_file ? " class=own" : "");
        write_ranked_name(page, standing);
        fputs("</b>", page);
        if (standing->rank > 0) {
            write_bar(page, tournament, standing);
        }
        fprintf(page, "<span class=%s>", standing->rank > 0 ? "weakness" : "problem");
        page_text(page, remark_text(standing).text);
        fputs("</span>\n", page);
    }
    fprintf(
        page,
        "</div><p class=note>Less is better. A bot's ideal level is the fixed level at "
        "which it kills %.4g%% of the enemies, and tracking error is the mean distance from it. "
        "The white lines are 95%% intervals. A row marked tuned has constants that were tuned on "
        "other bots. %s</p></section>\n",
        100 * tournament->terms.settings->difficulty.target_clear, TIE_MEANING);
}

static void write_slices(FILE *page, const char *class_name, const float values[BOUT_SLICES],
                         double top)
{
    fprintf(page, "<path class=%s d='", class_name);
    for (int slice = 0; slice < BOUT_SLICES; slice++) {
        fprintf(page, "%c%ld %ld", slice == 0 ? 'M' : ' ',
                lrint(PLOT_WIDTH * (slice + 0.5) / BOUT_SLICES),
                lrint(PLOT_HEIGHT * (1 - (double)values[slice] / top)));
    }
    fputs("'/>", page);
}

static void write_race(FILE *page, const Tournament *tournament, const Leaders *leaders)
{
    static const char *const places[RACED_MODES] = {"first", "second", "third", "fourth"};
    const int count = leaders->count < RACED_MODES ? leaders->count : RACED_MODES;
    float errors[RACED_MODES][BOUT_SLICES] = {0};
    double top = 1;
    fputs("<section><h2>Error as the run goes on</h2><ul class='key lines'>", page);
    for (int i = 0; i < count; i++) {
        fprintf(page, "<li class=%s>", places[i]);
        page_text(page, leaders->items[i]->entry->name);
        for (int slice = 0; slice < BOUT_SLICES; slice++) {
            for (int bot = 0; bot < tournament->terms.count; bot++) {
                errors[i][slice] +=
                    leaders->items[i]->bouts[bot].errors[slice] / (float)tournament->terms.count;
            }
            top = fmax(top, ceil(2 * (double)errors[i][slice]) / 2);
        }
    }
    fputs("</ul>", page);
    plot_open(page, "The mean error of the leading modes over time", top);
    for (int i = count - 1; i >= 0; i--) {
        write_slices(page, places[i], errors[i], top);
    }
    fputs("</svg>", page);
    plot_close(page, 0, tournament->terms.seconds, false);
    fputs("<p class=note>The mean over all bots, in levels. Half of them change in the middle of "
          "the run.</p></section>\n",
          page);
}

static void write_examples(FILE *page, const Tournament *tournament, const Leaders *leaders)
{
    const int bot = tournament->example_bot;
    const double seconds = tournament->terms.seconds;
    float ideal[BOUT_SLICES];
    tournament_example_ideal(tournament, ideal);
    fputs("<section><h2>One seat, two players</h2><ul class='key lines'><li class=level>level"
          "<li class=ideal>ideal level</ul><div class='cards low'>",
          page);
    for (int i = 0; i < leaders->count; i++) {
        const Entry *entry = leaders->items[i]->entry;
        fprintf(page, "<div><h3%s>", entry->is_from_file ? " class=own" : "");
        write_ranked_name(page, leaders->items[i]);
        fprintf(page, " <small>%s</small></h3>", remark_text(leaders->items[i]).text);
        plot_open(page, "The level and the ideal level over time", 10);
        write_slices(page, "ideal", ideal, 10);
        write_slices(page, "level", leaders->items[i]->bouts[bot].levels, 10);
        fputs("</svg>", page);
        plot_close(page, 0, seconds, false);
        fputs("</div>", page);
    }
    fputs("</div><p class=note>Each entry, or a mode's better one, on the run in which the ideal "
          "level "
          "changed most when another bot took over.</p></section>\n",
          page);
}

/* The groups are the changes and then the styles. */
static const char *group_name(int group)
{
    return group < CHANGE_COUNT ? change_name((Change)group) : style_name(group - CHANGE_COUNT);
}

static void write_groups(FILE *page, const Tournament *tournament, const Leaders *leaders)
{
    fputs("<section><h2>Error by kind of bot</h2><div class=wide><table class=figures><tr><th>Mode",
          page);
    for (int group = 0; group_name(group) != NULL; group++) {
        fprintf(page, "<th>%s", group_name(group));
    }
    for (int i = 0; i < leaders->count; i++) {
        Moments groups[CHANGE_COUNT + STYLE_COUNT] = {0};
        for (int bot = 0; bot < tournament->terms.count; bot++) {
            const Contestant *contestant = &tournament->contestants[bot];
            const double error = leaders->items[i]->bouts[bot].measures[MEASURE_ERROR];
            moments_add(&groups[contestant->change], error);
            moments_add(&groups[CHANGE_COUNT + contestant->bot.style], error);
        }
        fputs("\n<tr><th>", page);
        page_text(page, leaders->items[i]->entry->name);
        for (int group = 0; group < COUNT_OF(groups); group++) {
            const Interval interval = interval_of(groups[group]);
            fprintf(page, "<td>%.2f <small>± %.2f</small>", interval.mean, interval.margin);
        }
    }
    fputs("</table></div></section>\n", page);
}

static bool has_column(Measure measure)
{
    return !measure_is_state(measure) || measure == MEASURE_FIRST_STATE + FS_STATE_FLOW;
}

static void write_table(FILE *page, const Tournament *tournament)
{
    fputs("<section><h2>Every figure</h2><div class=wide><table class=figures><tr><th>Mode", page);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        if (has_column(measure)) {
            fprintf(page, "<th>%s%s", measure_is_state(measure) ? "in " : "",
                    heading_of(measure).title);
        }
    }
    fputs("<th class=spare>flow states", page);
    for (int i = 0; i < tournament->scored_count; i++) {
        const Interval *measures = tournament->standings[i].measures;
        fputs("\n<tr><th>", page);
        page_text(page, tournament->standings[i].entry->name);
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
            if (has_column(measure)) {
                fprintf(page, "<td>%s", interval_text(measures[measure], measure).text);
            }
        }
        double shares[FS_STATE_COUNT];
        for (int state = 0; state < FS_STATE_COUNT; state++) {
            shares[state] = fmax(measures[MEASURE_FIRST_STATE + state].mean, 0);
        }
        fputs("<td class=spare>", page);
        page_shares(page, fs_flow_state_name, shares);
    }
    fputs("</table></div>", page);
    chart_state_key(page);
    fputs("<p class=note>", page);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        if (!measure_is_state(measure)) {
            fprintf(page, "<b>%s</b>: %s. ", heading_of(measure).title,
                    heading_of(measure).meaning);
        }
    }
    fputs("<b>in flow</b>: the percentage of the time.</p></section>\n", page);
}

void tournament_page_write(FILE *page, const Tournament *tournament)
{
    const Leaders leaders = leaders_of(tournament);
    page_open(page, "Flowstate tournament");
    fprintf(page, "<p>%s. The bots are models of people, and people may differ.</p></header>\n",
            terms_text(tournament).text);
    write_ranking(page, tournament);
    write_race(page, tournament, &leaders);
    write_examples(page, tournament, &leaders);
    write_groups(page, tournament, &leaders);
    write_table(page, tournament);
    page_close(page);
}
