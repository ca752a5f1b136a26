/* How enemies are made, and where they come in. */
#include "game/arcade/arcade.h"

#include <stddef.h>

#define SAFE_ENTRANCE 170.0F /* nothing comes in nearer than this to the player */
#define RANK_SPACING 44.0F
#define SIDES_FROM 1.1 /* the complexity from which one alone may come from a side */

typedef enum Formation {
    FORMATION_LINE,
    FORMATION_WEDGE,
    FORMATION_PINCER,
    FORMATION_RING,
    FORMATION_COUNT
} Formation;

typedef enum Edge { EDGE_TOP, EDGE_LEFT, EDGE_RIGHT, EDGE_BOTTOM, EDGE_COUNT } Edge;

/* The complexity at which each comes into use. */
static const double formation_from[FORMATION_COUNT] = {0.35, 0.75, 1.15, 1.5};

Enemy *enemy_enter(const ArcadeTick *turn, int kind, Vector position)
{
    Game *game = turn->game;
    const EnemyKind *model = &game->rules->campaign.kinds[kind];
    const fs_axes *axes = turn->axes;
    const double dither = (double)random_unit(&game->spawns);
    if (game->scene.enemy_count >= MAX_ARCADE_ENEMIES) {
        return NULL;
    }
    const double shots = model->health * axes->enemy_hp / fmax(axes->player_damage, 0.01);
    const double health = fmin(fmax(SLIVER_OF_HEALTH, shots - dither), 1e6);
    Enemy *enemy = &game->scene.enemies[game->scene.enemy_count++];
    *enemy = (Enemy){.position = position,
                     .previous = position,
                     .size = (float)model->size,
                     .health = health,
                     .full_health = (float)health,
                     .id = ++game->enemies_born,
                     .born_tick = game->tick,
                     .kind = (uint8_t)kind,
                     .health_is_in_shots = true,
                     .act_ticks = ticks_of(model->rest_s * (0.3 + dither / 2)),
                     .speed = (float)(axes->enemy_speed * model->speed),
                     .born = {.speed = (float)axes->enemy_speed,
                              .harm = (float)(axes->enemy_damage * model->harm),
                              .complexity = (float)axes->complexity,
                              .multiplier = (float)turn->multiplier}};
    return enemy;
}

/* `along` is a share of the edge, and `behind` is how far outside the arena. */
static Vector at_edge(const Rules *rules, Edge edge, float along, float behind)
{
    const float width = (float)rules->arena.width;
    const float height = (float)rules->arena.height;
    if (edge == EDGE_TOP || edge == EDGE_BOTTOM) {
        return (Vector){width * along, edge == EDGE_TOP ? -behind : height + behind};
    }
    return (Vector){edge == EDGE_LEFT ? -behind : width + behind, height * along};
}

/* One that would come in on top of the player comes from the opposite side instead. */
static void enter_from(const ArcadeTick *turn, int kind, Edge edge, float along, float behind)
{
    const Rules *rules = turn->game->rules;
    const float outside = behind + (float)rules->campaign.kinds[kind].size / 2;
    const Vector player = turn->game->scene.player.position;
    Vector position = at_edge(rules, edge, clamp(along, 0.03F, 0.97F), outside);
    if (vector_length(vector_subtract(position, player)) < SAFE_ENTRANCE + behind) {
        position = (Vector){(float)rules->arena.width - position.x,
                            (float)rules->arena.height - position.y};
    }
    enemy_enter(turn, kind, position);
}

static void enter_in_formation(const ArcadeTick *turn, int kind, Formation formation, int count,
                               float along)
{
    const float spacing = RANK_SPACING / (float)turn->game->rules->arena.width;
    for (int i = 0; i < count; i++) {
        const float place = (float)i - (float)(count - 1) / 2;
        const int pair = i / 2;
        if (formation == FORMATION_PINCER) {
            enter_from(turn, kind, i % 2 == 0 ? EDGE_LEFT : EDGE_RIGHT, 0.15F + along * 0.4F,
                       RANK_SPACING * (float)pair);
        } else if (formation == FORMATION_RING) {
            enter_from(turn, kind, (Edge)(i % EDGE_COUNT), i < EDGE_COUNT ? along : 1 - along,
                       RANK_SPACING * (float)i / 2);
        } else {
            enter_from(turn, kind, EDGE_TOP, 0.2F + 0.6F * along + spacing * place,
                       formation == FORMATION_WEDGE ? RANK_SPACING * fabsf(place) : 0);
        }
    }
}

double enemies_arrive(const ArcadeTick *turn, int kind, double formation_share)
{
    Game *game = turn->game;
    const EnemyKind *model = &game->rules->campaign.kinds[kind];
    const double complexity = turn->axes->complexity;
    const float along = random_unit(&game->spawns);
    const double chance = (double)random_unit(&game->spawns);
    const uint64_t choice = random_bits(&game->spawns);
    if (is_boss(model)) {
        enemy_enter(turn, kind, at_edge(game->rules, EDGE_TOP, 0.5F, (float)model->size / 2));
        return 1;
    }
    uint64_t known = 0;
    while (known < FORMATION_COUNT && complexity >= formation_from[known]) {
        known++;
    }
    /* Only weak enemies fly in formation. */
    if (known == 0 || model->cost > 1 || chance >= formation_share * fmin(complexity, 1.5)) {
        enter_from(turn, kind,
                   complexity >= SIDES_FROM && choice % 4 < 3 ? (Edge)(choice % 4) : EDGE_TOP,
                   along, 0);
        return model->cost;
    }
    const int count = (int)fmin(2.3 + 1.4 * complexity, 12);
    enter_in_formation(turn, kind, (Formation)(choice % known), count, along);
    return model->cost * count;
}
