/* A shape is the distance from a pixel's centre to its edge, which gives that pixel's coverage. */
#include "ui/kit/shapes.h"

#include "common/names.h"
#include "ui/kit/palette.h"

static void shade(Colour *pixel, float distance_outside, Colour colour)
{
    if (distance_outside < 0.5F) {
        const float coverage = clamp(0.5F - distance_outside, 0, 1);
        *pixel = colour_over(colour_covering(colour, (uint32_t)(coverage * 255)), *pixel);
    }
}

static Vector centre_of(int x, int y)
{
    return (Vector){(float)x + 0.5F, (float)y + 0.5F};
}

/* The visible pixels within a margin of the box that two points span. */
static Area around(const Canvas *canvas, Vector a, Vector b, float margin)
{
    const Area area = {
        (int)((a.x < b.x ? a.x : b.x) - margin), (int)((a.y < b.y ? a.y : b.y) - margin),
        (int)((a.x > b.x ? a.x : b.x) + margin) + 1, (int)((a.y > b.y ? a.y : b.y) + margin) + 1};
    return area_overlap(area, canvas->clip);
}

typedef struct Segment {
    Vector from;
    Vector span;
    float inverse_square; /* of its length */
} Segment;

static Segment segment_between(Vector from, Vector to)
{
    const Vector span = vector_subtract(to, from);
    return (Segment){from, span, 1 / (vector_dot(span, span) + 1e-9F)};
}

static float square_of_distance(Vector point, const Segment *segment)
{
    const Vector offset = vector_subtract(point, segment->from);
    const float along = clamp(vector_dot(offset, segment->span) * segment->inverse_square, 0, 1);
    const Vector gap = vector_along(offset, segment->span, -along);
    return vector_dot(gap, gap);
}

void paint_line(const Canvas *canvas, Vector from, Vector to, float width, Colour colour)
{
    colour = palette_colour(colour);
    from = canvas_to_pixels(canvas, from);
    to = canvas_to_pixels(canvas, to);
    const Segment line = segment_between(from, to);
    const float radius = width * canvas->scale / 2;
    const float reach = radius + 0.5F;
    const Area area = around(canvas, from, to, radius);
    /* A slanting line crosses only a short stretch of each row. */
    const bool slants = fabsf(line.span.y) >= 1;
    const float run = slants ? line.span.x / line.span.y : 0;
    const float half_stretch = slants ? reach * sqrtf(1 + run * run) + 1 : 1e9F;
    for (int y = area.top; y < area.bottom; y++) {
        Colour *row = canvas_row(canvas, y);
        const float middle = from.x + run * ((float)y + 0.5F - from.y);
        const int right = (int)clamp(middle + half_stretch, 0, (float)area.right);
        for (int x = (int)clamp(middle - half_stretch, (float)area.left, 1e9F); x < right; x++) {
            const float square = square_of_distance(centre_of(x, y), &line);
            if (square < reach * reach) {
                shade(&row[x], sqrtf(square) - radius, colour);
            }
        }
    }
}

/* It walks along the longer axis, and at each step covers a few pixels across. */
void paint_hairline(const Canvas *canvas, Vector from, Vector to, float width, Colour colour)
{
    colour = colour_covering(palette_colour(colour), 255);
    from = canvas_to_pixels(canvas, from);
    to = canvas_to_pixels(canvas, to);
    Area clip = canvas->clip;
    ptrdiff_t along = 1;
    ptrdiff_t across = canvas->width;
    if (fabsf(to.y - from.y) > fabsf(to.x - from.x)) {
        from = (Vector){from.y, from.x};
        to = (Vector){to.y, to.x};
        clip = (Area){clip.top, clip.left, clip.bottom, clip.right};
        along = canvas->width;
        across = 1;
    }
    const float slope = (to.y - from.y) / (to.x != from.x ? to.x - from.x : 1);
    const float thickness = width * canvas->scale * sqrtf(1 + slope * slope);
    const int first =
        nearest_pixel(clamp(from.x < to.x ? from.x : to.x, (float)clip.left, (float)clip.right));
    const int end =
        nearest_pixel(clamp(from.x < to.x ? to.x : from.x, (float)clip.left, (float)clip.right));
    /* From here on, in 256ths of a pixel. */
    const int depth = (int)(256 * thickness);
    float edge = 256 * (from.y + slope * ((float)first + 0.5F - from.x) - thickness / 2);
    for (int x = first; x < end; x++) {
        const int top = (int)clamp(edge, -1e8F, 1e8F);
        const int bottom = int_min(top + depth, 256 * clip.bottom);
        for (int y = int_max(top, 256 * clip.top); y < bottom;) {
            const int next = int_min((y | 255) + 1, bottom);
            Colour *pixel = canvas->pixels + x * along + (y >> 8) * across;
            *pixel = colour_over(colour_weighted(colour, (uint32_t)(next - y)), *pixel);
            y = next;
        }
        edge += 256 * slope;
    }
}

void paint_disc(const Canvas *canvas, Vector centre, float radius, Colour colour)
{
    paint_line(canvas, centre, centre, 2 * radius, colour);
}

void paint_ring(const Canvas *canvas, Vector centre, float radius, float width, Colour colour)
{
    colour = palette_colour(colour);
    centre = canvas_to_pixels(canvas, centre);
    radius *= canvas->scale;
    const float half_width = width * canvas->scale / 2;
    const Area area = around(canvas, centre, centre, radius + half_width);
    for (int y = area.top; y < area.bottom; y++) {
        Colour *row = canvas_row(canvas, y);
        for (int x = area.left; x < area.right; x++) {
            const float from_centre = vector_length(vector_subtract(centre_of(x, y), centre));
            const float distance = fabsf(from_centre - radius) - half_width;
            shade(&row[x], distance, colour);
            x += distance > 2 ? (int)distance - 1 : 0; /* nothing nearer than that can be covered */
        }
    }
}

void paint_cross(const Canvas *canvas, Vector centre, float radius, float width, Colour colour)
{
    for (int lean = -1; lean <= 1; lean += 2) {
        const Vector arm = {radius, radius * (float)lean};
        paint_line(canvas, vector_subtract(centre, arm), vector_add(centre, arm), width, colour);
    }
}

void paint_rounded(const Canvas *canvas, Box box, float radius, Colour colour)
{
    colour = palette_colour(colour);
    const Area whole = canvas_area(canvas, box);
    const int narrowest = whole.right - whole.left < whole.bottom - whole.top
                              ? whole.right - whole.left
                              : whole.bottom - whole.top;
    const int bend = (int)fminf(radius * canvas->scale + 0.5F, (float)narrowest / 2);
    if (narrowest <= 0) {
        return;
    }
    const Area core = {whole.left + bend, whole.top + bend, whole.right - bend,
                       whole.bottom - bend};
    paint_area(canvas, (Area){core.left, whole.top, core.right, core.top}, colour);
    paint_area(canvas, (Area){whole.left, core.top, whole.right, core.bottom}, colour);
    paint_area(canvas, (Area){core.left, core.bottom, core.right, whole.bottom}, colour);
    for (int y = 0; y < bend; y++) {
        Colour *upper = canvas_row(canvas, core.top - 1 - y);
        Colour *lower = canvas_row(canvas, core.bottom + y);
        for (int x = 0; x < bend; x++) {
            const float distance = vector_length(centre_of(x, y)) - (float)bend;
            shade(&upper[core.left - 1 - x], distance, colour);
            shade(&upper[core.right + x], distance, colour);
            shade(&lower[core.left - 1 - x], distance, colour);
            shade(&lower[core.right + x], distance, colour);
        }
    }
}

/* The part of an outline that one row of pixels can see. */
typedef struct Slice {
    int near_count;
    const Segment *near[MAX_CORNERS];
    float lefts[MAX_CORNERS]; /* of the stretch of the row that is near each */
    float rights[MAX_CORNERS];
    int crossing_count;
    float crossings[MAX_CORNERS];
} Slice;

static void slice_at(Slice *slice, float y, const Segment *edges, int count, float reach)
{
    slice->near_count = slice->crossing_count = 0;
    for (const Segment *edge = edges; edge < edges + count; edge++) {
        const float next_y = edge + 1 < edges + count ? edge[1].from.y : edges[0].from.y;
        const float down = y - edge->from.y;
        if ((edge->from.y > y) != (next_y > y)) {
            slice->crossings[slice->crossing_count++] =
                edge->from.x + edge->span.x * down / edge->span.y;
        }
        if (fabsf(down - edge->span.y / 2) < fabsf(edge->span.y) / 2 + reach) {
            const bool is_flat = fabsf(edge->span.y) < 0.01F;
            const float a =
                edge->span.x * (is_flat ? 0 : clamp((down - reach) / edge->span.y, 0, 1));
            const float b =
                edge->span.x * (is_flat ? 1 : clamp((down + reach) / edge->span.y, 0, 1));
            slice->lefts[slice->near_count] = edge->from.x + (a < b ? a : b) - reach;
            slice->rights[slice->near_count] = edge->from.x + (a < b ? b : a) + reach;
            slice->near[slice->near_count++] = edge;
        }
    }
}

/* Negative inside, which is where the outline has been crossed an odd number of times. It is
 * infinite away from every edge, and then stays so up to `*same_until`. */
static float distance_in_slice(const Slice *slice, Vector point, float *same_until)
{
    float nearest = INFINITY;
    for (int i = 0; i < slice->near_count; i++) {
        if (point.x < slice->lefts[i]) {
            *same_until = slice->lefts[i] < *same_until ? slice->lefts[i] : *same_until;
        } else if (point.x <= slice->rights[i]) {
            const float square = square_of_distance(point, slice->near[i]);
            nearest = square < nearest ? square : nearest;
            *same_until = point.x;
        }
    }
    bool is_inside = false;
    for (int i = 0; i < slice->crossing_count; i++) {
        is_inside ^= point.x < slice->crossings[i];
    }
    return is_inside ? -sqrtf(nearest) : sqrtf(nearest);
}

void paint_polygon(const Canvas *canvas, const Vector *outline, int count, Pose pose, float swell,
                   Colour colour)
{
    colour = palette_colour(colour);
    Vector corners[MAX_CORNERS];
    Vector least = {INFINITY, INFINITY};
    Vector most = {-INFINITY, -INFINITY};
    for (int i = 0; i < count; i++) {
        corners[i] = canvas_to_pixels(canvas, pose_place(pose, outline[i]));
        least = (Vector){fminf(least.x, corners[i].x), fminf(least.y, corners[i].y)};
        most = (Vector){fmaxf(most.x, corners[i].x), fmaxf(most.y, corners[i].y)};
    }
    Segment edges[MAX_CORNERS];
    for (int i = 0; i < count; i++) {
        edges[i] = segment_between(corners[i], corners[(i + 1) % count]);
    }
    swell *= canvas->scale;
    const Area area = around(canvas, least, most, swell);
    for (int y = area.top; y < area.bottom; y++) {
        Colour *row = canvas_row(canvas, y);
        Slice slice;
        slice_at(&slice, (float)y + 0.5F, edges, count, swell + 0.5F);
        for (int x = area.left; x < area.right;) {
            float same_until = (float)area.right;
            const float distance = distance_in_slice(&slice, centre_of(x, y), &same_until) - swell;
            const int end = int_max(x + 1, (int)same_until);
            const Colour over =
                colour_covering(colour, (uint32_t)(clamp(0.5F - distance, 0, 1) * 255));
            for (int i = x; i < end && distance < 0.5F; i++) {
                row[i] = colour_over(over, row[i]);
            }
            x = end;
        }
    }
}

void paint_outline(const Canvas *canvas, Box box, float width, Colour colour)
{
    const Box path = box_inset(box, width / 2);
    const Vector corners[] = {{path.x, path.y},
                              {path.x + path.width, path.y},
                              {path.x + path.width, path.y + path.height},
                              {path.x, path.y + path.height}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        paint_line(canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)], width, colour);
    }
}

void paint_rounded_outline(const Canvas *canvas, Box box, float radius, float width, Colour colour)
{
    const Box core = box_inset(box, radius);
    for (int corner = 0; corner < 4; corner++) {
        const bool is_right = corner % 2 == 1;
        const bool is_low = corner >= 2;
        const Vector centre = {core.x + (is_right ? core.width : 0),
                               core.y + (is_low ? core.height : 0)};
        Canvas quarter = *canvas;
        quarter.clip = canvas_area(canvas, (Box){centre.x - (is_right ? 0 : radius),
                                                 centre.y - (is_low ? 0 : radius), radius, radius});
        paint_ring(&quarter, centre, radius - width / 2, width, colour);
    }
    paint_box(canvas, (Box){core.x, box.y, core.width, width}, colour);
    paint_box(canvas, (Box){core.x, box.y + box.height - width, core.width, width}, colour);
    paint_box(canvas, (Box){box.x, core.y, width, core.height}, colour);
    paint_box(canvas, (Box){box.x + box.width - width, core.y, width, core.height}, colour);
}
