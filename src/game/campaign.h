/* The arcade's kinds of enemy and its waves, as read from a waves file. */
#ifndef FLOWSTATE_GAME_CAMPAIGN_H
#define FLOWSTATE_GAME_CAMPAIGN_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_KINDS = 16, MAX_WAVES = 40, MAX_LISTED_ITEMS = 8, NO_KIND = -1 };
enum { BOSS_PHASES = 3, ACT_SETTINGS = 3 };

#define LARGEST_KIND 100.0

typedef enum Shape {
    SHAPE_CLAW,
    SHAPE_DART,
    SHAPE_RAM,
    SHAPE_TURRET,
    SHAPE_POD,
    SHAPE_MORTAR,
    SHAPE_FORT,
    SHAPE_HIVE,
    SHAPE_STAR,
    SHAPE_MOTE,
    SHAPE_KEG,
    SHAPE_STREAK,
    SHAPE_COUNT
} Shape;

typedef enum Gait {
    GAIT_CHASE,
    GAIT_WEAVE,
    GAIT_HOLD_OFF, /* circles at a distance, which shrinks as it ages */
    GAIT_PATROL,   /* to and fro, in the upper half */
    GAIT_CROSS,    /* in a straight line, and turns to the player at each wall */
    GAIT_COUNT
} Gait;

typedef enum Attack {
    ATTACK_DASH,
    ATTACK_FAN,
    ATTACK_RING,
    ATTACK_BOMB,
    ATTACK_SUMMON,
    ATTACK_SPIRAL,
    ATTACK_COUNT
} Attack;

/* Of attacks, or of kinds by their place in the campaign. */
typedef struct Items {
    int count;
    int items[MAX_LISTED_ITEMS];
} Items;

typedef struct EnemyKind {
    char name[24];
    char hint[72];
    Shape shape;
    Gait gait;
    double size;
    double speed;  /* times the axis */
    double health; /* times the axis */
    double harm;   /* times the axis */
    double score;
    double cost;  /* how many spawns it counts as */
    double pack;  /* how many come together as one threat, at a complexity of 1 */
    double blast; /* the radius of the explosion that it dies in, which harms only enemies */
    Items attacks[BOSS_PHASES]; /* made in turn; only a boss gets past the first phase */
    double signal_s;
    double rest_s; /* between attacks */
    double shots;  /* in a fan, at a complexity of 1 */
    int offspring; /* the kind that it summons or splits into, or NO_KIND */
    double splits; /* into so many, when it dies */
    double plates; /* a boss's health comes in so many parts; 0 for any other */
} EnemyKind;

typedef struct Wave {
    char title[40];
    Items kinds;       /* one is drawn for each spawn */
    int boss;          /* or NO_KIND */
    int newcomer;      /* the kind that first appears in it, or NO_KIND */
    int swarm;         /* the first of its kinds that comes in packs, or NO_KIND */
    int mix;           /* a kind that is mixed into every pack, or NO_KIND */
    int act;           /* how many bosses come before it */
    double seconds;    /* of spawning; a boss's wave spawns until the boss falls */
    double pace;       /* times the spawn rate */
    double formations; /* the share of spawns that are formations, at a complexity of 1 */
    double crowd;      /* times the size of each pack */
    double toughness;  /* times the health of all that come alone */
    double haste;      /* times the speed of all but a boss */
    double surges;     /* how often the swarm comes from all sides at once */
} Wave;

typedef struct Campaign {
    int kind_count;
    int wave_count;
    EnemyKind kinds[MAX_KINDS];
    Wave waves[MAX_WAVES];
} Campaign;

static inline bool is_boss(const EnemyKind *kind)
{
    return kind->plates > 0;
}

static inline bool comes_in_packs(const EnemyKind *kind)
{
    return kind->pack > 1;
}

/* Waves are numbered from 1. Past the last, the second half of them comes round again. */
static inline const Wave *campaign_wave(const Campaign *campaign, int32_t number)
{
    const int count = campaign->wave_count;
    const int repeated = count - count / 2;
    return &campaign
                ->waves[number <= count ? number - 1 : count / 2 + (number - count - 1) % repeated];
}

#endif
