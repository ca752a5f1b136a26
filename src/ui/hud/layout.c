#include "ui/hud/layout.h"

#include "ui/kit/theme.h"

static Box right_of(Box box, float right_edge)
{
    const float left = box.x + box.width + CARD_GAP;
    return (Box){left, box.y, right_edge - left, box.height};
}

static Box below(Box box, float bottom_edge)
{
    const float top = box.y + box.height + CARD_GAP;
    return (Box){box.x, top, box.width, bottom_edge - top};
}

Layout layout_fit(Canvas *canvas)
{
    const Box page = canvas_fit_page(canvas, PAGE_SIZE, PAGE_STRETCH);
    const float width = page.width;
    const float height = page.height;
    Layout layout = {.page = page,
                     .top_bar = {PAGE_MARGIN, 0, width - 2 * PAGE_MARGIN, 40},
                     .play = {PAGE_MARGIN, 40, 804, 514},
                     .arena = {PAGE_MARGIN + 2, 72, 800, 480}};
    for (int tab = 0; tab < TABS; tab++) {
        layout.tabs[tab] = (Box){132 + 100 * (float)tab, 7, tab == PICKER_TAB ? 128 : 94, 26};
    }
    layout.performance = right_of(layout.play, width - PAGE_MARGIN);
    layout.performance.height = 322;
    layout.controller = below(layout.performance, layout.play.y + layout.play.height);
    layout.axes = below(layout.play, height - PAGE_MARGIN);
    layout.axes.width = 356;
    layout.level = right_of(layout.axes, width - PAGE_MARGIN);
    layout.overlay = layout.arena;
    return layout;
}

Layout presenter_fit(Canvas *canvas)
{
    const Box page = canvas_fit_page(canvas, SLIDE_SIZE, SLIDE_STRETCH);
    const float width = fminf(466, page.width - 176);
    Layout layout = {.page = page,
                     .top_bar = {PAGE_MARGIN, 0, page.width - 2 * PAGE_MARGIN, 34},
                     .arena = {PAGE_MARGIN, 34, width, width * 0.6F},
                     .overlay = page};
    for (int tab = 0; tab < TABS; tab++) {
        layout.tabs[tab] =
            (Box){PAGE_MARGIN + 92 * (float)tab, 4, tab == PICKER_TAB ? 128 : 88, 26};
    }
    layout.performance = right_of(layout.arena, page.width - PAGE_MARGIN);
    const float top = layout.arena.y + layout.arena.height + 6;
    const float rule = layout.performance.width < WIDE_GAUGES ? 26 : 0;
    layout.controller = (Box){PAGE_MARGIN, top, layout.top_bar.width, rule};
    layout.level =
        (Box){PAGE_MARGIN, top + rule, layout.top_bar.width, page.height - top - rule - 6};
    return layout;
}

Layout strip_fit(Canvas *canvas, const Rules *rules, float text_scale)
{
    const float strip = 37;
    const float width = PAGE_SIZE.x / text_scale;
    const float height = fminf(width * (float)(rules->arena.height / rules->arena.width),
                               PAGE_SIZE.y / text_scale - strip);
    const Box page = canvas_fit_page(canvas, (Vector){width, height + strip}, 0);
    const Box arena = {0, 0, width, height};
    return (Layout){
        .page = page, .arena = arena, .controller = {0, height, width, strip}, .overlay = arena};
}
