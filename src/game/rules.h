/* The game's constants. Lengths are in the arena's pixels; the settings table has the defaults. */
#ifndef FLOWSTATE_GAME_RULES_H
#define FLOWSTATE_GAME_RULES_H

#include <stdbool.h>
#include <stdint.h>

enum {
    TICKS_PER_SECOND = 60,
    MAX_ENEMIES = 20000,    /* spawning waits at this many */
    MAX_PROJECTILES = 1024, /* and firing at this many */
};

typedef struct Rules {
    struct {
        double width;
        double height;
    } arena;
    struct {
        double size;
        double start_x; /* of the top left corner */
        double start_y;
        double speed;     /* a second */
        double fire_rate; /* shots a second */
    } player;
    struct {
        double width;
        double length;
        double speed;
    } projectile;
    struct {
        double size;
        double score; /* for a kill, at a multiplier of 1 */
        int32_t opening_count;
        bool dither_health;
    } enemy;
} Rules;

#endif
