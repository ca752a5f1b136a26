#include "ui/hud/view.h"

#include "ui/hud/hud.h"
#include "ui/hud/parts.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#define SIX_LINES_HEIGHT 156.0F

static bool shows_arcade(const View *view)
{
    return track_frame(view->track)->settings->rules.waves.enabled;
}

void view_act(const View *view, VideoSettings *video, Action action)
{
    if (action == ACTION_LAYOUT) {
        const ViewLayout next = (layout_in_force(video, shows_arcade(view)) + 1) % LAYOUT_AUTO;
        video->layout =
            LAYOUT_AUTO; /* so that coming round again leaves the other rules their own */
        video->layout = layout_in_force(video, shows_arcade(view)) == next ? LAYOUT_AUTO : next;
    }
    video->show_keys ^= action == ACTION_SHOW_KEYS;
}

void view_lay_out(View *view, Kit *kit)
{
    ArenaStyle style = arena_style_of(kit->video);
    style.hides_level = view->is_blind;
    view->layout = view->is_blind ? LAYOUT_ARENA : layout_in_force(kit->video, shows_arcade(view));
    if (view->layout == LAYOUT_FULL) {
        view->boxes = layout_fit(&kit->canvas);
    } else if (view->layout == LAYOUT_PRESENTER) {
        view->boxes = presenter_fit(&kit->canvas);
        style = arena_style_on_slide(style);
    } else if (view->layout == LAYOUT_STRIP) {
        view->boxes =
            strip_fit(&kit->canvas, &track_frame(view->track)->settings->rules, style.text_scale);
    } else {
        const bool has_lines = view->layout == LAYOUT_SIX_LINES;
        const Box page = kit_fit_page(kit, (Vector){has_lines ? 940 : 1200, PAGE_SIZE.y},
                                      !has_lines && shows_arcade(view) ? 150 : 0);
        Box room = has_lines ? box_inset(page, PAGE_MARGIN) : page;
        room.height -= has_lines ? SIX_LINES_HEIGHT + PAGE_MARGIN : 0;
        view->boxes = (Layout){.page = page, .arena = room, .overlay = room};
    }
    view->page = kit->canvas;
    kit_add_arena(kit, view->boxes.arena, view->track, style)->key_scale =
        kit->video->show_keys ? view->page.scale : 0;
}

void view_add_buttons(const View *view, Kit *kit, bool is_wanted)
{
    const Frame *frame = track_frame(view->track);
    const bool has_bar = view->layout == LAYOUT_FULL || view->layout == LAYOUT_PRESENTER;
    if (!has_bar && !is_wanted) {
        return;
    }
    ButtonBar bar = {has_bar ? top_bar_rest(&view->boxes, frame)
                             : (Vector){box_centre(view->boxes.page).x - 140, 56},
                     26, .is_outer = true, .hides_keys = view->boxes.page.width < 700};
    bar_add(kit, &bar,
            (Control){.label = "Home",
                      .action = ACTION_HOME,
                      .look = frame->tick == 0 ? LOOK_LEADING : LOOK_PLAIN});
    bar_add(kit, &bar, (Control){.label = "Menu", .action = ACTION_MENU});
    bar_add(kit, &bar, (Control){.label = "Lab", .action = ACTION_PANEL});
    if (!bar.hides_keys) {
        bar_add(kit, &bar, (Control){.label = "Help", .action = ACTION_HELP});
    }
    for (int tab = 0; tab < TABS && has_bar; tab++) {
        Control control = mode_tab(&view->boxes, tab, frame);
        control.look = LOOK_CUSTOM;
        kit_add(kit, control);
    }
}

void view_draw(const View *view)
{
    const Frame *frame = track_frame(view->track);
    const Box page = view->boxes.page;
    paint_area(&view->page, view->page.clip, COLOUR_PAGE);
    if (view->layout == LAYOUT_FULL) {
        hud_draw(&view->page, &view->boxes, frame, &view->track->history, view->is_playing);
    } else if (view->layout == LAYOUT_PRESENTER) {
        presenter_draw(&view->page, &view->boxes, frame, &view->track->history);
    } else if (view->layout == LAYOUT_STRIP) {
        strip_draw(&view->page, view->boxes.controller, frame);
    } else if (view->layout == LAYOUT_SIX_LINES) {
        six_lines_draw(&view->page,
                       (Box){24, page.height - SIX_LINES_HEIGHT - PAGE_MARGIN, page.width - 48,
                             SIX_LINES_HEIGHT},
                       frame);
    }
}

void view_draw_over(const View *view, Area clip)
{
    const Settings *settings = track_frame(view->track)->settings;
    Canvas over = view->page;
    over.clip = area_overlap(clip, arena_canvas(&over, view->boxes.arena, &settings->rules).clip);
    const Vector top_right =
        canvas_from_pixels(&over, (Vector){(float)over.clip.right, (float)over.clip.top});
    if (view->layout != LAYOUT_FULL) {
        paint_exhibit_sign(&over, vector_add(top_right, (Vector){-10, 10}), settings);
    }
}
