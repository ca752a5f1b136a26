/* The arcade's kinds of enemy and its waves, as read from a waves file. */
#ifndef FLOWSTATE_GAME_CAMPAIGN_H
#define FLOWSTATE_GAME_CAMPAIGN_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_KINDS = 16, MAX_WAVES = 40, MAX_LISTED_ITEMS = 8, NO_KIND = -1 };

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
    SHAPE_COUNT
} Shape;

typedef enum Gait {
    GAIT_CHASE,
    GAIT_WEAVE,
    GAIT_HOLD_OFF, /* circles at a distance, which shrinks as it ages */
    GAIT_PATROL,   /* along the top */
    GAIT_COUNT
} Gait;

typedef enum Attack {
    ATTACK_DASH,
    ATTACK_FAN,
    ATTACK_RING,
    ATTACK_BOMB,
    ATTACK_SUMMON,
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
    double cost;   /* how many spawns it counts as */
    Items attacks; /* made in turn */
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
    double seconds;    /* of spawning; a boss's wave spawns until the boss falls */
    double pace;       /* times the spawn rate */
    double formations; /* the share of spawns that are formations, at a complexity of 1 */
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

/* Waves are numbered from 1. Past the last, the second half of them comes round again. */
static inline const Wave *campaign_wave(const Campaign *campaign, int32_t number)
{
    const int count = campaign->wave_count;
    const int repeated = count - count / 2;
    return &campaign
                ->waves[number <= count ? number - 1 : count / 2 + (number - count - 1) % repeated];
}

#endif
