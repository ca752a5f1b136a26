/* Bombs for a player who stands still, or goes round and round. Without them, an adaptive game
 * would ease until one of those was enough to win.
 *
 * The game keeps guessing where the player is: where they were one lap ago, for every length of
 * lap, and where a steady curve would have led them. A guess that stays right is a rut. */
#include "game/arcade/arcade.h"

#include <string.h>

#define RUT_WIDTH 36.0F
#define RUT_BOMB_HARM 20.0
#define BOMBS_APART_S 1.5

enum {
    LOOK_TICKS = 30,
    POINTS_A_SECOND = 10,
    FUSE_POINTS = BOMB_FUSE_TICKS * POINTS_A_SECOND / TICKS_PER_SECOND
};

/* A short swerve, such as a dash, costs a guess the time that it takes, and no more. */
static int32_t record_after(int32_t record, bool is_right, int32_t most)
{
    const int32_t next = is_right ? record + 1 : record - 1;
    return next < 0 ? 0 : (next > most ? most : next);
}

static Vector point_at(const Trail *trail, int age)
{
    return (Vector){trail->x[age], trail->y[age]};
}

/* Where the player will be a fuse after that age, if they keep their speed and their rate of turn.
 */
static Vector steady_guess(const Trail *trail, int age)
{
    const Vector last = vector_subtract(point_at(trail, age), point_at(trail, age + FUSE_POINTS));
    const Vector before =
        vector_toward(point_at(trail, age + 2 * FUSE_POINTS), point_at(trail, age + FUSE_POINTS));
    const Vector heading = vector_toward((Vector){0}, last);
    return vector_along(vector_along(point_at(trail, age), last, vector_dot(heading, before)),
                        vector_across(last), vector_dot(heading, vector_across(before)));
}

static void extend(Trail *trail, Vector point, int32_t most)
{
    memmove(trail->x + 1, trail->x, sizeof trail->x - sizeof trail->x[0]);
    memmove(trail->y + 1, trail->y, sizeof trail->y - sizeof trail->y[0]);
    trail->x[0] = point.x;
    trail->y[0] = point.y;
    trail->count += trail->count < TRAIL_POINTS;
    for (int lap = 0; lap < trail->count; lap++) {
        trail->lap_records[lap] =
            record_after(trail->lap_records[lap],
                         vector_is_within(point_at(trail, lap), point, RUT_WIDTH), most);
    }
    trail->steady_record =
        record_after(trail->steady_record,
                     vector_is_within(steady_guess(trail, FUSE_POINTS), point, RUT_WIDTH), most);
}

/* Where the player will be in a fuse's time, by a guess with that good a record. False if there is
 * none. */
static bool foresee(const Trail *trail, int32_t record, Vector *place)
{
    *place = steady_guess(trail, 0);
    float least = INFINITY;
    for (int lap = FUSE_POINTS; lap < trail->count; lap++) {
        if (trail->lap_records[lap] >= record &&
            vector_is_within(point_at(trail, lap), point_at(trail, 0), least)) {
            least = vector_length(vector_subtract(point_at(trail, lap), point_at(trail, 0)));
            *place = point_at(trail, lap - FUSE_POINTS);
        }
    }
    return least < INFINITY || trail->steady_record >= record;
}

/* The bomb falls where the player will be when it bursts, if they go on as they are. */
void ruts_punish(const Turn *turn)
{
    Game *game = turn->game;
    if (game->tick % (TICKS_PER_SECOND / POINTS_A_SECOND) != 0) {
        return;
    }
    Trail *trail = &game->arcade.trail;
    const Status *status = &game->scene.status;
    const bool counts = status->period == PERIOD_FIGHT && status->wave > 1;
    const int32_t record =
        (int32_t)fmax(2, game->rules->waves.still_s * POINTS_A_SECOND - FUSE_POINTS);
    extend(trail, game->scene.player.position, counts ? record + record / 3 : record / 3);
    Vector ahead = {0};
    if (game->tick >= trail->next_bomb_tick && game->tick % LOOK_TICKS == 0 &&
        foresee(trail, record, &ahead)) {
        ahead = inside_arena(game->rules, ahead, 0);
        trail->next_bomb_tick = game->tick + ticks_of(BOMBS_APART_S);
        bomb_add(game, ahead, (float)(RUT_BOMB_HARM * turn->axes->enemy_damage), game->tick);
        announce(turn, EVENT_CAMPED, ahead);
    }
}
