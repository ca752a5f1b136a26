/* What a player must know without looking away from the arena. */
#include "settings/number.h"
#include "ui/arena/arcade.h"
#include "ui/arena/enemy_shapes.h"
#include "ui/arena/sprites.h"
#include "ui/arena/upgrade_icons.h"
#include "ui/kit/bindings.h"
#include "ui/kit/marks.h"
#include "ui/kit/theme.h"

#include <inttypes.h>

#define MARGIN 10.0F
#define LINE 15.0F /* the middle of the top line, and its distance from the edge */
#define USUAL_WIDTH 800.0F

enum { FADE_TICKS = 15, MOST_LIVES_DRAWN = 6 };

static void paint_meter(const Canvas *canvas, Box box, float share, Colour colour)
{
    paint_box(canvas, box_inset(box, -1.5F), colour_faded(COLOUR_PAGE, 0.8F));
    paint_box(canvas, box, colour_faded(COLOUR_RULE, 0.8F));
    paint_bar(canvas, box, 0, share, colour);
}

static void paint_health(const WordsPage *page, const Frame *frame)
{
    const Status *status = &frame->scene->status;
    const float share = status->health / (float)frame->settings->rules.player.health;
    const Colour colour = share <= LOW_HEALTH ? COLOUR_DEATH : COLOUR_PLAYER;
    const float y = page->height - LINE;
    paint_meter(&page->canvas, (Box){MARGIN, y - 6, 110, 12}, share, colour);
    if (frame->settings->rules.player.stand_every > 0 && status->stand > 0) {
        paint_meter(&page->canvas, (Box){MARGIN, y - 12, 110 * LOW_HEALTH, 2}, status->stand,
                    status->stand >= 1 ? COLOUR_INK : COLOUR_DIM);
    }
    Vector at = {MARGIN + 118, y};
    at.x +=
        14 + paint_text(&page->canvas, at, style_bold(CELL_BODY, colour, ALIGN_LEFT), "%-3s%s",
                        page->hides_level ? "" : number_write(ceil((double)status->health)).text,
                        share <= LOW_HEALTH ? "!" : " ");
    const int drawn = status->lives > MOST_LIVES_DRAWN ? 1 : status->lives;
    for (int life = 0; life < drawn && status->period < PERIOD_TUTORIAL && status->lives > 1;
         life++) {
        paint_player(&page->canvas, (Pose){{at.x + 17 * (float)life, y + 1}, VECTOR_UP, 6},
                     (Vector){0}, COLOUR_PLAYER);
    }
    if (drawn < status->lives) {
        paint_text(&page->canvas, (Vector){at.x + 12, y},
                   style_bold(CELL_BODY, COLOUR_PLAYER, ALIGN_LEFT), "×%d", (int)status->lives);
    }
}

static void paint_gifts(const WordsPage *page, const Frame *frame)
{
    const Status *status = &frame->scene->status;
    const Rules *rules = &frame->settings->rules;
    paint_build(&page->canvas, status, (Vector){page->width - MARGIN / 2, page->height - LINE - 3},
                -22);
    Vector at = {page->width - MARGIN, page->height - LINE - 26};
    if (rules->assist.ally) {
        const Style style = style_bold(
            CELL_SMALL, status->ally_wait_ticks == 0 ? COLOUR_INK : COLOUR_DIM, ALIGN_RIGHT);
        const int32_t ticks = status->ally_ticks > 0 ? status->ally_ticks : status->ally_wait_ticks;
        at.x -=
            16 + (ticks == 0 ? paint_text(&page->canvas, at, style, "ally ready")
                             : paint_text(&page->canvas, at, style, "ally %s %d s",
                                          status->ally_ticks > 0 ? "for" : "in",
                                          (int)(ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND));
    }
    if (status->weapon != WEAPON_PLAIN) {
        paint_meter(&page->canvas, (Box){at.x - 50, at.y - 4, 50, 8},
                    (float)(status->weapon_ticks / (rules->drops.weapon_s * TICKS_PER_SECOND)),
                    COLOUR_SHOT);
        paint_text(&page->canvas, (Vector){at.x - 58, at.y},
                   style_bold(CELL_BODY, COLOUR_SHOT, ALIGN_RIGHT), "%s",
                   weapon_name((int)status->weapon));
    }
}

static void paint_combo(const WordsPage *page, const Frame *frame)
{
    const Rules *rules = &frame->settings->rules;
    const Status *status = &frame->scene->status;
    const int32_t combo = combo_of(rules, status);
    const int32_t step = rules->combo.kills_a_step;
    const Colour colour = combo > 1 ? COLOUR_SHOT : COLOUR_DIM;
    Vector at = {page->width - MARGIN, LINE};
    paint_meter(&page->canvas, (Box){at.x - 26, LINE + 11, 26, 3},
                combo == rules->combo.most ? 1 : (float)(status->streak % step) / (float)step,
                colour);
    at.x -= 10 + paint_text(&page->canvas, at, style_bold(CELL_LARGE, colour, ALIGN_RIGHT), "×%d",
                            (int)combo);
    if (!page->hides_level) {
        paint_text(&page->canvas, at, style_bold(CELL_LARGE, COLOUR_INK, ALIGN_RIGHT), "%" PRId64,
                   frame->totals.score);
    }
}

static void paint_wave(const WordsPage *page, const Frame *frame)
{
    const Status *status = &frame->scene->status;
    const Campaign *campaign = &frame->settings->rules.campaign;
    const Style style = style_bold(CELL_BODY, COLOUR_INK, ALIGN_LEFT);
    const Vector at = {MARGIN, LINE};
    if (status->period >= PERIOD_TUTORIAL) {
        paint_text(&page->canvas, at, style, "%s", period_name((int)status->period));
        return;
    }
    const float width = status->wave <= campaign->wave_count
                            ? paint_text(&page->canvas, at, style, "wave %d/%d", (int)status->wave,
                                         campaign->wave_count)
                            : paint_text(&page->canvas, at, style, "endless %d", (int)status->wave);
    const int boss = campaign_wave(campaign, status->wave)->boss;
    if (boss == NO_KIND || status->period != PERIOD_FIGHT) {
        paint_meter(&page->canvas, (Box){MARGIN, LINE + 11, width, 3},
                    status->is_choosing ? 0 : status->progress, COLOUR_DIM);
        return;
    }
    const Box bar = {page->width * 0.3F, LINE - 5, page->width * 0.4F, 10};
    const int plates = (int)campaign->kinds[boss].plates;
    paint_meter(&page->canvas, bar, 1 - status->progress,
                colour_of_shape(campaign->kinds[boss].shape));
    for (int plate = 1; plate < plates; plate++) {
        paint_box(&page->canvas,
                  (Box){bar.x + bar.width * (float)plate / (float)plates - 1, bar.y, 2, bar.height},
                  COLOUR_PAGE);
    }
}

/* Smaller, if it would not fit. */
static void paint_centred(const WordsPage *page, float y, Style style, const char *text)
{
    style.cell =
        fminf(style.cell, floorf((page->width - 2 * MARGIN) / fmaxf(1, (float)text_length(text))));
    paint_text(&page->canvas, (Vector){page->width / 2, y}, style, "%s", text);
}

static void paint_announcement(const WordsPage *page, const Frame *frame)
{
    const Status *status = &frame->scene->status;
    const Campaign *campaign = &frame->settings->rules.campaign;
    const Wave *wave = campaign_wave(campaign, status->wave);
    const float opacity = fminf(1, (float)status->period_age / FADE_TICKS);
    const Colour ink = colour_faded(COLOUR_INK, opacity);
    const float top = page->height * 0.16F;
    char line[96];
    const bool opens_act = status->wave > 1 && status->wave <= campaign->wave_count &&
                           campaign_wave(campaign, status->wave - 1)->boss != NO_KIND;
    char act[24] = "";
    if (opens_act) {
        snprintf(act, sizeof act, "ACT %d · ", wave->act + 1);
    }
    snprintf(line, sizeof line, "%s%s %d", act, wave->boss != NO_KIND ? "BOSS · WAVE" : "WAVE",
             (int)status->wave);
    paint_centred(page, top,
                  style_bold(CELL_BODY, colour_faded(COLOUR_PLAYER, opacity), ALIGN_CENTRE), line);
    paint_centred(page, top + 28, style_bold(CELL_HUGE, ink, ALIGN_CENTRE), wave->title);
    if (wave->newcomer == NO_KIND || status->wave > campaign->wave_count) {
        return;
    }
    const EnemyKind *kind = &campaign->kinds[wave->newcomer];
    const Colour colour = colour_faded(colour_of_shape(kind->shape), opacity);
    const float left = (page->width - (float)text_length(kind->name) * CELL_LARGE - 44) / 2;
    paint_shaped_enemy(&page->canvas, kind->shape,
                       (Pose){{left + 16, top + 70}, {0, 1}, 16 * opacity}, colour);
    paint_text(&page->canvas, (Vector){left + 44, top + 70},
               style_bold(CELL_LARGE, colour, ALIGN_LEFT), "%s", kind->name);
    paint_centred(page, top + 102, style_plain(CELL_BODY, ink, ALIGN_CENTRE), kind->hint);
}

static void paint_tutorial(const WordsPage *page, const Status *status)
{
    static const char *const titles[TUTORIAL_STEP_COUNT] = {
        "Fly around", "Shoot it", "Dodge, and shoot back", "Pick these up", "Dash"};
    char hints[TUTORIAL_STEP_COUNT][192] = {
        [TUTORIAL_SHOOT] = "Point and click, or push the right stick. Hold to keep firing.",
        [TUTORIAL_DODGE] = "A closing ring warns of an attack. The dots show where.",
        [TUTORIAL_COLLECT] = "The square heals. The round one is a better gun."};
    snprintf(hints[TUTORIAL_DASH], sizeof hints[0],
             "%s, or %s on a pad. Nothing can hurt you in a dash.", key_label(ACTION_DASH).text,
             action_label(DEVICE_PAD, ACTION_DASH).text);
    snprintf(hints[TUTORIAL_MOVE], sizeof hints[0], "%s, the arrows, or the left stick.",
             movement_label().text);
    const Colour ink = colour_faded(COLOUR_INK, (float)status->period_age / FADE_TICKS);
    const float top = page->height - 112;
    char line[32];
    snprintf(line, sizeof line, "%d OF %d", (int)status->wave + 1, TUTORIAL_STEP_COUNT);
    paint_centred(page, top, style_bold(CELL_BODY, COLOUR_PLAYER, ALIGN_CENTRE), line);
    paint_centred(page, top + 27, style_bold(CELL_HUGE, ink, ALIGN_CENTRE), titles[status->wave]);
    paint_centred(page, top + 57, style_plain(CELL_BODY, ink, ALIGN_CENTRE), hints[status->wave]);
}

static void paint_invitation(const WordsPage *page, const Frame *frame)
{
    const int seconds = (int)ceil(frame->settings->rules.upgrades.choice_s -
                                  (double)frame->scene->status.period_age / TICKS_PER_SECOND);
    char line[64] = "Fly onto a card, or click it.";
    if (seconds < 10) {
        snprintf(line, sizeof line, "The nearest is yours in %d s.", seconds);
    }
    paint_centred(page, page->height * 0.17F, style_bold(CELL_HUGE, COLOUR_INK, ALIGN_CENTRE),
                  "Pick one");
    paint_centred(page, page->height * 0.76F, style_plain(CELL_BODY, COLOUR_INK, ALIGN_CENTRE),
                  line);
}

/* Of a surge, or of a boss that is arriving or has changed. */
static void paint_alarm(const WordsPage *page, const Frame *frame)
{
    const Rules *rules = &frame->settings->rules;
    const Enemy *boss = scene_boss(frame->scene, rules);
    const int32_t surge_age = SURGE_TICKS - frame->scene->status.surge_ticks;
    char line[48] = "SURGE";
    if (boss != NULL && boss->act == ACT_ARRIVING) {
        paint_centred(page, page->height * 0.66F,
                      style_bold(1.5F * CELL_HUGE,
                                 colour_of_shape(rules->campaign.kinds[boss->kind].shape),
                                 ALIGN_CENTRE),
                      frame->scene->status.period == PERIOD_FIGHT
                          ? campaign_wave(&rules->campaign, frame->scene->status.wave)->title
                          : "");
    } else if (surge_age < SURGE_WARNING_TICKS + FADE_TICKS) {
        if (boss != NULL) {
            snprintf(line, sizeof line, "PHASE %d", boss->phase + 1);
        }
        paint_centred(page, page->height * (boss != NULL ? 0.8F : 0.17F),
                      style_bold(CELL_HUGE, COLOUR_DIM, ALIGN_CENTRE), line);
    }
}

WordsPage words_page(const Sight *sight)
{
    const Rules *rules = &sight->frame->settings->rules;
    const float zoom = sight->style.text_scale * fmaxf(1, (float)rules->arena.width / USUAL_WIDTH);
    WordsPage page = {*sight->still, (float)rules->arena.width / zoom,
                      (float)rules->arena.height / zoom, zoom, sight->style.hides_level};
    page.canvas.scale *= zoom;
    return page;
}

void arcade_words_draw(const Sight *sight)
{
    const Frame *frame = sight->frame;
    const Status *status = &frame->scene->status;
    const WordsPage page = words_page(sight);
    paint_wave(&page, frame);
    paint_combo(&page, frame);
    paint_health(&page, frame);
    paint_gifts(&page, frame);
    if (status->is_choosing) {
        paint_invitation(&page, frame);
    } else if (status->period == PERIOD_REST) {
        paint_announcement(&page, frame);
    } else if (status->period == PERIOD_TUTORIAL) {
        paint_tutorial(&page, status);
    } else if (!game_has_ended(status)) {
        paint_alarm(&page, frame);
    }
}

void ending_draw(const Sight *sight)
{
    const WordsPage page = words_page(sight);
    const bool has_won = sight->frame->scene->status.period == PERIOD_WON;
    paint_centred(
        &page, page.height * 0.3F,
        style_bold(1.6F * CELL_HUGE, has_won ? COLOUR_PLAYER : COLOUR_DEATH, ALIGN_CENTRE),
        has_won ? "YOU WON" : "GAME OVER");
}
