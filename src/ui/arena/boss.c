/* A boss wears its plates as a ring that turns, and grows thorns with each phase. It is large and
 * under constant fire, so it does not flash. */
#include "ui/arena/arcade.h"
#include "ui/arena/enemy_shapes.h"
#include "ui/kit/theme.h"

enum { MOST_PLATES_DRAWN = 24, THORNS_A_PHASE = 6 };

/* Rings and rays close on the place where it will be. */
static void paint_arrival(const Canvas *arena, Pose pose, float progress, Colour colour)
{
    enum { RINGS = 3, RAYS = 18 };
    for (int ring = 0; ring < RINGS; ring++) {
        const float closed = fmodf(progress + (float)ring / RINGS, 1);
        paint_ring(arena, pose.centre, pose.size * (1.3F + 3.5F * (1 - closed)), 2,
                   colour_faded(colour, 0.8F * closed));
    }
    for (int ray = 0; ray < RAYS; ray++) {
        const Vector heading = vector_turned(VECTOR_UP, FULL_TURN * (float)ray / RAYS + progress);
        const float near = pose.size * (1.4F + (ray % 2 == 0 ? 4.0F : 7.0F) * (1 - progress));
        paint_hairline(arena, vector_along(pose.centre, heading, near),
                       vector_along(pose.centre, heading, 1.35F * near), 2,
                       colour_faded(colour, progress));
    }
}

static void paint_ring_of(const Canvas *arena, const Vector outline[4], Pose pose, int count,
                          int of, Colour colour)
{
    for (int i = 0; i < count; i++) {
        paint_polygon(arena, outline, 4,
                      (Pose){pose.centre,
                             vector_turned(pose.facing, FULL_TURN * (float)i / (float)of),
                             pose.size},
                      0.6F, colour);
    }
}

void boss_draw(const Sight *sight, const Enemy *boss, Pose pose)
{
    const Canvas *arena = &sight->canvas;
    const EnemyKind *kind = kind_in(sight, boss);
    const Colour colour = colour_of_shape(kind->shape);
    if (boss->act == ACT_ARRIVING) {
        const float progress =
            clamp(1 - ((float)boss->act_ticks - sight->blend) / ARRIVAL_TICKS, 0, 1);
        paint_arrival(arena, pose, progress, colour);
        pose.size *= 0.05F + 0.95F * progress * progress;
    }
    const float ticks =
        sight->style.reduced_motion ? 0 : (float)(sight->frame->tick % 36000) + sight->blend;
    const Vector spin = vector_turned(VECTOR_UP, FULL_TURN * ticks / 600);
    const int thorns = THORNS_A_PHASE * boss->phase;
    const Vector thorn[] = {{1.72F, 0}, {1.42F, 0.09F}, {1.47F, 0}, {1.42F, -0.09F}};
    paint_ring_of(arena, thorn, (Pose){pose.centre, {-spin.x, spin.y}, pose.size}, thorns, thorns,
                  COLOUR_DEATH);
    const int plates = int_min((int)kind->plates, MOST_PLATES_DRAWN);
    const Shots shots = shots_to_kill(boss, 1);
    const float half = fminf(2.9F / (float)plates, 0.3F);
    const Vector plate[] = {
        {1.24F, -half}, {1.36F, -1.1F * half}, {1.36F, 1.1F * half}, {1.24F, half}};
    paint_ring(arena, pose.centre, 1.3F * pose.size, 1.5F, colour_faded(colour, 0.45F));
    paint_ring_of(arena, plate, (Pose){pose.centre, spin, pose.size},
                  (plates * shots.left + shots.in_all - 1) / shots.in_all, plates, colour);
    pose.size *= 0.92F;
    paint_shaped_enemy(arena, kind->shape, pose,
                       boss->phase == BOSS_PHASES - 1 ? COLOUR_DEATH : colour);
}
