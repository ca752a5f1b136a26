/* What the player can pick between waves, and where the three cards lie. */
#ifndef FLOWSTATE_GAME_UPGRADES_H
#define FLOWSTATE_GAME_UPGRADES_H

#include "game/rules.h"
#include "game/vector.h"

/* Recordings store these numbers, so a new one goes at the end. */
typedef enum Upgrade {
    UPGRADE_RAPID,
    UPGRADE_FORK,
    UPGRADE_TAIL,
    UPGRADE_HEAVY,
    UPGRADE_PIERCE,
    UPGRADE_SEEKER,
    UPGRADE_BOUNCE,
    UPGRADE_VOLATILE,
    UPGRADE_ARC,
    UPGRADE_SHRAPNEL,
    UPGRADE_MINES,
    UPGRADE_BLADES,
    UPGRADE_PULSE,
    UPGRADE_FROST,
    UPGRADE_RAM,
    UPGRADE_THRUSTERS,
    UPGRADE_SHIELD,
    UPGRADE_SALVAGE,
    UPGRADE_COUNT
} Upgrade;

/* Upgrades of one family work well together. */
typedef enum Family { FAMILY_GUN, FAMILY_CHAIN, FAMILY_CLOSE, FAMILY_SHIP, FAMILY_COUNT } Family;

enum { OFFERS = 3, TOP_RANK = 3, NO_CARD = -1 };

typedef struct UpgradeInfo {
    const char *name;
    Family family;
    const char *effect;
} UpgradeInfo;

const UpgradeInfo *upgrade_info(Upgrade upgrade);
const char *family_name(Family family);

Vector card_size(const Rules *rules);
Vector card_centre(const Rules *rules, int card);

/* NO_CARD if the point is on none. */
int card_at(const Rules *rules, Vector point);

#endif
