/* How recent events light the arcade's floor, and ripple it. */
#include "ui/arena/effects.h"
#include "ui/arena/enemy_shapes.h"
#include "ui/kit/theme.h"

typedef struct Flare {
    float radius; /* besides twice the event's own size */
    float ticks;
    Colour colour;
    float push; /* of its ripple */
} Flare;

static Flare flare_of(const Event *event, const Campaign *campaign)
{
    static const Flare flares[EVENT_KIND_COUNT] = {
        [EVENT_PLATE] = {150, 36, COLOUR_SHOT, 14},
        [EVENT_HURT] = {150, 40, COLOUR_DEATH, 22},
        [EVENT_BLAST] = {140, 40, COLOUR_DEATH, 26},
        [EVENT_HEAL] = {110, 36, COLOUR_FLOW, 10},
        [EVENT_POWER_UP] = {110, 36, COLOUR_SHOT, 10},
        [EVENT_BURST] = {10, 36, COLOUR_NOTICE, 20},
        [EVENT_PULSE] = {0, 36, COLOUR_PLAYER, 24},
        [EVENT_ARC] = {20, 14, COLOUR_PLAYER, 0},
        [EVENT_DODGE] = {90, 30, COLOUR_PLAYER, 16},
        [EVENT_UPGRADE] = {300, 66, COLOUR_PLAYER, 30},
        [EVENT_WAVE_CLEAR] = {380, 68, COLOUR_PLAYER, 30},
        [EVENT_LAST_STAND] = {0, 68, COLOUR_PLAYER, 60},
        [EVENT_LIFE_LOST] = {420, 68, COLOUR_DEATH, 60},
        [EVENT_ARRIVAL] = {420, 68, COLOUR_ARMED_ENEMY, 60},
        [EVENT_PHASE] = {420, 68, COLOUR_ENEMY, 60},
        [EVENT_BOSS_DOWN] = {560, 68, COLOUR_NOTICE, 80},
    };
    if (event->kind == EVENT_KILL || event->kind == EVENT_SWARM_KILL ||
        event->kind == EVENT_ALLY_KILL) {
        const EnemyKind *kind = &campaign->kinds[event->subject];
        return comes_in_packs(kind)
                   ? (Flare){44, 30, colour_faded(colour_of_shape(kind->shape), 0.6F), 0}
                   : (Flare){110, 36, colour_of_shape(kind->shape), 16};
    }
    return flares[event->kind];
}

void effects_light(const Sight *sight, const Canvas *lights, Ripples *ripples)
{
    const PastEvent *past = NULL;
    for (int i = 0; (past = history_event(sight->history, i)) != NULL &&
                    age_of(sight, past) < LONGEST_EFFECT_TICKS;
         i++) {
        const Flare flare = flare_of(&past->event, &sight->frame->settings->rules.campaign);
        if (age_of(sight, past) >= flare.ticks) {
            continue;
        }
        const float progress = age_of(sight, past) / flare.ticks;
        const float left = 1 - progress;
        const float radius = flare.radius + 2 * (float)past->event.size;
        paint_light(lights, past->event.position, radius * (0.5F + 0.5F * eased(progress)),
                    colour_faded(flare.colour, left * left));
        if (flare.push > 0 && !sight->style.reduced_motion) {
            ripples_add(ripples, (Ripple){past->event.position, 1.5F * radius * progress,
                                          44 + radius / 6, flare.push * left});
        }
    }
}
