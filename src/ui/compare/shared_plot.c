/* Every pane's level on one time axis, with a lane of deaths for each. */
#include "ui/compare/parts.h"
#include "ui/kit/marks.h"
#include "ui/kit/series.h"
#include "ui/kit/theme.h"

#define LABEL_WIDTH 156.0F
#define LANE_PITCH 9.0F

static void paint_note(const Canvas *canvas, const Plot *plot, const Comparison *comparison)
{
    if (comparison->note[0] == '\0' || comparison->note_at_s >= plot->seconds) {
        return;
    }
    const Vector top = plot_place(plot, comparison->note_at_s, 1);
    const bool is_late = comparison->note_at_s > plot->seconds * 0.7;
    paint_box(canvas, (Box){top.x - 1, top.y, 2, plot->box.height}, COLOUR_RULE);
    paint_text(canvas, (Vector){top.x + (is_late ? -8.0F : 8.0F), top.y + 10},
               style_plain(CELL_SMALL, COLOUR_DIM, is_late ? ALIGN_RIGHT : ALIGN_LEFT), "%s",
               comparison->note);
}

void shared_plot_draw(const Canvas *canvas, Box box, const Comparison *comparison)
{
    const float lanes = LANE_PITCH * (float)comparison->count;
    const Plot plot = {
        {box.x + 84, box.y + 12, box.width - 92 - LABEL_WIDTH, box.height - 42 - lanes},
        (double)comparison->ticks / TICKS_PER_SECOND,
        0};
    const float lanes_top = box.y + box.height - 6 - lanes;
    const Style title = style_bold(CELL_SMALL, COLOUR_INK, ALIGN_LEFT);
    paint_rounded(canvas, box, 7, COLOUR_CARD);
    paint_text(canvas, (Vector){box.x + CARD_PADDING, box_centre(plot.box).y}, title, "level");
    int arcades = 0;
    for (int i = 0; i < comparison->count; i++) {
        arcades += comparison->panes[i].track->summary.rule_set == RULES_ARCADE;
    }
    paint_text(canvas, (Vector){box.x + CARD_PADDING, lanes_top + lanes / 2}, title, "%s",
               arcades % comparison->count == 0 ? landing_word(arcades > 0, true) : "landed");
    plot_paint_field(canvas, &plot);
    paint_box(canvas, (Box){plot.box.x, lanes_top - 1, plot.box.width, lanes + 2}, COLOUR_WELL);
    paint_note(canvas, &plot, comparison);

    for (int i = 0; i < comparison->count; i++) {
        course_paint_beliefs(canvas, &plot, &comparison->panes[i].track->summary.course,
                             colour_of_run(i));
    }
    double latest_s = 0;
    EndLabel labels[MAX_PANES];
    for (int i = 0; i < comparison->count; i++) {
        const Course *course = &comparison->panes[i].track->summary.course;
        const int last = int_max(course->count - 1, 0);
        labels[i] =
            (EndLabel){.colour = colour_of_run(i), .height = course->points[last].level / 10};
        snprintf(labels[i].text, sizeof labels[i].text, "%s", comparison->panes[i].label);
        latest_s = fmax(latest_s, course_seconds(course, last));
        course_paint_level(canvas, &plot, course, colour_of_run(i));
        paint_disc(canvas, plot_place(&plot, course_seconds(course, last), labels[i].height), 5,
                   colour_of_run(i));
        course_paint_deaths(canvas, &plot, course, lanes_top + LANE_PITCH * ((float)i + 0.5F),
                            colour_of_run(i));
    }
    plot_paint_end_labels(canvas, &plot, latest_s, CELL_BODY, labels, comparison->count);
}
