#include "ui/arena/floor.h"

#include "game/random.h"
#include "ui/kit/shapes.h"
#include "ui/kit/theme.h"

enum { CLOUDS = 150, STARS = 170 };

typedef enum Weave { WEAVE_SQUARES, WEAVE_HONEYCOMB, WEAVE_WEB } Weave;

/* All are cool and dim, since whatever is warm and bright is a danger. */
typedef struct Scenery {
    Colour ground;
    Colour clouds[2];
    Colour net;
} Scenery;

static const Scenery *scenery_of(int setting)
{
    static const Scenery all[ACT_SETTINGS][THEME_COUNT] = {
        [WEAVE_SQUARES] = {{0xFF050819, {0xFF10308A, 0xFF0A4F78}, 0xFF4C8DFF},
                           {0xFFFBFCFF, {0xFFCFDEFF, 0xFFCDEFFA}, 0xFF2F5FD0}},
        [WEAVE_HONEYCOMB] = {{0xFF020F12, {0xFF075247, 0xFF0A3F63}, 0xFF2FD6B4},
                             {0xFFFAFEFC, {0xFFC5F0DF, 0xFFCFEAF8}, 0xFF0C8670}},
        [WEAVE_WEB] = {{0xFF09041A, {0xFF35127E, 0xFF161F86}, 0xFF8B78FF},
                       {0xFFFDFBFF, {0xFFE2D5FF, 0xFFD3DAFF}, 0xFF5B45CF}},
    };
    return &all[setting][palette_theme()];
}

static Vector size_of(const Rules *rules)
{
    return (Vector){(float)rules->arena.width, (float)rules->arena.height};
}

/* A band of clouds that winds across the arena, each setting at another slant. */
static void paint_backdrop(const Canvas *backdrop, int setting, Vector size)
{
    const Scenery *scenery = scenery_of(setting);
    Random random = random_stream((uint64_t)setting, STREAM_COSMETICS);
    paint_area(backdrop, backdrop->clip, scenery->ground);
    for (int cloud = 0; cloud < CLOUDS; cloud++) {
        const float across = random_unit(&random);
        const float down = 0.5F + 0.33F * sinf(4.5F * across + 2.1F * (float)setting) +
                           0.12F * random_bell(&random);
        const float radius = size.y * 0.8F / sqrtf(1 + 0.55F * (float)cloud);
        const Vector centre =
            setting == WEAVE_WEB
                ? vector_along(vector_scale(size, 0.5F), vector_turned(VECTOR_UP, 11 * across),
                               size.x * (0.08F + 0.42F * across))
                : (Vector){across * size.x, down * size.y};
        /* The large ones give the colour, and the small ones tear it or light it up. */
        const Colour colours[] = {scenery->clouds[across * 2 + random_unit(&random) > 1.5F],
                                  scenery->clouds[0], scenery->ground,
                                  colour_faded(scenery->net, 0.3F)};
        paint_glow(backdrop, centre, radius,
                   colour_faded(colours[cloud < CLOUDS / 8 ? 0 : cloud % 4], 0.3F));
    }
}

static Vector knot_at(Weave weave, int column, int row, Vector size)
{
    const float pitch = fmaxf(size.x / 30, size.y / 16);
    if (weave == WEAVE_HONEYCOMB) {
        return vector_scale(
            (Vector){0.866F * (float)column,
                     1.5F * (float)row + ((column + row) % 2 == 0 ? -0.25F : 0.25F)},
            pitch);
    }
    if (weave == WEAVE_WEB) {
        const float angle = FULL_TURN * (float)column / (NET_COLUMNS - 1) + 0.035F * (float)row;
        return vector_along(vector_scale(size, 0.5F), vector_turned(VECTOR_UP, angle),
                            pitch * (1.6F + (float)row * (0.6F + 0.016F * (float)row)));
    }
    return vector_scale((Vector){(float)column - 1, (float)row - 1}, pitch);
}

bool floor_prepare(Floor *floor, const Canvas *arena, const Frame *frame)
{
    const Rules *rules = &frame->settings->rules;
    const int setting = setting_of_act(rules, &frame->scene->status);
    const bool is_new = floor->lighting.pitch == 0;
    if (is_new && !lighting_create(&floor->lighting, arena)) {
        return false;
    }
    if (is_new || setting != floor->setting) {
        floor->setting = setting;
        paint_backdrop(&floor->lighting.backdrop, setting, size_of(rules));
        for (int i = 0; i < NET_ROWS * NET_COLUMNS; i++) {
            floor->knots[i / NET_COLUMNS][i % NET_COLUMNS] =
                knot_at((Weave)setting, i % NET_COLUMNS, i / NET_COLUMNS, size_of(rules));
        }
    }
    return true;
}

static void paint_stars(const Canvas *arena, int setting, Vector size)
{
    Random random = random_stream((uint64_t)setting + ACT_SETTINGS, STREAM_COSMETICS);
    for (int star = 0; star < STARS; star++) {
        const float x = random_unit(&random) * size.x;
        const float y = random_unit(&random) * size.y;
        const float glint = random_unit(&random);
        paint_disc(arena, (Vector){x, y}, 0.5F + 0.8F * glint * glint,
                   colour_faded(COLOUR_DIM, 0.15F + 0.35F * glint * glint));
    }
}

typedef struct Knot {
    Vector place;
    float strain; /* how far it has been moved */
} Knot;

static Knot displaced(Vector rest, const Ripples *ripples)
{
    Vector shift = {0};
    for (const Ripple *ripple = ripples->items; ripple < ripples->items + ripples->count;
         ripple++) {
        if (vector_is_within(rest, ripple->centre, ripple->radius + ripple->width)) {
            const Vector gap = vector_subtract(rest, ripple->centre);
            const float distance = vector_length(gap);
            const float off = (distance - ripple->radius) / ripple->width;
            const float crest = clamp(1 - off * off, 0, 1);
            shift = vector_along(shift, gap, ripple->push * crest * crest / (distance + 16));
        }
    }
    const float strain = vector_length(shift);
    return (Knot){vector_along(rest, shift, 30 / (30 + strain)), strain};
}

/* A thread is brighter where the net is stretched. */
static void paint_thread(const Canvas *arena, Knot from, Knot to, Colour colour)
{
    paint_hairline(
        arena, from.place, to.place, 1,
        colour_faded(colour, 0.19F + clamp(0.014F * (from.strain + to.strain), 0, 0.5F)));
}

void floor_draw(Floor *floor, const Canvas *arena, const Frame *frame, const Ripples *ripples)
{
    const Vector size = size_of(&frame->settings->rules);
    const Colour colour = scenery_of(floor->setting)->net;
    lighting_lay(&floor->lighting, arena);
    paint_stars(arena, floor->setting, size);
    Knot above[NET_COLUMNS];
    for (int row = 0; row < NET_ROWS; row++) {
        for (int column = 0; column < NET_COLUMNS; column++) {
            const Knot knot = displaced(floor->knots[row][column], ripples);
            if (row > 0 && (floor->setting != WEAVE_HONEYCOMB || (column + row) % 2 == 0)) {
                paint_thread(arena, above[column], knot, colour);
            }
            if (column > 0) {
                paint_thread(arena, above[column - 1], knot, colour);
            }
            above[column] = knot;
        }
    }
    paint_outline(arena, (Box){0, 0, size.x, size.y}, 2, colour_faded(colour, 0.55F));
}
