/* What harms enemies besides shots: explosions, lightning, blades, the pulse and mines. */
#include "game/arcade/arcade.h"

#define ARC_REACH 95.0F
#define ARC_POWER 1.0F
#define BLADE_REACH 13.0F
#define BLADE_POWER 0.22F /* in each tick that it touches */

enum {
    BLAST_WAIT_TICKS = 5,
    ARC_TICKS = 24,
    BLADE_SPIN = 4,
    MINE_LIFE_TICKS = 9 * TICKS_PER_SECOND
};

void blast_add(Game *game, Vector position, float radius, float power)
{
    ArcadeState *state = &game->arcade;
    if (state->blast_count < MAX_BLASTS) {
        state->blasts[state->blast_count++] = (Blast){position, radius, power, BLAST_WAIT_TICKS};
    }
}

static void wound_all_near(const Turn *turn, Vector centre, float radius, float power, Cause cause)
{
    Nearby search = enemies_near(turn->game, centre, radius);
    for (Enemy *enemy = NULL; (enemy = nearby_next(&search)) != NULL;) {
        if (vector_is_within(enemy->position, centre, radius + enemy->size / 2) &&
            can_be_hit(turn->game, enemy)) {
            enemy_wound(turn, enemy, power, vector_toward(centre, enemy->position), cause);
        }
    }
}

void blast_now(const Turn *turn, Event event, float power, Cause cause)
{
    events_add(turn->events, event);
    wound_all_near(turn, event.position, event.size, power, cause);
}

static void blasts_advance(const Turn *turn)
{
    ArcadeState *state = &turn->game->arcade;
    int kept = 0;
    /* Each may add more to the end of the list. */
    for (int i = 0; i < state->blast_count; i++) {
        Blast blast = state->blasts[i];
        if (--blast.ticks_left > 0) {
            state->blasts[kept++] = blast;
        } else {
            blast_now(turn,
                      (Event){.kind = EVENT_BURST,
                              .position = blast.position,
                              .size = (uint16_t)blast.radius},
                      blast.power, CAUSE_POWER);
        }
    }
    state->blast_count = kept;
}

/* The nearest that is neither of the two. NULL if none is in reach. */
static Enemy *next_for_arc(const Game *game, const Enemy *from, const Enemy *before)
{
    Enemy *nearest = NULL;
    float least = ARC_REACH * ARC_REACH;
    Nearby search = enemies_near(game, from->position, ARC_REACH);
    for (Enemy *enemy = NULL; (enemy = nearby_next(&search)) != NULL;) {
        const Vector gap = vector_subtract(enemy->position, from->position);
        if (vector_dot(gap, gap) < least && enemy != from && enemy != before &&
            can_be_hit(game, enemy)) {
            least = vector_dot(gap, gap);
            nearest = enemy;
        }
    }
    return nearest;
}

void arc_leap(const Turn *turn, const Enemy *from)
{
    Game *game = turn->game;
    const int rank = game->scene.status.ranks[UPGRADE_ARC];
    if (rank == 0 || game->tick < game->arcade.next_arc_tick) {
        return;
    }
    const Enemy *before = NULL;
    Enemy *to = NULL;
    for (int leap = 0; leap < 1 + 2 * rank && (to = next_for_arc(game, from, before)) != NULL;
         leap++) {
        const Vector direction = vector_toward(from->position, to->position);
        const float length = vector_length(vector_subtract(to->position, from->position));
        events_add(turn->events, (Event){.kind = EVENT_ARC,
                                         .position = from->position,
                                         .direction = direction,
                                         .size = (uint16_t)length});
        enemy_wound(turn, to, ARC_POWER, direction, CAUSE_POWER);
        game->arcade.next_arc_tick = game->tick + ARC_TICKS;
        before = from;
        from = to;
    }
}

/* It waits until something is well inside its reach. */
static void pulse(const Turn *turn, int rank)
{
    Game *game = turn->game;
    const Vector player = game->scene.player.position;
    const float radius = 90 + 15 * (float)rank;
    Nearby search = enemies_near(game, player, radius);
    const Enemy *enemy = NULL;
    while ((enemy = nearby_next(&search)) != NULL &&
           !vector_is_within(enemy->position, player, 0.6F * radius)) {
    }
    if (enemy != NULL) {
        game->arcade.next_pulse_tick = game->tick + ticks_of(6.0 - rank);
        blast_now(turn, (Event){.kind = EVENT_PULSE, .position = player, .size = (uint16_t)radius},
                  1.5F + (float)rank / 2, CAUSE_POWER);
    }
}

void powers_advance(const Turn *turn)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    const Vector player = game->scene.player.position;
    const int mines = status->ranks[UPGRADE_MINES];
    status->spin = (uint8_t)(status->spin + BLADE_SPIN);
    blasts_advance(turn);
    if (game->scene.enemy_count == 0) {
        return;
    }
    for (int blade = 0; blade < blade_count(status); blade++) {
        wound_all_near(turn, vector_add(player, blade_offset(status, blade)), BLADE_REACH,
                       BLADE_POWER, CAUSE_POWER);
    }
    if (status->ranks[UPGRADE_PULSE] > 0 && game->tick >= game->arcade.next_pulse_tick) {
        pulse(turn, status->ranks[UPGRADE_PULSE]);
    }
    if (mines > 0 && game->tick >= game->arcade.next_mine_tick) {
        game->arcade.next_mine_tick = game->tick + ticks_of(5.2 / (1 + mines));
        shot_add(game, (Projectile){.position = player,
                                    .direction = VECTOR_UP,
                                    .kind = PROJECTILE_MINE,
                                    .power = 3,
                                    .ticks_left = MINE_LIFE_TICKS});
    }
}
