#include "ui/arena/effects.h"

#include "game/random.h"
#include "ui/arena/enemy_shapes.h"
#include "ui/kit/shapes.h"
#include "ui/kit/theme.h"

/* How long each effect lasts, in ticks. */
enum {
    MUZZLE_TICKS = 4,
    FLASH_TICKS = 4,
    HURT_TICKS = 24,
    SPARK_TICKS = 16,
    BURST_TICKS = 28,
    POINTS_TICKS = 50,
    DEATH_TICKS = LONGEST_EFFECT_TICKS,
    SHAKE_TICKS = 22,
    ARC_TICKS = 10,
    DEBRIS_TICKS = 60,
};

typedef struct Spray {
    int count;
    float reach;
    float width;
    float drift; /* how far along the event's direction it leans, in reaches */
    Colour colour;
} Spray;

Flashes effects_flashes(const History *history, const Frame *frame)
{
    Flashes flashes = {0};
    const PastEvent *past = NULL;
    for (int i = 0;
         (past = history_event(history, i)) != NULL && frame->tick - past->tick < HURT_TICKS; i++) {
        const int64_t age = frame->tick - past->tick;
        flashes.player |= event_is_landed(&past->event) && age < HURT_TICKS;
        if ((past->event.kind == EVENT_HIT || past->event.kind == EVENT_GRAZE) &&
            age < FLASH_TICKS && flashes.enemy_count < MAX_FLASHES) {
            flashes.enemy_ids[flashes.enemy_count++] = (uint16_t)past->event.enemy_id;
        }
    }
    return flashes;
}

static void paint_spray(const Canvas *arena, const PastEvent *past, Spray spray, float progress)
{
    Random random = random_stream((uint64_t)past->tick * 8 + past->event.kind, STREAM_COSMETICS);
    for (int i = 0; i < spray.count && progress < 1; i++) {
        const float angle = random_unit(&random) * FULL_TURN;
        const Vector heading =
            vector_along((Vector){cosf(angle), sinf(angle)}, past->event.direction, spray.drift);
        const float reach = spray.reach * (0.5F + random_unit(&random) / 2);
        const float head = 6 + reach * eased(progress);
        paint_line(arena, vector_along(past->event.position, heading, head),
                   vector_along(past->event.position, heading, head - 7 * (1 - progress)),
                   spray.width, colour_faded(spray.colour, 1.6F * (1 - progress)));
    }
}

static void paint_shockwave(const Canvas *arena, Vector centre, float reach, Colour colour,
                            float progress)
{
    if (progress < 1) {
        paint_ring(arena, centre, 8 + reach * eased(progress), 1 + 4 * (1 - progress),
                   colour_faded(colour, 1 - progress));
    }
}

/* Words near an edge are moved in, so that they can be read. */
static Vector readable(const Rules *rules, Vector point)
{
    return (Vector){clamp(point.x, 40, (float)rules->arena.width - 40),
                    clamp(point.y, 14, (float)rules->arena.height - 14)};
}

/* One event's moment. */
typedef struct Moment {
    const Canvas *arena;
    const Rules *rules;
    const PastEvent *past;
    float age; /* in ticks */
    bool is_calm;
    bool hides_numbers;
} Moment;

static void burst(const Moment *moment, Spray spray, float wave_reach, float ticks)
{
    spray.count /= moment->is_calm ? 3 : 1;
    paint_shockwave(moment->arena, moment->past->event.position, wave_reach, spray.colour,
                    moment->age / ticks);
    paint_spray(moment->arena, moment->past, spray, moment->age / fmaxf(ticks, BURST_TICKS));
}

/* It drifts up, or down from the top edge, and fades. */
static void paint_caption(const Moment *moment, Style style, float rise, float ticks,
                          const char *text)
{
    const Vector at = moment->past->event.position;
    const float progress = moment->age / ticks;
    if (progress < 1) {
        const float way = at.y > 70 || rise == 0 ? -1 : 1;
        style.colour = colour_faded(style.colour, 3 * (1 - progress));
        paint_text(
            moment->arena,
            readable(moment->rules, (Vector){at.x, at.y + way * (rise + 26 * eased(progress))}),
            style, "%s", text);
    }
}

static void paint_number(const Moment *moment, Style style, float rise, const char *before,
                         double number)
{
    char text[48];
    snprintf(text, sizeof text, "%s%.0f", before, number);
    if (number > 0 && !moment->hides_numbers) {
        paint_caption(moment, style, rise, POINTS_TICKS, text);
    }
}

static void paint_edge_glow(const Canvas *arena, const Rules *rules, float age)
{
    const float width = (float)rules->arena.width;
    const float height = (float)rules->arena.height;
    for (int band = 1; band <= 3 && age < BURST_TICKS; band++) {
        const float depth = 4.0F * (float)band;
        const Colour glow = colour_faded(COLOUR_DEATH, 0.35F * (1 - age / BURST_TICKS));
        paint_box(arena, (Box){0, 0, width, depth}, glow);
        paint_box(arena, (Box){0, height - depth, width, depth}, glow);
        paint_box(arena, (Box){0, depth, depth, height - 2 * depth}, glow);
        paint_box(arena, (Box){width - depth, depth, depth, height - 2 * depth}, glow);
    }
}

static void paint_blow(const Moment *moment)
{
    const Event *event = &moment->past->event;
    const Style style = style_bold(CELL_LARGE, COLOUR_DEATH, ALIGN_CENTRE);
    burst(moment, (Spray){20, 75, 3.5F, 0.3F, COLOUR_DEATH}, event->kind == EVENT_DEATH ? 85 : 50,
          BURST_TICKS);
    if (event->kind == EVENT_DEATH) {
        paint_caption(moment, style, 20, DEATH_TICKS, "DEATH");
    } else if (!moment->rules->assist.invincible) {
        paint_number(moment, style, 16, "-", ceil((double)event->harm));
    }
}

/* Streaks that fly off, and then splinters that tumble and fade. */
static void paint_debris(const Moment *moment, int count, float reach, Colour colour)
{
    const Event *event = &moment->past->event;
    Random random =
        random_stream((uint64_t)moment->past->tick << 16 |
                          (uint16_t)(event->enemy_id + (uint32_t)(int32_t)event->position.x),
                      STREAM_COSMETICS);
    for (int i = 0; i < count / (moment->is_calm ? 3 : 1); i++) {
        const float angle = random_unit(&random) * FULL_TURN;
        const float vigour = random_unit(&random);
        const float progress = moment->age / (DEBRIS_TICKS * (1 - 0.6F * vigour));
        if (progress >= 1) {
            continue;
        }
        const Vector heading =
            vector_along((Vector){cosf(angle), sinf(angle)}, event->direction, 0.6F);
        const float flight = reach * (0.3F + vigour);
        const Vector head = vector_along(event->position, heading, flight * eased(progress));
        const Vector streak =
            vector_along(event->position, heading, flight * eased(progress - 0.13F));
        const float spin = angle + 9 * progress;
        paint_hairline(
            moment->arena, head,
            vector_along(streak, (Vector){cosf(spin), sinf(spin)}, 4 * progress),
            1.6F - 0.6F * progress,
            colour_faded(i % 3 == 0 ? colour : (i % 3 == 1 ? COLOUR_NOTICE : COLOUR_SHOT),
                         0.9F * (1 - progress)));
    }
}

static void paint_arcade_kill(const Moment *moment)
{
    const Event *event = &moment->past->event;
    const EnemyKind *kind = &moment->rules->campaign.kinds[event->subject];
    const Colour colour = colour_of_shape(kind->shape);
    if (comes_in_packs(kind)) {
        paint_debris(moment, 7, 70, colour);
        return;
    }
    paint_debris(moment, 36, event->kind == EVENT_PLATE ? 190 : 125, colour);
    paint_shockwave(moment->arena, event->position, 36, colour, moment->age / SPARK_TICKS);
    paint_number(moment, style_bold(CELL_LARGE, COLOUR_DIM, ALIGN_CENTRE), 0, "+", event->points);
}

static void paint_lightning(const Moment *moment)
{
    enum { KINKS = 5 };
    const Event *event = &moment->past->event;
    const float left = 1 - moment->age / ARC_TICKS;
    Random random = random_stream((uint64_t)moment->past->tick + event->size, STREAM_COSMETICS);
    Vector from = event->position;
    for (int kink = 1; kink <= KINKS && left > 0; kink++) {
        const Vector to = vector_along(
            vector_along(event->position, event->direction, (float)(event->size * kink) / KINKS),
            vector_across(event->direction), kink < KINKS ? 5 * random_bell(&random) : 0);
        paint_hairline(moment->arena, from, to, 6, colour_faded(COLOUR_PLAYER, 0.3F * left));
        paint_hairline(moment->arena, from, to, 2, colour_faded(COLOUR_PLAYER, 2 * left));
        from = to;
    }
}

/* The player's own explosions are thin rings, so that they never hide a danger. */
static void paint_power(const Moment *moment, Colour colour, float ticks)
{
    const Event *event = &moment->past->event;
    const float progress = moment->age / ticks;
    if (progress < 1) {
        paint_ring(moment->arena, event->position, (float)event->size * eased(0.1F + progress),
                   1 + 3 * (1 - progress), colour_faded(colour, 0.9F * (1 - progress)));
    }
}

static void paint_news(const Moment *moment)
{
    const Event *event = &moment->past->event;
    const Style good = style_bold(CELL_LARGE, COLOUR_SHOT, ALIGN_CENTRE);
    const Colour green = colour_of_state(FS_STATE_FLOW);
    switch (event->kind) {
    case EVENT_BLAST:
        burst(moment, (Spray){18, 60, 4, 0, COLOUR_NOTICE}, 46, SPARK_TICKS);
        break;
    case EVENT_BURST:
        paint_power(moment, COLOUR_NOTICE, SPARK_TICKS + 4);
        paint_debris(moment, 6, 1.7F * (float)event->size, COLOUR_NOTICE);
        break;
    case EVENT_PULSE:
        paint_power(moment, COLOUR_PLAYER, BURST_TICKS);
        break;
    case EVENT_ARC:
        paint_lightning(moment);
        break;
    case EVENT_LAST_STAND:
        paint_power(moment, COLOUR_INK, POINTS_TICKS);
        burst(moment, (Spray){40, 220, 3, 0, COLOUR_PLAYER}, 190, DEATH_TICKS);
        paint_caption(moment, style_bold(CELL_HUGE, COLOUR_INK, ALIGN_CENTRE), 52, DEATH_TICKS,
                      "LAST STAND");
        break;
    case EVENT_SHIELD:
        paint_caption(moment, style_bold(CELL_LARGE, COLOUR_PLAYER, ALIGN_CENTRE), 20, POINTS_TICKS,
                      "blocked");
        break;
    case EVENT_ARRIVAL:
    case EVENT_PHASE:
        burst(moment, (Spray){36, 200, 3, 0, COLOUR_ARMED_ENEMY}, 240, POINTS_TICKS);
        break;
    case EVENT_UPGRADE:
        burst(moment, (Spray){30, 130, 3, 0, COLOUR_PLAYER}, 110, POINTS_TICKS);
        paint_caption(moment, style_bold(CELL_LARGE, COLOUR_PLAYER, ALIGN_CENTRE), 20, DEATH_TICKS,
                      upgrade_info(event->subject)->name);
        break;
    case EVENT_CRASH:
        paint_debris(moment, 5, 30, COLOUR_DIM);
        break;
    case EVENT_BOSS_DOWN:
        burst(moment, (Spray){70, 300, 5, 0, COLOUR_NOTICE}, 380, DEATH_TICKS);
        break;
    case EVENT_LIFE_LOST:
        burst(moment, (Spray){40, 170, 4, 0, COLOUR_PLAYER}, 200, DEATH_TICKS);
        paint_caption(moment, style_bold(CELL_LARGE, COLOUR_DEATH, ALIGN_CENTRE), 42, DEATH_TICKS,
                      "LIFE LOST");
        break;
    case EVENT_HEAL:
    case EVENT_POWER_UP:
    case EVENT_ALLY:
        burst(moment, (Spray){9, 30, 2.5F, 0, event->kind == EVENT_HEAL ? green : COLOUR_SHOT}, 24,
              SPARK_TICKS);
        break;
    case EVENT_LIFE_GAINED:
        paint_caption(moment, style_bold(CELL_LARGE, green, ALIGN_CENTRE), 62, DEATH_TICKS,
                      "EXTRA LIFE");
        break;
    case EVENT_CAMPED:
        paint_caption(moment, style_bold(CELL_LARGE, COLOUR_INK, ALIGN_CENTRE), 56, DEATH_TICKS,
                      "try a new path");
        break;
    case EVENT_WAVE_CLEAR:
        paint_shockwave(moment->arena, event->position, 120, COLOUR_PLAYER,
                        moment->age / BURST_TICKS);
        paint_number(moment, good, 36, "clear +", event->points);
        break;
    default:
        break;
    }
}

static float shake_of(EventKind kind)
{
    static const float strengths[EVENT_KIND_COUNT] = {
        [EVENT_HURT] = 6,        [EVENT_LIFE_LOST] = 11, [EVENT_BLAST] = 3, [EVENT_PLATE] = 2.5F,
        [EVENT_LAST_STAND] = 11, [EVENT_ARRIVAL] = 9,    [EVENT_PHASE] = 9, [EVENT_BOSS_DOWN] = 12};
    return strengths[kind];
}

/* One kick and its recoil. A quicker rattle would make every edge on screen flicker. */
Vector effects_shake(const History *history, const Frame *frame, float blend)
{
    float strongest = 0;
    Vector offset = {0};
    const PastEvent *past = NULL;
    for (int i = 0;
         (past = history_event(history, i)) != NULL && frame->tick - past->tick < SHAKE_TICKS;
         i++) {
        const float age = (float)(frame->tick - past->tick) + blend;
        const float left = 1 - age / SHAKE_TICKS;
        const float strength = shake_of(past->event.kind) * left * left;
        if (strength > strongest) {
            const float way = (float)(past->tick % 44);
            strongest = strength;
            offset = vector_scale((Vector){cosf(way), sinf(way)}, strength * cosf(0.4F * age));
        }
    }
    /* Shaking a whole crowd would make too much of the picture change at once. */
    return vector_scale(offset, clamp(1.2F - (float)frame->scene->enemy_count / 80, 0, 1));
}

/* Of the small explosions in a crowd, only the first few in each moment get sparks and rings. Every
 * one still lights the floor. More would be a flickering mess. */
static bool is_crowded_out(const History *history, int age)
{
    enum { MOMENT_TICKS = 8 };
    const PastEvent *past = history_event(history, age);
    const EventKind kind = past->event.kind;
    int room = kind == EVENT_BURST ? 1 : 3;
    if (kind != EVENT_BURST && kind != EVENT_SWARM_KILL && kind != EVENT_CRASH &&
        kind != EVENT_ALLY_KILL) {
        return false;
    }
    const PastEvent *earlier = NULL;
    while (room > 0 && (earlier = history_event(history, ++age)) != NULL &&
           earlier->tick / MOMENT_TICKS == past->tick / MOMENT_TICKS) {
        room -= earlier->event.kind == kind;
    }
    return room == 0;
}

void effects_draw(const Sight *sight)
{
    const Canvas *arena = &sight->canvas;
    const History *history = sight->history;
    const Frame *frame = sight->frame;
    const Rules *rules = &frame->settings->rules;
    const bool is_calm = sight->style.reduced_motion;
    bool blow_shown = false; /* only the latest, or a crowd's would pile up into a red sheet */
    const PastEvent *past = NULL;
    for (int i = 0; (past = history_event(history, i)) != NULL; i++) {
        const Event *event = &past->event;
        const Moment moment = {
            arena, rules, past, age_of(sight, past), is_calm, sight->style.hides_level};
        if (moment.age >= DEATH_TICKS) {
            break;
        }
        if (is_crowded_out(history, i)) {
            continue;
        }
        if (event->kind == EVENT_SHOT && moment.age < MUZZLE_TICKS) {
            paint_disc(
                arena,
                vector_along(event->position, event->direction, (float)rules->player.size * 0.7F),
                6 - moment.age, colour_faded(COLOUR_SHOT, 0.7F));
        } else if (event->kind == EVENT_HIT || event->kind == EVENT_GRAZE) {
            paint_spray(arena, past,
                        (Spray){is_calm || rules->waves.enabled ? 2 : 6, 20, 2, -0.8F, COLOUR_SHOT},
                        moment.age / SPARK_TICKS);
        } else if (rules->waves.enabled &&
                   (event_is_kill(event) || event->kind == EVENT_ALLY_KILL)) {
            paint_arcade_kill(&moment);
        } else if (event_is_kill(event)) {
            burst(&moment, (Spray){14, 46, 3.5F, 0.3F, COLOUR_ENEMY}, 26, SPARK_TICKS);
            paint_number(&moment, style_bold(CELL_BODY, COLOUR_INK, ALIGN_CENTRE), 0, "+",
                         event->points);
        } else if (event_is_landed(event) && !blow_shown) {
            paint_blow(&moment);
            blow_shown = true;
        } else {
            paint_news(&moment);
        }
    }
    if (!is_calm && history->glow_tick > 0 && !rules->waves.enabled) {
        paint_edge_glow(arena, rules, (float)(frame->tick - history->glow_tick) + sight->blend);
    }
}
