/* Points and directions in the arena's pixels; y grows downward. */
#ifndef FLOWSTATE_GAME_VECTOR_H
#define FLOWSTATE_GAME_VECTOR_H

#include "difficulty/portable_math.h"

#include <math.h>

typedef struct Vector {
    float x;
    float y;
} Vector;

#define VECTOR_UP ((Vector){0, -1})
#define FULL_TURN 6.2831853F /* in radians */

static inline float clamp(float value, float least, float most)
{
    const float raised = value < least ? least : value;
    return raised > most ? most : raised;
}

static inline Vector vector_add(Vector a, Vector b)
{
    return (Vector){a.x + b.x, a.y + b.y};
}

static inline Vector vector_subtract(Vector a, Vector b)
{
    return (Vector){a.x - b.x, a.y - b.y};
}

static inline Vector vector_scale(Vector v, float factor)
{
    return (Vector){v.x * factor, v.y * factor};
}

/* The point that lies `amount` times `direction` from `start`. */
static inline Vector vector_along(Vector start, Vector direction, float amount)
{
    return vector_add(start, vector_scale(direction, amount));
}

static inline Vector vector_between(Vector from, Vector to, float share)
{
    return vector_along(from, vector_subtract(to, from), share);
}

static inline float vector_dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float vector_length(Vector v)
{
    return sqrtf(vector_dot(v, v));
}

static inline bool vector_is_within(Vector a, Vector b, float distance)
{
    const Vector gap = vector_subtract(a, b);
    return vector_dot(gap, gap) < distance * distance;
}

/* A quarter turn clockwise on screen. */
static inline Vector vector_across(Vector v)
{
    return (Vector){-v.y, v.x};
}

/* Clockwise on screen. */
static inline Vector vector_turned(Vector v, float radians)
{
    return vector_along(vector_scale(v, portable_cos(radians)), vector_across(v),
                        portable_sin(radians));
}

/* The unit vector from one point toward another; upward if they coincide. */
static inline Vector vector_toward(Vector from, Vector to)
{
    const Vector gap = vector_subtract(to, from);
    const float length = vector_length(gap);
    return length > 0 ? vector_scale(gap, 1 / length) : VECTOR_UP;
}

#endif
