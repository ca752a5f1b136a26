#include "sound/tunes.h"

/* Sounds for good events rise, in C major, so that any two go well together. Sounds for harm are
 * rough and fall, and only warnings use the alarm. A miss is silent, because its shot has been
 * heard. */
/* clang-format off */
static const Tune tunes[EVENT_KIND_COUNT] = {
    /*                timbre      start length pitch slide gain */
    [EVENT_SHOT] = {ROLE_TEXTURE, 45, {
                    {TIMBRE_PLUCK,    0,   70,  84, -14, 0.20F}}},
    [EVENT_HIT] = {ROLE_TEXTURE, 40, {
                    {TIMBRE_PLUCK,    0,   60,  64,  -5, 0.20F},
                    {TIMBRE_BURST,    0,   30, 105,  -8, 0.10F}}},
    [EVENT_GRAZE] = {ROLE_TEXTURE, 60, {
                    {TIMBRE_METAL,    0,   45,  88,  -2, 0.09F}}},
    [EVENT_KILL] = {ROLE_TEXTURE, 50, {
                    {TIMBRE_BURST,    0,  190, 100, -30, 0.24F},
                    {TIMBRE_PURE,     0,  130,  60, -17, 0.26F},
                    {TIMBRE_BELL,    15,  160,  79,   0, 0.13F}}},
    [EVENT_SWARM_KILL] = {ROLE_TEXTURE, 55, {
                    {TIMBRE_BURST,    0,   70, 104, -20, 0.11F},
                    {TIMBRE_PURE,     0,   70,  72, -12, 0.13F}}},
    [EVENT_BURST] = {ROLE_TEXTURE, 90, {
                    {TIMBRE_BURST,    0,  300,  88, -30, 0.22F},
                    {TIMBRE_PURE,     0,  220,  52, -18, 0.24F}}},
    [EVENT_PULSE] = {ROLE_TEXTURE, 200, {
                    {TIMBRE_PURE,     0,  320,  43,  19, 0.28F},
                    {TIMBRE_WIND,     0,  260,  96, -14, 0.12F}}},
    [EVENT_ARC] = {ROLE_TEXTURE, 160, {
                    {TIMBRE_BUZZ,     0,   90,  96,  -9, 0.09F}}},
    [EVENT_ALLY_KILL] = {ROLE_TEXTURE, 70, {
                    {TIMBRE_BURST,    0,  120,  96, -20, 0.14F},
                    {TIMBRE_PURE,    10,  130,  86,   2, 0.12F}}},
    [EVENT_CRASH] = {ROLE_TEXTURE, 80, {
                    {TIMBRE_BURST,    0,  160,  86, -22, 0.30F},
                    {TIMBRE_METAL,    0,  110,  50,  -5, 0.16F}}},
    [EVENT_ENEMY_SHOT] = {ROLE_TEXTURE, 80, {
                    {TIMBRE_BUZZ,     0,  140,  69, -10, 0.17F}}},
    [EVENT_DASH] = {ROLE_TEXTURE, 120, {
                    {TIMBRE_WIND,     0,  280,  76,  28, 0.26F}}},
    [EVENT_BLAST] = {ROLE_TEXTURE, 110, {
                    {TIMBRE_BURST,    0,  520,  90, -38, 0.42F},
                    {TIMBRE_PURE,     0,  340,  47, -16, 0.32F}}},
    [EVENT_DROP] = {ROLE_TEXTURE, 120, {
                    {TIMBRE_PURE,     0,   90,  91,   0, 0.12F},
                    {TIMBRE_PURE,    70,  170,  96,   0, 0.12F}}},

    [EVENT_PLATE] = {ROLE_NEWS, 120, {
                    {TIMBRE_METAL,    0,  380,  62,  -1, 0.30F},
                    {TIMBRE_BURST,    0,  150, 102, -22, 0.20F}}},
    [EVENT_SIGNAL] = {ROLE_WARNING, 240, {
                    {TIMBRE_ALARM,    0,   75,  83,   1, 0.24F},
                    {TIMBRE_ALARM,  110,   95,  83,   1, 0.24F}}},
    [EVENT_SURGE] = {ROLE_WARNING, 1000, {
                    {TIMBRE_ALARM,    0,  260,  81,   5, 0.20F},
                    {TIMBRE_ALARM,  300,  260,  81,   5, 0.20F},
                    {TIMBRE_WIND,     0, 1300,  60,  30, 0.20F}}},
    [EVENT_CAMPED] = {ROLE_WARNING, 400, {
                    {TIMBRE_ALARM,    0,  700,  95, -14, 0.20F}}},
    [EVENT_HURT] = {ROLE_NEWS, 150, {
                    {TIMBRE_BUZZ,     0,  340,  58, -13, 0.42F},
                    {TIMBRE_BUZZ,     0,  340,  59, -15, 0.30F},
                    {TIMBRE_BURST,    0,  150,  98, -24, 0.30F}}},
    [EVENT_DEATH] = {ROLE_NEWS, 180, {
                    {TIMBRE_BUZZ,     0,  400,  64, -22, 0.44F},
                    {TIMBRE_PURE,     0,  260,  50, -14, 0.28F},
                    {TIMBRE_BURST,    0,  260,  92, -28, 0.26F}}},
    [EVENT_LIFE_LOST] = {ROLE_NEWS, 400, {
                    {TIMBRE_BURST,    0,  750,  96, -44, 0.38F},
                    {TIMBRE_HORN,    90,  600,  67, -24, 0.28F}}},
    [EVENT_HEAL] = {ROLE_NEWS, 120, {
                    {TIMBRE_PURE,     0,  200,  72,   0, 0.28F},
                    {TIMBRE_PURE,    80,  220,  76,   0, 0.28F},
                    {TIMBRE_PURE,   160,  400,  81,   0, 0.30F}}},
    [EVENT_POWER_UP] = {ROLE_NEWS, 120, {
                    {TIMBRE_PLUCK,    0,  220,  60,  12, 0.22F},
                    {TIMBRE_BELL,    45,  140,  79,   0, 0.22F},
                    {TIMBRE_BELL,    90,  140,  84,   0, 0.22F},
                    {TIMBRE_BELL,   135,  140,  88,   0, 0.22F},
                    {TIMBRE_BELL,   180,  380,  91,   0, 0.26F}}},
    [EVENT_DODGE] = {ROLE_NEWS, 120, {
                    {TIMBRE_WIND,     0,  220, 108, -16, 0.20F},
                    {TIMBRE_HORN,     0,  220,  74,  12, 0.10F}}},
    [EVENT_SHIELD] = {ROLE_NEWS, 200, {
                    {TIMBRE_METAL,    0,  420,  79,   0, 0.24F},
                    {TIMBRE_BELL,    30,  300,  91,   0, 0.14F}}},
    [EVENT_LAST_STAND] = {ROLE_NEWS, 800, {
                    {TIMBRE_BURST,    0,  900, 104, -50, 0.40F},
                    {TIMBRE_PURE,     0,  700,  36,  12, 0.34F},
                    {TIMBRE_HORN,   380,  700,  57,  12, 0.20F}}},
    [EVENT_ARRIVAL] = {ROLE_NEWS, 800, {
                    {TIMBRE_BURST,    0,  800,  84, -36, 0.42F},
                    {TIMBRE_METAL,    0,  900,  38,  -3, 0.32F}}},
    [EVENT_PHASE] = {ROLE_NEWS, 800, {
                    {TIMBRE_BUZZ,     0,  850,  43,   7, 0.34F},
                    {TIMBRE_BUZZ,     0,  850,  44,   9, 0.24F},
                    {TIMBRE_BURST,    0,  400,  98, -30, 0.28F}}},
    [EVENT_UPGRADE] = {ROLE_NEWS, 400, {
                    {TIMBRE_PLUCK,    0,  500,  48,   0, 0.26F},
                    {TIMBRE_BELL,     0,  200,  72,   0, 0.22F},
                    {TIMBRE_BELL,    70,  200,  79,   0, 0.22F},
                    {TIMBRE_BELL,   140,  600,  86,   0, 0.22F}}},
    [EVENT_COMBO] = {ROLE_NEWS, 150, {
                    {TIMBRE_BELL,    40,  110,  72,   0, 0.18F},
                    {TIMBRE_BELL,   100,  260,  84,   0, 0.20F}}},
    [EVENT_ALLY] = {ROLE_NEWS, 400, {
                    {TIMBRE_HORN,     0,  130,  67,   5, 0.15F},
                    {TIMBRE_HORN,   140,  240,  76,   3, 0.15F}}},

    [EVENT_BOSS_DOWN] = {ROLE_JINGLE, 700, {
                    {TIMBRE_BURST,    0,  400, 102, -34, 0.42F},
                    {TIMBRE_METAL,    0,  600,  55, -12, 0.24F},
                    {TIMBRE_BURST,  170,  400,  96, -34, 0.36F},
                    {TIMBRE_BURST,  360, 1000,  92, -46, 0.46F},
                    {TIMBRE_PURE,   360,  800,  48, -18, 0.36F}}},
    [EVENT_WAVE] = {ROLE_JINGLE, 600, {
                    {TIMBRE_HORN,     0,  120,  55,   0, 0.19F},
                    {TIMBRE_HORN,   140,  120,  60,   0, 0.19F},
                    {TIMBRE_HORN,   280,  380,  67,   0, 0.19F},
                    {TIMBRE_HORN,   280,  380,  60,   0, 0.11F}}},
    [EVENT_BOSS] = {ROLE_JINGLE, 1200, {
                    {TIMBRE_HORN,     0,  260,  48,   0, 0.24F},
                    {TIMBRE_HORN,     0,  260,  55,   0, 0.15F},
                    {TIMBRE_HORN,   300,  260,  49,   0, 0.24F},
                    {TIMBRE_HORN,   300,  260,  56,   0, 0.15F},
                    {TIMBRE_HORN,   600,  750,  48,   0, 0.24F},
                    {TIMBRE_HORN,   600,  750,  54,   0, 0.17F},
                    {TIMBRE_METAL,  600,  900,  43,   0, 0.18F}}},
    [EVENT_WAVE_CLEAR] = {ROLE_JINGLE, 900, {
                    {TIMBRE_BELL,    80,  240,  67,   0, 0.24F},
                    {TIMBRE_BELL,   180,  240,  72,   0, 0.24F},
                    {TIMBRE_BELL,   280,  240,  76,   0, 0.24F},
                    {TIMBRE_BELL,   380,  700,  84,   0, 0.22F},
                    {TIMBRE_BELL,   380,  700,  79,   0, 0.16F},
                    {TIMBRE_PLUCK,  380,  700,  60,   0, 0.16F}}},
    [EVENT_OFFER] = {ROLE_JINGLE, 400, {
                    {TIMBRE_PLUCK,    0,  120,  69,   0, 0.18F},
                    {TIMBRE_PLUCK,  130,  120,  74,   0, 0.18F},
                    {TIMBRE_PLUCK,  260,  240,  76,   0, 0.18F}}},
    [EVENT_LIFE_GAINED] = {ROLE_JINGLE, 700, {
                    {TIMBRE_PLUCK,    0,  160,  76,   0, 0.28F},
                    {TIMBRE_PLUCK,   90,  160,  72,   0, 0.28F},
                    {TIMBRE_PLUCK,  180,  160,  81,   0, 0.28F},
                    {TIMBRE_PLUCK,  270,  160,  79,   0, 0.28F},
                    {TIMBRE_BELL,   400,  500,  88,   0, 0.24F}}},
    [EVENT_WON] = {ROLE_JINGLE, 2000, {
                    {TIMBRE_HORN,     0,  130,  60,   0, 0.22F},
                    {TIMBRE_HORN,   150,  130,  64,   0, 0.22F},
                    {TIMBRE_HORN,   300,  280,  67,   0, 0.22F},
                    {TIMBRE_HORN,   600,  130,  71,   0, 0.22F},
                    {TIMBRE_HORN,   750, 1000,  72,   0, 0.20F},
                    {TIMBRE_HORN,   750, 1000,  64,   0, 0.12F},
                    {TIMBRE_HORN,   750, 1000,  55,   0, 0.12F},
                    {TIMBRE_BELL,   750, 1200,  84,   0, 0.16F}}},
    /* This tune starts late, after the sound of the last life being lost. */
    [EVENT_LOST] = {ROLE_JINGLE, 2000, {
                    {TIMBRE_HORN,   650,  250,  63,   0, 0.20F},
                    {TIMBRE_HORN,   930,  250,  62,   0, 0.20F},
                    {TIMBRE_HORN,  1210,  800,  60,   0, 0.18F},
                    {TIMBRE_HORN,  1210,  800,  51,   0, 0.13F},
                    {TIMBRE_PLUCK, 1210,  900,  48,   0, 0.18F}}},
};
/* clang-format on */

const Tune *tune_of(EventKind kind)
{
    return &tunes[kind];
}

int tune_note_count(const Tune *tune)
{
    int count = 0;
    while (count < MAX_NOTES && tune->notes[count].length_ms > 0) {
        count++;
    }
    return count;
}
