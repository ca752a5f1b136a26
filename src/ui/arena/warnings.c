/* What lies on the arcade's floor: warnings of attacks, and pickups. */
#include "ui/arena/arcade.h"

#include "ui/arena/enemy_shapes.h"
#include "ui/kit/theme.h"

#define FAN_WARNING 120.0F
#define DOT_PITCH 16.0F

enum { FADING_TICKS = 2 * TICKS_PER_SECOND };

static void paint_pickup(const Canvas *canvas, Vector centre, Weapon gift, float opacity)
{
    const Colour colour =
        colour_faded(gift == WEAPON_PLAIN ? colour_of_state(FS_STATE_FLOW) : COLOUR_SHOT, opacity);
    const Colour mark = colour_faded(COLOUR_PAGE, opacity);
    if (gift == WEAPON_PLAIN) {
        paint_rounded(canvas, (Box){centre.x - 11, centre.y - 11, 22, 22}, 5, colour);
        paint_box(canvas, (Box){centre.x - 7, centre.y - 2.5F, 14, 5}, mark);
        paint_box(canvas, (Box){centre.x - 2.5F, centre.y - 7, 5, 14}, mark);
        return;
    }
    paint_disc(canvas, centre, 12, colour);
    if (gift == WEAPON_SPREAD) {
        for (int i = -1; i <= 1; i++) {
            paint_line(canvas, vector_add(centre, (Vector){(float)i, 6}),
                       vector_add(centre, (Vector){6 * (float)i, i == 0 ? -7 : -4}), 2.5F, mark);
        }
    } else if (gift == WEAPON_HEAVY) {
        paint_line(canvas, vector_add(centre, (Vector){0, 3.5F}),
                   vector_add(centre, (Vector){0, -3.5F}), 9, mark);
    } else {
        paint_ring(canvas, centre, 6.5F, 2.5F, mark);
        paint_disc(canvas, centre, 2.2F, mark);
    }
}

static void paint_dotted(const Canvas *arena, Vector from, Vector heading, float length,
                         float radius, Colour colour)
{
    for (int dot = 1; (float)dot * DOT_PITCH <= length; dot++) {
        paint_disc(arena, vector_along(from, heading, (float)dot * DOT_PITCH), radius, colour);
    }
}

/* A ring closes on the enemy as the attack nears, and dots show where it will go. */
static void paint_warning(const Canvas *arena, const EnemyKind *kind, const Enemy *enemy,
                          float blend)
{
    const float left =
        clamp(((float)enemy->act_ticks - blend) / (float)(kind->signal_s * TICKS_PER_SECOND), 0, 1);
    const Colour colour = colour_faded(COLOUR_INK, 0.9F - 0.55F * left);
    const float half = enemy->size / 2;
    paint_ring(arena, enemy->position, half + 6 + 26 * left, 2.5F, colour);
    if (enemy->attack == ATTACK_DASH) {
        for (int side = -1; side <= 1; side += 2) {
            paint_dotted(
                arena, vector_along(enemy->position, vector_across(enemy->aim), half * (float)side),
                enemy->aim, DASH_SPEED * (float)DASH_SECONDS, 2.5F, colour);
        }
    } else if (enemy->attack == ATTACK_FAN) {
        paint_dotted(arena, vector_along(enemy->position, enemy->aim, half), enemy->aim,
                     FAN_WARNING, 2, colour);
    } else if (enemy->attack == ATTACK_RING || enemy->attack == ATTACK_SPIRAL) {
        for (int ray = 0; ray < 8; ray++) {
            const Vector heading = vector_turned(enemy->aim, 0.7853982F * (float)ray);
            paint_dotted(arena, vector_along(enemy->position, heading, half), heading,
                         3 * DOT_PITCH, 2, colour);
        }
    }
}

static void paint_bomb_mark(const Canvas *arena, const Hazard *bomb, float blend)
{
    const float burnt =
        1 - clamp(((float)bomb->fuse_ticks - blend) / (float)bomb->fuse_length, 0, 1);
    paint_ring(arena, bomb->position, bomb->radius, 3, COLOUR_DEATH);
    paint_ring(arena, bomb->position, bomb->radius * burnt, 7, colour_faded(COLOUR_DEATH, 0.45F));
    paint_cross(arena, bomb->position, 6, 2.5F, COLOUR_DEATH);
}

void warnings_draw(const Sight *sight)
{
    const Canvas *arena = &sight->canvas;
    const Scene *scene = sight->frame->scene;
    const float moving = scene->status.stop_ticks > 0 ? 1 : sight->blend;
    for (int i = 0; i < scene->hazard_count; i++) {
        if (scene->hazards[i].fuse_length > 0) {
            paint_bomb_mark(arena, &scene->hazards[i], moving);
        }
    }
    for (const Enemy *enemy = scene->enemies; enemy < scene->enemies + scene->enemy_count;
         enemy++) {
        const EnemyKind *kind = kind_in(sight, enemy);
        if (enemy->act == ACT_SIGNALLING) {
            paint_warning(arena, kind, enemy, moving);
        }
        for (int ghost = 3; ghost >= 1 && enemy->act == ACT_DASHING; ghost--) {
            paint_disc(arena, vector_along(enemy->position, enemy->aim, -14 * (float)ghost),
                       enemy->size * (0.48F - 0.08F * (float)ghost),
                       colour_faded(colour_of_shape(kind->shape), 0.4F / (float)ghost));
        }
    }
    for (int i = 0; i < scene->pickup_count; i++) {
        const Pickup *pickup = &scene->pickups[i];
        const float opacity = 0.25F + 0.75F * fminf(1, (float)pickup->ticks_left / FADING_TICKS);
        paint_ring(arena, pickup->position, 18, 1.5F, colour_faded(COLOUR_INK, 0.35F * opacity));
        paint_pickup(arena, pickup->position, pickup->gift, opacity);
    }
}
