/* The three cards between waves. A player takes one by staying on it, or by clicking it. */
#include "game/arcade/arcade.h"

/* Until they have been dealt, the last clicks of the fight cannot take one by mistake. */
enum { DEALING_TICKS = TICKS_PER_SECOND, STAYING_TICKS = 40 };

/* Up to `wanted` different upgrades that can still rise. Returns how many. */
static int draw_upgrades(Game *game, uint8_t *drawn, int wanted)
{
    uint8_t open[UPGRADE_COUNT];
    int left = 0;
    for (int upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        if (game->scene.status.ranks[upgrade] < TOP_RANK) {
            open[left++] = (uint8_t)upgrade;
        }
    }
    int count = 0;
    for (; count < wanted && left > 0; count++) {
        const int place = random_below(&game->offers, left);
        drawn[count] = open[place];
        open[place] = open[--left];
    }
    return count;
}

/* Past the last wave, the build is complete. */
static bool earns_upgrade(const Rules *rules, int32_t cleared_wave)
{
    return rules->upgrades.enabled && cleared_wave <= rules->campaign.wave_count;
}

void choice_make_up_for(Game *game, int32_t waves)
{
    uint8_t upgrade = 0;
    for (int32_t wave = 1;
         wave <= waves && earns_upgrade(game->rules, wave) && draw_upgrades(game, &upgrade, 1) == 1;
         wave++) {
        game->scene.status.ranks[upgrade]++;
    }
}

void choice_offer(const Turn *turn)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    status->is_choosing = earns_upgrade(game->rules, status->wave - 1) &&
                          draw_upgrades(game, status->offers, OFFERS) == OFFERS;
    game->arcade.has_moved = false;
    game->arcade.card = NO_CARD;
    if (status->is_choosing) {
        announce(turn, EVENT_OFFER, game->scene.player.position);
    }
}

static void take(const Turn *turn, int card)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    status->ranks[status->offers[card]]++;
    status->is_choosing = false;
    status->period_age = 0;
    status->progress = 0;
    status->grace_ticks = ticks_of(game->rules->upgrades.grace_s);
    events_add(turn->events, (Event){.kind = EVENT_UPGRADE,
                                     .position = game->scene.player.position,
                                     .subject = status->offers[card]});
}

void choice_force(const Turn *turn)
{
    const Game *game = turn->game;
    const float share = game->scene.player.position.x / (float)game->rules->arena.width;
    take(turn, (int)clamp(share * OFFERS, 0, OFFERS - 1));
}

void choice_advance(const Turn *turn, const Input *input)
{
    Game *game = turn->game;
    Status *status = &game->scene.status;
    ArcadeState *state = &game->arcade;
    const Player *player = &game->scene.player;
    if (status->period_age < DEALING_TICKS) {
        return;
    }
    const bool is_press = input->trigger == TRIGGER_PRESSED;
    const int card = card_at(game->rules, player->position);
    const int pressed = input->aimed ? card_at(game->rules, input->aim) : card;
    const bool is_still = vector_is_within(player->position, player->previous, 1);
    state->has_moved |= !is_still;
    const bool stays = card != NO_CARD && card == state->card && state->has_moved;
    status->progress =
        stays ? fminf(1, status->progress + (is_still ? 1 : 0.25F) / STAYING_TICKS) : 0;
    state->card = card;
    if (is_press && pressed != NO_CARD) {
        take(turn, pressed);
    } else if (status->progress >= 1) {
        take(turn, card);
    } else if (status->period_age >= ticks_of(game->rules->upgrades.choice_s)) {
        choice_force(turn);
    }
}
