/* The panes' figures in columns, and what differed, in sentences. */
#include "ui/compare/parts.h"

#include <inttypes.h>

#define CARD_HEIGHT 400.0F
#define FINDINGS_HEIGHT 100.0F
#define LINE_PITCH 29.0F

enum { FINDINGS_SHOWN = 3 };

static void paint_column(const Canvas *canvas, Box box, const Comparison *comparison, int index,
                         const Figures *figures)
{
    const Summary *summary = &comparison->panes[index].track->summary;
    const Box inside = box_inset(box, CARD_PADDING + 4);
    paint_rounded(canvas, box, 7, COLOUR_CARD);
    paint_box(canvas, (Box){box.x + 4, box.y, box.width - 8, 3}, colour_of_pane(index));
    pane_name_draw(canvas, (Vector){inside.x, box.y + 2}, inside.width, comparison, index);

    static const char *const names[] = {"level",  "mean level", "kills",
                                        "deaths", "score",      "time in flow"};
    char values[6][32];
    snprintf(values[0], sizeof values[0], "%.1f → %.1f", summary->first_level, summary->level);
    snprintf(values[1], sizeof values[1], "%.1f", figures_mean_level(figures));
    snprintf(values[2], sizeof values[2], "%" PRId64, figures->totals.kills);
    snprintf(values[3], sizeof values[3], "%" PRId64, figures->totals.deaths);
    snprintf(values[4], sizeof values[4], "%" PRId64, figures->totals.score);
    snprintf(values[5], sizeof values[5], "%.0f%%",
             100 * figures_share_in_state(figures, FS_STATE_FLOW));
    for (int line = 0; line < 6; line++) {
        const float y = box.y + 80 + LINE_PITCH * (float)line;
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
        snprintf(groups[i].label, sizeof groups[i].label, "%.18s", comparison->panes[i].label);
        Box column = layout->panes[i];
        column.height = CARD_HEIGHT - FINDINGS_HEIGHT - 8;
        paint_column(canvas, column, comparison, i, &groups[i].figures);
    }
    Findings findings = {0};
    findings_on_groups(&findings, groups, comparison->count);
    findings.count = SDL_min(findings.count, FINDINGS_SHOWN);
    Box box = {layout->plot.x, top + CARD_HEIGHT - FINDINGS_HEIGHT, layout->plot.width,
               FINDINGS_HEIGHT};
    paint_rounded(canvas, box, 7, COLOUR_CARD);
    int longest = 0;
    for (int i = 0; i < findings.count; i++) {
        longest = SDL_max(longest, text_length(findings.sentences[i]));
    }
    paint_findings(canvas, (Box){box.x + 14, box.y + 8, box.width - 28, box.height - 10},
                   longest <= 100 ? CELL_LARGE : CELL_BODY, &findings);

    box.y = top + CARD_HEIGHT + 8;
    box.height = layout->plot.y + layout->plot.height - box.y;
    shared_plot_draw(canvas, box, comparison);
}
