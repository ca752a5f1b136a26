#include "ui/hud/layout.h"

#define PAGE_WIDTH 1280.0F
#define PAGE_HEIGHT 720.0F
#define MOST_EXTRA 240.0F
#define MARGIN 8.0F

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
    const Vector pixels = {(float)canvas->width, (float)canvas->height};
    const float scale = fminf(pixels.x / PAGE_WIDTH, pixels.y / PAGE_HEIGHT);
    const float width = fminf(pixels.x / scale, PAGE_WIDTH + MOST_EXTRA);
    const float height = fminf(pixels.y / scale, PAGE_HEIGHT + MOST_EXTRA);
    canvas->scale = scale;
    canvas->origin =
        (Vector){roundf((pixels.x - width * scale) / 2), roundf((pixels.y - height * scale) / 2)};

    Layout layout = {.page = {0, 0, width, height},
                     .top_bar = {MARGIN, 0, width - 2 * MARGIN, 40},
                     .play = {MARGIN, 40, 804, 514},
                     .arena = {MARGIN + 2, 72, 800, 480}};
    for (int mode = 0; mode < FS_MODE_COUNT; mode++) {
        layout.tabs[mode] = (Box){132 + 100 * (float)mode, 7, 94, 26};
    }
    layout.performance = right_of(layout.play, width - MARGIN);
    layout.performance.height = 360;
    layout.controller = below(layout.performance, layout.play.y + layout.play.height);
    layout.axes = below(layout.play, height - MARGIN);
    layout.axes.width = 356;
    layout.level = right_of(layout.axes, width - MARGIN);
    return layout;
}
