#include "ui/arena/effects.h"

#include "game/random.h"
#include "ui/paint/shapes.h"
#include "ui/theme.h"

/* How long each effect lasts, in ticks. */
enum {
    MUZZLE_TICKS = 4,
    FLASH_TICKS = 4,
    HURT_TICKS = 24,
    SPARK_TICKS = 16,
    BURST_TICKS = 28,
    POINTS_TICKS = 50,
    DEATH_TICKS = 70,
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
    for (int i = 0; (past = history_event(history, i)) != NULL; i++) {
        const int64_t age = frame->tick - past->tick;
        flashes.player |= past->event.kind == EVENT_DEATH && age < HURT_TICKS;
        if (past->event.kind == EVENT_HIT && age < FLASH_TICKS &&
            flashes.enemy_count < MAX_FLASHES) {
            flashes.enemy_ids[flashes.enemy_count++] = past->event.enemy_id;
        }
    }
    return flashes;
}

bool flashes_include(const Flashes *flashes, uint32_t enemy_id)
{
    for (int i = 0; i < flashes->enemy_count; i++) {
        if (flashes->enemy_ids[i] == enemy_id) {
            return true;
        }
    }
    return false;
}

/* Fast at first, then slowing. */
static float eased(float progress)
{
    const float left = 1 - clamp(progress, 0, 1);
    return 1 - left * left * left;
}

static void paint_spray(const Canvas *arena, const PastEvent *past, Spray spray, float progress)
{
    Random random = random_stream((uint64_t)past->tick * 8 + past->event.kind, STREAM_COSMETICS);
    for (int i = 0; i < spray.count && progress < 1; i++) {
        const float angle = random_unit(&random) * 6.2831853F;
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

static void paint_kill(const Canvas *arena, const Rules *rules, const PastEvent *past, float age)
{
    const Vector at = past->event.position;
    paint_shockwave(arena, at, 26, COLOUR_ENEMY, age / SPARK_TICKS);
    paint_spray(arena, past, (Spray){14, 46, 3.5F, 0.3F, COLOUR_ENEMY}, age / BURST_TICKS);
    if (age < POINTS_TICKS) {
        const float progress = age / POINTS_TICKS;
        paint_text(
            arena, readable(rules, (Vector){at.x, at.y - 26 * eased(progress)}),
            style_bold(CELL_BODY, colour_faded(COLOUR_INK, 3 * (1 - progress)), ALIGN_CENTRE),
            "+%d", (int)past->event.points);
    }
}

static void paint_death(const Canvas *arena, const Rules *rules, const PastEvent *past, float age)
{
    const Vector at = past->event.position;
    const float progress = age / DEATH_TICKS;
    const Colour colour = colour_faded(COLOUR_DEATH, 2.5F * (1 - progress));
    paint_shockwave(arena, at, 85, COLOUR_DEATH, age / BURST_TICKS);
    paint_spray(arena, past, (Spray){20, 75, 3.5F, 0.3F, COLOUR_DEATH}, age / BURST_TICKS);
    const Vector label = readable(
        rules, (Vector){at.x, at.y + (at.y > 70 ? -1.0F : 1.0F) * (30 + 14 * eased(progress))});
    paint_text(arena, label, style_bold(CELL_LARGE, colour, ALIGN_CENTRE), "DEATH");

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

void effects_draw(const Canvas *arena, const History *history, const Frame *frame, float blend)
{
    const Rules *rules = &frame->settings->rules;
    bool death_shown = false; /* only the latest, or a crowd's would pile up into a red sheet */
    const PastEvent *past = NULL;
    for (int i = 0; (past = history_event(history, i)) != NULL; i++) {
        const Event *event = &past->event;
        const float age = (float)(frame->tick - past->tick) + blend;
        if (event->kind == EVENT_SHOT && age < MUZZLE_TICKS) {
            paint_disc(
                arena,
                vector_along(event->position, event->direction, (float)rules->player.size * 0.7F),
                6 - age, colour_faded(COLOUR_SHOT, 0.7F));
        } else if (event->kind == EVENT_HIT) {
            paint_spray(arena, past, (Spray){6, 20, 2, -0.8F, COLOUR_SHOT}, age / SPARK_TICKS);
        } else if (event->kind == EVENT_KILL) {
            paint_kill(arena, rules, past, age);
        } else if (event->kind == EVENT_DEATH && age < DEATH_TICKS && !death_shown) {
            paint_death(arena, rules, past, age);
            death_shown = true;
        }
    }
}
