/* The upgrades on offer. They lie in the arena, so every device takes one in the same way. */
#include "ui/arena/arcade.h"
#include "ui/arena/upgrade_icons.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#define PADDING 10.0F

enum { DEALING_TICKS = 16 }; /* for each card */

/* From the bottom up, so that the picture has whatever room the words leave. */
static void paint_face(const Canvas *canvas, Box box, const Status *status, Upgrade upgrade)
{
    const int rank = status->ranks[upgrade];
    const UpgradeInfo *info = upgrade_info(upgrade);
    const Colour colour = colour_of_family(info->family);
    const float width = box.width - 2 * PADDING;
    const float left = box.x + PADDING;
    int lines = 0; /* of the longest, so that the three match */
    for (int card = 0; card < OFFERS; card++) {
        lines = int_max(
            lines, paragraph_lines(upgrade_info(status->offers[card])->effect, width, CELL_BODY));
    }
    const float words_y = box.y + box.height - (float)lines * CELL_BODY * LINE_HEIGHT_CELLS + 2;
    const float name_y = words_y - 24;
    const float room = name_y - 14 - box.y;
    if (name_y < box.y + 8) {
        paint_upgrade(canvas, upgrade, box_centre(box), 0.3F * fminf(box.width, box.height));
        return;
    }
    paint_paragraph(canvas, (Vector){left, words_y}, width,
                    style_plain(CELL_BODY, COLOUR_INK, ALIGN_LEFT), info->effect);
    paint_text(canvas, (Vector){left, name_y}, style_bold(CELL_LARGE, colour, ALIGN_LEFT), "%s",
               info->name);
    if (room < 50) {
        return;
    }
    paint_upgrade(canvas, upgrade, (Vector){box_centre(box).x, box.y + room / 2 + 6}, 0.28F * room);
    paint_text(canvas, (Vector){left, box.y + 16}, style_plain(CELL_SMALL, COLOUR_DIM, ALIGN_LEFT),
               "%s", family_name(info->family));
    for (int pip = 0; pip < TOP_RANK; pip++) {
        const Vector at = {box.x + box.width - PADDING - 4 - 11 * (float)(TOP_RANK - 1 - pip),
                           name_y};
        paint_disc(canvas, at, 4, pip < rank ? colour : (pip == rank ? COLOUR_INK : COLOUR_RULE));
    }
}

void cards_draw(const Sight *sight)
{
    const Rules *rules = &sight->frame->settings->rules;
    const Scene *scene = sight->frame->scene;
    const Status *status = &scene->status;
    const WordsPage page = words_page(sight);
    const Vector size = vector_scale(card_size(rules), 1 / page.zoom);
    for (int card = 0; card < OFFERS; card++) {
        const float dealt =
            ((float)status->period_age + sight->blend) / DEALING_TICKS - (float)card / 2 - 0.5F;
        const Vector centre = vector_scale(card_centre(rules, card), 1 / page.zoom);
        const float drop = sight->style.reduced_motion ? 0 : 30 * (1 - eased(dealt));
        const Box box = {centre.x - size.x / 2, centre.y - size.y / 2 + drop, size.x, size.y};
        const Upgrade upgrade = status->offers[card];
        const Colour colour = colour_of_family(upgrade_info(upgrade)->family);
        const bool is_on =
            card_at(rules, scene->player.position) == card ||
            (sight->frame->input.aimed && card_at(rules, sight->frame->input.aim) == card);
        if (dealt <= 0) {
            continue;
        }
        paint_rounded(&page.canvas, box_inset(box, is_on ? -4 : -1.5F), is_on ? 12 : 9.5F,
                      colour_faded(colour, is_on ? 1 : 0.6F));
        paint_rounded(&page.canvas, box, 8, COLOUR_CARD);
        paint_face(&page.canvas, box, status, upgrade);
        if (status->progress > 0 && card_at(rules, scene->player.position) == card) {
            paint_bar(&page.canvas, (Box){box.x, box.y + box.height + 8, box.width, 6}, 0,
                      status->progress, colour);
        }
    }
}
