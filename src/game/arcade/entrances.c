/* How enemies are made, and where they come in. */
#include "game/arcade/arcade.h"

#include <stddef.h>

#define SAFE_ENTRANCE 170.0F /* nothing comes in nearer than this to the player */
#define RANK_SPACING 44.0F
#define ENDLESS_HASTE 0.06 /* more for each wave past the last, up to twice as much */
#define GOLDEN_ANGLE 2.3999632F
#define SURGE_CROWD 1.05 /* times the usual pack */

/* A swarm that was any larger would flicker as it streamed past. */
enum { LARGEST_SWARM = 160 };

enum { LARGEST_PACK = 32, MIX_EVERY = 9 };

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

static double haste_of(const Game *game)
{
    const int32_t past_last = game->scene.status.wave - game->rules->campaign.wave_count;
    return present_wave(game)->haste * (past_last > 0 ? fmin(1 + ENDLESS_HASTE * past_last, 2) : 1);
}

Enemy *enemy_enter(const Turn *turn, int kind, Vector position)
{
    Game *game = turn->game;
    const EnemyKind *model = &game->rules->campaign.kinds[kind];
    const fs_axes *axes = turn->axes;
    const double dither = (double)random_unit(&game->spawns);
    if (game->scene.enemy_count >= MAX_ARCADE_ENEMIES) {
        return NULL;
    }
    const double shots = model->health * axes->enemy_hp / fmax(axes->player_damage, 0.01);
    const double dithered = comes_in_packs(model) ? shots * (1.25 - dither / 2)
                                                  : shots * present_wave(game)->toughness - dither;
    const double health = fmin(fmax(SLIVER_OF_HEALTH, dithered), 1e6);
    Enemy *enemy = &game->scene.enemies[game->scene.enemy_count++];
    *enemy = (Enemy){
        .position = position,
        .previous = position,
        .size = (float)model->size,
        .health = health,
        .full_health = (float)health,
        .id = ++game->enemies_born,
        .born_tick = game->tick,
        .kind = (uint8_t)kind,
        .health_is_in_shots = true,
        .is_armed = model->attacks[0].count > 0 || is_boss(model),
        .act_ticks = ticks_of(model->rest_s * (0.3 + dither / 2)),
        .speed = (float)(axes->enemy_speed * model->speed * (is_boss(model) ? 1 : haste_of(game))),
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

/* What would come in on top of the player comes from the opposite side instead. */
static Vector entrance(const Game *game, Edge edge, float along, float behind)
{
    const Rules *rules = game->rules;
    const Vector position = at_edge(rules, edge, clamp(along, 0.03F, 0.97F), behind);
    return vector_is_within(position, game->scene.player.position, SAFE_ENTRANCE + behind)
               ? (Vector){(float)rules->arena.width - position.x,
                          (float)rules->arena.height - position.y}
               : position;
}

static void enter_from(const Turn *turn, int kind, Edge edge, float along, float behind)
{
    const float half = (float)turn->game->rules->campaign.kinds[kind].size / 2;
    enemy_enter(turn, kind, entrance(turn->game, edge, along, behind + half));
}

static void enter_in_formation(const Turn *turn, int kind, Formation formation, int count,
                               Edge edge, float along)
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
            enter_from(turn, kind, edge < EDGE_RIGHT ? EDGE_TOP : EDGE_BOTTOM,
                       0.2F + 0.6F * along + spacing * place,
                       formation == FORMATION_WEDGE ? RANK_SPACING * fabsf(place) : 0);
        }
    }
}

/* Those that cross come as an arrowhead, and any others as a disc, set like a sunflower's seeds. */
static Vector place_in_pack(const EnemyKind *kind, int member, Vector heading)
{
    const float size = (float)kind->size;
    if (kind->gait != GAIT_CROSS) {
        return vector_turned((Vector){size * sqrtf((float)member), 0},
                             GOLDEN_ANGLE * (float)member);
    }
    const int rank = (member + 1) / 2;
    const Vector wing = vector_along(vector_scale(heading, -1), vector_across(heading),
                                     member % 2 == 0 ? 0.6F : -0.6F);
    return vector_scale(wing, size * (float)rank);
}

static void enter_as_pack(const Turn *turn, int kind, double crowd, int most, Edge edge,
                          float along)
{
    Game *game = turn->game;
    const EnemyKind *model = &game->rules->campaign.kinds[kind];
    const Wave *wave = present_wave(game);
    const double wanted =
        model->pack * wave->crowd * crowd * (0.35 + 0.65 * turn->axes->complexity);
    const int count = (int)fmin(fmax(2, wanted + (double)random_unit(&game->spawns)), most);
    const Vector centre =
        entrance(game, edge, along, (float)model->size * (0.5F + sqrtf((float)count)));
    const Vector heading = vector_toward(centre, game->scene.player.position);
    uint16_t pack = 1;
    while (pack < MAX_ARCADE_ENEMIES && game->arcade.packs[pack].alive > 0) {
        pack++;
    }
    for (int member = 0; member < count && game->scene.enemy_count < LARGEST_SWARM; member++) {
        const bool is_mixed_in =
            wave->mix != NO_KIND && model->gait != GAIT_CROSS && member % MIX_EVERY == 3;
        Enemy *enemy = enemy_enter(turn, is_mixed_in ? wave->mix : kind,
                                   vector_add(centre, place_in_pack(model, member, heading)));
        if (enemy != NULL) {
            enemy->pack = pack;
            enemy->aim = heading;
            game->arcade.packs[pack] =
                (Pack){.alive = (uint16_t)(game->arcade.packs[pack].alive + 1)};
        }
    }
}

double surge_arrive(const Turn *turn)
{
    /* Round the arena, where the long sides take a third of the way each. */
    static const Edge edges[] = {EDGE_TOP,    EDGE_TOP,    EDGE_RIGHT,
                                 EDGE_BOTTOM, EDGE_BOTTOM, EDGE_LEFT};
    const int kind = present_wave(turn->game)->swarm;
    const int count = (int)fmin(3.5 + 2 * turn->axes->complexity, 8);
    const float start = random_unit(&turn->game->spawns);
    const int share = (int)fmax(2, (double)(LARGEST_SWARM - turn->game->scene.enemy_count) / count);
    for (int i = 0; i < count; i++) {
        const float place = 6 * ((float)i + start) / (float)count;
        const int stretch = (int)clamp(place, 0, 5);
        const float along = place - (float)stretch;
        enter_as_pack(turn, kind, SURGE_CROWD, share, edges[stretch],
                      stretch % 3 == 2 ? along : (along + (float)(stretch % 3)) / 2);
    }
    return count * turn->game->rules->campaign.kinds[kind].cost;
}

static void enter_as_boss(const Turn *turn, int kind)
{
    const Rules *rules = turn->game->rules;
    Enemy *boss = enemy_enter(
        turn, kind, (Vector){(float)rules->arena.width / 2, (float)rules->arena.height * 0.32F});
    if (boss != NULL) {
        boss->act = ACT_ARRIVING;
        boss->act_ticks = ARRIVAL_TICKS;
        boss->aim = (Vector){0, 1};
    }
}

double enemies_arrive(const Turn *turn, int kind, double formation_share)
{
    Game *game = turn->game;
    const EnemyKind *model = &game->rules->campaign.kinds[kind];
    const double complexity = turn->axes->complexity;
    const float along = random_unit(&game->spawns);
    const double chance = (double)random_unit(&game->spawns);
    const uint64_t choice = random_bits(&game->spawns);
    if (is_boss(model)) {
        enter_as_boss(turn, kind);
        return 1;
    }
    const Edge edge = (Edge)((choice >> 32) % EDGE_COUNT);
    if (comes_in_packs(model)) {
        enter_as_pack(turn, kind, 1, LARGEST_PACK, edge, along);
        return model->cost;
    }
    uint64_t known = 0;
    while (known < FORMATION_COUNT && complexity >= formation_from[known]) {
        known++;
    }
    /* Only weak enemies fly in formation. */
    if (known == 0 || model->cost > 1 || chance >= formation_share * fmin(complexity, 1.5)) {
        enter_from(turn, kind, edge, along, 0);
        return model->cost;
    }
    const int count = (int)fmin(2.3 + 1.4 * complexity, 12);
    enter_in_formation(turn, kind, (Formation)(choice % known), count, edge, along);
    return model->cost * count;
}
