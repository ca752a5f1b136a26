/* The panes' figures in columns, and what differed, in sentences. */
#include "common/clock_text.h"
#include "ui/compare/parts.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#include <inttypes.h>

#define CARD_HEIGHT 426.0F
#define FINDINGS_HEIGHT 126.0F
#define LINES_HEIGHT 145.0F

enum { FINDINGS_SHOWN = 4, LINES = 7 };

static bool are_equally_long(const Comparison *comparison)
{
    bool equal = true;
    for (int i = 0; i < comparison->count; i++) {
        const Summary *summary = &comparison->panes[i].track->summary;
        equal &= summary->tick - summary->first_tick == comparison->ticks;
    }
    return equal;
}

static void paint_column(const Canvas *canvas, Box box, const Comparison *comparison, int index,
                         const Figures *figures)
{
    const Summary *summary = &comparison->panes[index].track->summary;
    const Box inside = box_inset(box, CARD_PADDING + 4);
    paint_rounded(canvas, box, 7, COLOUR_CARD);
    paint_box(canvas, (Box){box.x + 4, box.y, box.width - 8, 3}, colour_of_run(index));
    pane_name_draw(canvas, (Vector){inside.x, box.y + 2}, inside.width, comparison, index);

    static const char *const names[LINES] = {"played for", "level", "mean level",     "kills",
                                             "deaths",     "score", "flow, from play"};
    char values[LINES][32];
    snprintf(values[0], sizeof values[0], "%s", clock_text(summary_seconds(summary)).text);
    snprintf(values[1], sizeof values[1], "%.1f → %.1f", summary->first_level, summary->level);
    snprintf(values[2], sizeof values[2], "%.1f", summary_mean_level(summary));
    snprintf(values[3], sizeof values[3], "%" PRId64, figures->totals.kills);
    snprintf(values[4], sizeof values[4], "%" PRId64, figures->totals.deaths);
    snprintf(values[5], sizeof values[5], "%" PRId64, figures->totals.score);
    snprintf(values[6], sizeof values[6], "%.0f%%",
             100 * figures_share_in_state(figures, FS_STATE_FLOW));
    const int first = are_equally_long(comparison) ? 1 : 0;
    for (int line = first; line < LINES; line++) {
        const float y =
            box.y + 80 + LINES_HEIGHT * (float)(line - first) / (float)(LINES - 1 - first);
        paint_text(canvas, (Vector){inside.x, y}, style_plain(CELL_LARGE, COLOUR_DIM, ALIGN_LEFT),
                   "%s", names[line]);
        paint_text(canvas, (Vector){inside.x + inside.width, y},
                   style_bold(CELL_LARGE, COLOUR_INK, ALIGN_RIGHT), "%s", values[line]);
    }
    paint_state_shares(canvas, (Box){inside.x, box.y + box.height - 44, inside.width, 28}, figures);
}

void closing_card_draw(const Canvas *canvas, const SplitLayout *layout,
                       const Comparison *comparison)
{
    heading_draw(canvas, layout, comparison, comparison->ticks);
    const float top = layout->panes[0].y;
    Group groups[MAX_PANES];
    for (int i = 0; i < comparison->count; i++) {
        groups[i] =
            (Group){.runs = 1, .figures = summary_figures(&comparison->panes[i].track->summary)};
        snprintf(groups[i].label, sizeof groups[i].label, "%.30s", comparison->panes[i].label);
        Box column = layout->panes[i];
        column.height = CARD_HEIGHT - FINDINGS_HEIGHT - 8;
        paint_column(canvas, column, comparison, i, &groups[i].figures);
    }
    Findings findings = {0};
    findings_on_groups(&findings, groups, comparison->count);
    findings.count = int_min(findings.count, FINDINGS_SHOWN);
    Box box = {layout->plot.x, top + CARD_HEIGHT - FINDINGS_HEIGHT, layout->plot.width,
               FINDINGS_HEIGHT};
    paint_rounded(canvas, box, 7, COLOUR_CARD);
    int longest = 0;
    for (int i = 0; i < findings.count; i++) {
        longest = int_max(longest, text_length(findings.sentences[i]));
    }
    paint_findings(canvas, (Box){box.x + 14, box.y + 8, box.width - 28, box.height - 10},
                   longest <= 100 ? CELL_LARGE : CELL_BODY, &findings);

    box.y = top + CARD_HEIGHT + 8;
    box.height = layout->plot.y + layout->plot.height - box.y;
    shared_plot_draw(canvas, box, comparison);
}
