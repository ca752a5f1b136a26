#include "ui/arena/sprites.h"

#include "common/names.h"
#include "ui/kit/sprite.h"
#include "ui/kit/theme.h"

void paint_player(const Canvas *canvas, Pose pose, Vector thrust, Colour colour)
{
    static const Vector hull[] = {{1.3F, 0}, {-0.95F, 1}, {-0.45F, 0}, {-0.95F, -1}};
    static const Vector cockpit[] = {{0.75F, 0}, {-0.2F, 0.3F}, {-0.05F, 0}, {-0.2F, -0.3F}};
    for (int puff = 3; puff >= 1 && vector_dot(thrust, thrust) > 0; puff--) {
        paint_disc(canvas, vector_along(pose.centre, thrust, -2.0F * (float)puff),
                   pose.size * (0.7F - 0.15F * (float)puff),
                   colour_faded(colour, 0.4F / (float)puff));
    }
    paint_disc(canvas, pose.centre, pose.size * 1.6F, colour_faded(colour, 0.12F));
    paint_polygon(canvas, hull, COUNT_OF(hull), pose, 0.8F, colour);
    paint_polygon(canvas, cockpit, COUNT_OF(cockpit), pose, 0.3F, COLOUR_WELL);
}

void paint_enemy(const Canvas *canvas, Pose pose, Colour colour)
{
    static const Vector body[] = {
        {0.55F, 0.25F},  {1.15F, 0.32F},  {0.55F, 0.92F},   {-0.1F, 0.85F},  {-0.62F, 1.0F},
        {-0.68F, 0.45F}, {-1.15F, 0},     {-0.68F, -0.45F}, {-0.62F, -1.0F}, {-0.1F, -0.85F},
        {0.55F, -0.92F}, {1.15F, -0.32F}, {0.55F, -0.25F}};
    /* The dark rim tells one from the next in a crowd. */
    paint_polygon(canvas, body, COUNT_OF(body), pose, pose.size * 0.12F, COLOUR_PAGE);
    paint_polygon(canvas, body, COUNT_OF(body), pose, pose.size * 0.02F, colour);
    paint_disc(canvas, pose_place(pose, (Vector){-0.08F, 0}), pose.size * 0.46F, COLOUR_PAGE);
    paint_disc(canvas, pose_place(pose, (Vector){0.06F, 0}), pose.size * 0.22F, COLOUR_INK);
}

void paint_projectile(const Canvas *canvas, Pose pose, float width)
{
    const float straight = fmaxf(0, pose.size - width / 2);
    const Vector nose = vector_along(pose.centre, pose.facing, straight);
    const Vector tail = vector_along(pose.centre, pose.facing, -straight);
    paint_line(canvas, tail, vector_along(tail, pose.facing, -14), width * 0.5F,
               colour_faded(COLOUR_SHOT, 0.3F));
    paint_line(canvas, tail, nose, width, COLOUR_SHOT);
}

Canvas crosshair_sprite(void)
{
    const Canvas sprite = sprite_create(16, 1);
    const Vector centre = {0.5F, 0.5F};
    for (int pass = 0; pass < 2 && sprite.pixels != NULL; pass++) {
        const Colour colour = pass == 0 ? COLOUR_PAGE : COLOUR_INK;
        const float width = pass == 0 ? 4.5F : 2;
        paint_ring(&sprite, centre, 9, width, colour);
        paint_disc(&sprite, centre, width / 2 + 0.5F, colour);
        Vector arm = VECTOR_UP;
        for (int i = 0; i < 4; i++, arm = vector_across(arm)) {
            paint_line(&sprite, vector_along(centre, arm, 7), vector_along(centre, arm, 13), width,
                       colour);
        }
    }
    return sprite;
}

Canvas icon_sprite(int side)
{
    const Canvas sprite = sprite_create(32, (float)side / 64);
    if (sprite.pixels != NULL) {
        paint_rounded(&sprite, (Box){-32, -32, 64, 64}, 12, COLOUR_CARD);
        paint_player(&sprite, (Pose){{0, 2}, VECTOR_UP, 18}, (Vector){0}, COLOUR_PLAYER);
    }
    return sprite;
}
