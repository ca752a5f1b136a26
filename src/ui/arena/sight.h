/* One frame of an arena as it is being drawn, for this folder alone. */
#ifndef FLOWSTATE_UI_ARENA_SIGHT_H
#define FLOWSTATE_UI_ARENA_SIGHT_H

#include "ui/arena/arena.h"
#include "ui/kit/shapes.h"

enum { MAX_FLASHES = 8 };

/* Who has just been hit. */
typedef struct Flashes {
    bool player;
    int enemy_count;
    uint16_t enemy_ids[MAX_FLASHES]; /* as much of each as a recording keeps */
} Flashes;

typedef struct Sight {
    Canvas canvas;       /* which a blow shakes */
    const Canvas *still; /* for the floor and the words, so that a shake moves nothing large */
    ArenaArt *art;
    const Frame *frame;
    const History *history;
    ArenaStyle style;
    float blend;
    Flashes flashes;
} Sight;

static inline Pose player_pose(const Sight *sight)
{
    const Player *player = &sight->frame->scene->player;
    return (Pose){vector_between(player->previous, player->position, sight->blend), player->facing,
                  (float)sight->frame->settings->rules.player.size / 2};
}

/* In ticks. */
static inline float age_of(const Sight *sight, const PastEvent *past)
{
    return (float)(sight->frame->tick - past->tick) + sight->blend;
}

/* Fast at first, then slowing. */
static inline float eased(float progress)
{
    const float left = 1 - clamp(progress, 0, 1);
    return 1 - left * left * left;
}

/* An enemy, from its sprite unless it has just been hit. */
void paint_figure(const Sight *sight, const Enemy *enemy, Shape shape, Pose pose);

/* A pip for each shot that the enemy can take, so the player sees health and damage act together.
 */
void paint_pips(const Sight *sight, const Enemy *enemy, Pose pose);

#endif
