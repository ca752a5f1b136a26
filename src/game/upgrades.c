#include "game/upgrades.h"

const UpgradeInfo *upgrade_info(Upgrade upgrade)
{
    static const UpgradeInfo all[UPGRADE_COUNT] = {
        [UPGRADE_RAPID] = {"rapid", FAMILY_GUN, "Your gun fires faster."},
        [UPGRADE_FORK] = {"fork", FAMILY_GUN, "Two more shots fan out from each."},
        [UPGRADE_TAIL] = {"tail gun", FAMILY_GUN, "You fire behind you too."},
        [UPGRADE_HEAVY] = {"heavy", FAMILY_GUN, "Shots are wider, and hit harder."},
        [UPGRADE_PIERCE] = {"pierce", FAMILY_GUN, "Shots go on through what they hit."},
        [UPGRADE_SEEKER] = {"seeker", FAMILY_GUN, "Shots bend toward enemies."},
        [UPGRADE_BOUNCE] = {"bounce", FAMILY_GUN, "Shots fly on, harder off a wall."},
        [UPGRADE_VOLATILE] = {"volatile", FAMILY_CHAIN, "Some kills explode, and set off more."},
        [UPGRADE_ARC] = {"arc", FAMILY_CHAIN, "Lightning leaps on from a hit."},
        [UPGRADE_SHRAPNEL] = {"shrapnel", FAMILY_CHAIN, "What you shoot bursts into shards."},
        [UPGRADE_MINES] = {"mines", FAMILY_CHAIN, "You leave mines behind you."},
        [UPGRADE_BLADES] = {"blades", FAMILY_CLOSE, "Blades circle you."},
        [UPGRADE_PULSE] = {"pulse", FAMILY_CLOSE, "A shock wave strikes all that come near."},
        [UPGRADE_FROST] = {"frost", FAMILY_CLOSE, "Enemies slow down near you."},
        [UPGRADE_RAM] = {"ram", FAMILY_CLOSE, "Your dash explodes at both ends."},
        [UPGRADE_THRUSTERS] = {"thrusters", FAMILY_SHIP, "Fly faster. Dash more, and safer."},
        [UPGRADE_SHIELD] = {"shield", FAMILY_SHIP, "Stops one hit, and then recharges."},
        [UPGRADE_SALVAGE] = {"salvage", FAMILY_SHIP, "More power-ups, and pickups come to you."},
    };
    return &all[upgrade];
}

const char *family_name(Family family)
{
    static const char *const names[FAMILY_COUNT] = {"gun", "chain", "close", "ship"};
    return names[family];
}

Vector card_size(const Rules *rules)
{
    return (Vector){(float)rules->arena.width * 0.25F, (float)rules->arena.height * 0.42F};
}

Vector card_centre(const Rules *rules, int card)
{
    return (Vector){(float)rules->arena.width * (0.5F + 0.29F * (float)(card - 1)),
                    (float)rules->arena.height * 0.46F};
}

int card_at(const Rules *rules, Vector point)
{
    const Vector size = card_size(rules);
    for (int card = 0; card < OFFERS; card++) {
        const Vector gap = vector_subtract(point, card_centre(rules, card));
        if (fabsf(gap.x) < size.x / 2 && fabsf(gap.y) < size.y / 2) {
            return card;
        }
    }
    return NO_CARD;
}
