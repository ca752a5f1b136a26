#include "ui/arena/sight.h"

#include "ui/arena/enemy_shapes.h"
#include "ui/arena/sprites.h"
#include "ui/kit/sprite.h"
#include "ui/kit/theme.h"

#define PIP_SPACING 6.0F

enum { MOST_PIPS = 8 };

static void stamp_enemy(const Canvas *arena, ArenaArt *art, int kind, Shape shape, Pose pose)
{
    const int column = nearest_pixel(pose.facing.x * BEARING_STEPS);
    const int row = nearest_pixel(pose.facing.y * BEARING_STEPS);
    Canvas *sprite = &art->enemies[kind][row + BEARING_STEPS][column + BEARING_STEPS];
    if (sprite->pixels == NULL) {
        *sprite = sprite_create(pose.size * ENEMY_REACH, arena->scale);
        if (sprite->pixels == NULL) {
            return;
        }
        const Vector facing = vector_toward((Vector){0}, (Vector){(float)column, (float)row});
        paint_shaped_enemy(sprite, shape, (Pose){.facing = facing, .size = pose.size},
                           colour_of_shape(shape));
    }
    paint_sprite(arena, sprite, pose.centre);
}

void paint_figure(const Sight *sight, const Enemy *enemy, Shape shape, Pose pose)
{
    bool is_hit = false;
    for (int i = 0; i < sight->flashes.enemy_count; i++) {
        is_hit |= sight->flashes.enemy_ids[i] == (uint16_t)enemy->id;
    }
    if (is_hit) {
        paint_shaped_enemy(&sight->canvas, shape, pose, COLOUR_INK);
    } else {
        stamp_enemy(&sight->canvas, sight->art, enemy->kind, shape, pose);
    }
}

void paint_pips(const Sight *sight, const Enemy *enemy, Pose pose)
{
    const Canvas *arena = &sight->canvas;
    const Shots shots = shots_to_kill(enemy, (float)sight->frame->signals->axes.player_damage);
    const float top = pose.centre.y - pose.size - 9;
    if (sight->style.hides_level || shots.in_all > MOST_PIPS) {
        const Box bar = {pose.centre.x - 20, top, 40, 4};
        paint_box(arena, bar, COLOUR_RULE);
        paint_box(arena, (Box){bar.x, top, bar.width * (float)shots.left / (float)shots.in_all, 4},
                  COLOUR_INK);
        return;
    }
    const float left = pose.centre.x - (float)shots.in_all * PIP_SPACING / 2 + 1;
    for (int pip = 0; pip < shots.in_all; pip++) {
        paint_box(arena, (Box){left + (float)pip * PIP_SPACING, top, 4, 4},
                  pip < shots.left ? COLOUR_INK : COLOUR_RULE);
    }
}
