#include "export/report/charts.h"

#include "common/clock_text.h"
#include "export/report/page.h"

#include <inttypes.h>

typedef enum Series { SERIES_LEVEL, SERIES_PERFORMANCE } Series;

static double x_of(const Course *course, int point, double seconds)
{
    return PLOT_WIDTH * fmin(1, course_seconds(course, point) / fmax(seconds, 0.1));
}

/* Only where the run was in `mode`, unless that is FS_MODE_COUNT. */
static void write_line(FILE *page, const Course *course, double seconds, Series series,
                       fs_mode mode)
{
    fprintf(page, "<path class=%s d='", series == SERIES_LEVEL ? "level" : "performance");
    bool pen_down = false;
    for (int i = 0; i < course->count; i++) {
        const CoursePoint *point = &course->points[i];
        const bool drawn = mode == FS_MODE_COUNT || point->mode == mode;
        if (drawn) {
            const float height =
                series == SERIES_LEVEL ? point->level / 10 : point->performance / 100;
            fprintf(page, "%c%ld %ld", pen_down ? ' ' : 'M', lrint(x_of(course, i, seconds)),
                    lrint(PLOT_HEIGHT * (double)(1 - height)));
        }
        pen_down = drawn;
    }
    fputs("'/>", page);
}

static void write_marks(FILE *page, const Summary *summary, double seconds)
{
    const Course *course = &summary->course;
    fputs("<path class=death d='", page);
    for (int i = 0; i < course->count; i++) {
        if (course->points[i].died) {
            fprintf(page, "M%ld 1000v-60", lrint(x_of(course, i, seconds)));
        }
    }
    fputs("'/></svg>", page);
    for (int i = 1; i < course->count; i++) {
        if (course->points[i].mode != course->points[i - 1].mode) {
            const double x = x_of(course, i, seconds) / 10;
            fprintf(page, "<span class='switch%s' style='%s:%.1f%%'><b>", x > 85 ? " late" : "",
                    x > 85 ? "right" : "left", x > 85 ? 100 - x : x);
            page_text(page, mode_name(course->points[i].mode, summary->script));
            fputs("</b></span>", page);
        }
    }
}

static void write_ribbon(FILE *page, const Course *course, double seconds)
{
    fputs("<svg class=ribbon viewBox='0 0 1000 1' preserveAspectRatio=none role=img "
          "aria-label='Flow state over time'>",
          page);
    for (int begin = 0, end = 0; begin < course->count; begin = end) {
        const CoursePoint *point = &course->points[begin];
        while (end < course->count && course->points[end].state == point->state &&
               course->points[end].measured == point->measured) {
            end++;
        }
        if (point->measured) {
            const char *state = fs_flow_state_name((int)point->state);
            const double left = x_of(course, begin, seconds);
            fprintf(page, "<rect class=%s x=%.1f width=%.1f height=1><title>%s</title></rect>",
                    state, left, x_of(course, end, seconds) - left, state);
        }
    }
    fputs("</svg>", page);
}

void chart_course(FILE *page, const Summary *summary)
{
    const double seconds = summary_seconds(summary);
    fprintf(page,
            "<ul class=key><li class=level>level<li class=performance>performance<li "
            "class=death>%s</ul>",
            landing_word(summary->rule_set == RULES_ARCADE, false));
    plot_open(page, "Level and performance over time", 10);
    write_line(page, &summary->course, seconds, SERIES_PERFORMANCE, FS_MODE_COUNT);
    write_line(page, &summary->course, seconds, SERIES_LEVEL, FS_MODE_COUNT);
    write_marks(page, summary, seconds);
    write_ribbon(page, &summary->course, seconds);
    plot_close(page, (double)summary->first_tick / TICKS_PER_SECOND, seconds, true);
    chart_state_key(page);
}

void chart_state_key(FILE *page)
{
    fputs("<ul class=key>", page);
    for (int state = 0; state < FS_STATE_COUNT; state++) {
        fprintf(page, "<li class=%s>%s", fs_flow_state_name(state), fs_flow_state_name(state));
    }
    fputs("</ul><p class=note>A flow state is " FROM_PLAY ".</p>", page);
}

void chart_levels_in_mode(FILE *page, const Summary *summaries, int count, fs_mode mode,
                          const char *name)
{
    double seconds = 0;
    for (int i = 0; i < count; i++) {
        seconds = fmax(seconds, summary_seconds(&summaries[i]));
    }
    plot_open(page, "The level of each run over time", 10);
    fputs("<g class=many>", page);
    for (int i = 0; i < count; i++) {
        if (summary_in_mode(&summaries[i], mode).steps > 0 &&
            strcmp(mode_name(mode, summaries[i].script), name) == 0) {
            write_line(page, &summaries[i].course, seconds, SERIES_LEVEL, mode);
        }
    }
    fputs("</g></svg>", page);
    plot_close(page, 0, seconds, false);
}

static void write_shares(FILE *page, const Figures *figures, NameList names,
                         double (*share_of)(const Figures *, int), const int64_t *steps)
{
    double shares[FS_STATE_COUNT + FS_RANK_COUNT];
    for (int i = 0; names(i) != NULL; i++) {
        shares[i] = share_of(figures, i);
    }
    page_shares(page, names, shares);
    for (int i = 0; steps != NULL && names(i) != NULL; i++) {
        fprintf(page, "%s<li class='%s'>%s<span>", i == 0 ? "<ul class='key list'>" : "", names(i),
                names(i));
        fputs(clock_text((double)steps[i] / FS_STEPS_PER_SECOND).text, page);
        fprintf(page, "</span><b>%.0f%%</b>%s", 100 * share_of(figures, i),
                names(i + 1) == NULL ? "</ul>" : "");
    }
}

void chart_states(FILE *page, const Figures *figures, bool with_list)
{
    write_shares(page, figures, fs_flow_state_name, figures_share_in_state,
                 with_list ? figures->steps_in_state : NULL);
}

void chart_ranks(FILE *page, const Figures *figures)
{
    write_shares(page, figures, rank_title, figures_share_at_rank, figures->steps_at_rank);
}

void chart_outcomes(FILE *page, const Figures *figures)
{
    const double most = (double)figures_most_outcomes(figures);
    fprintf(page, "<div class=outcomes><b>kills</b><b>level</b><b>%s</b>",
            landed_word(figures->totals));
    for (int bin = LEVEL_BINS - 1; bin >= 0; bin--) {
        fprintf(page,
                "<p class=kills>%" PRId64 "<i style='width:%.1f%%'></i></p><b>%d</b>"
                "<p class=deaths><i style='width:%.1f%%'></i>%" PRId64 "</p>",
                figures->kills_at[bin], 70 * (double)figures->kills_at[bin] / most, bin + 1,
                70 * (double)figures->landed_at[bin] / most, figures->landed_at[bin]);
    }
    fputs("</div>", page);
}

void chart_heatmap(FILE *page, const Heatmap *heatmap, const char *class_name,
                   const char *description)
{
    float shades[HEAT_ROWS][HEAT_COLUMNS];
    heatmap_shades(heatmap, shades);
    fprintf(page, "<svg class='heat %s' viewBox='0 0 %d %d' role=img aria-label='%s'>", class_name,
            HEAT_COLUMNS, HEAT_ROWS, description);
    for (int row = 0; row < HEAT_ROWS; row++) {
        for (int column = 0; column < HEAT_COLUMNS; column++) {
            if (shades[row][column] > 0) {
                fprintf(page, "<path d='M%d %dh1v1h-1' opacity='%.2f'/>", column, row,
                        (double)shades[row][column]);
            }
        }
    }
    fputs("</svg>", page);
}
