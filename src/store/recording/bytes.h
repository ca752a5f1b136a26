/* Little-endian numbers, written to and read from a cursor that moves on. */
#ifndef FLOWSTATE_STORE_RECORDING_BYTES_H
#define FLOWSTATE_STORE_RECORDING_BYTES_H

#include "game/vector.h"

#include <stdint.h>
#include <string.h>

#define STEPS_A_PIXEL 8.0F
#define STEPS_A_UNIT 16384.0F /* of a direction */

static inline void put(uint8_t **cursor, uint32_t value, int size)
{
    for (int i = 0; i < size; i++) {
        *(*cursor)++ = (uint8_t)(value >> 8 * i);
    }
}

static inline uint32_t take(const uint8_t **cursor, int size)
{
    uint32_t value = 0;
    for (int i = 0; i < size; i++) {
        value |= (uint32_t) * (*cursor)++ << 8 * i;
    }
    return value;
}

static inline void put_vector(uint8_t **cursor, Vector vector, float steps)
{
    put(cursor, (uint32_t)lrintf(clamp(vector.x * steps, INT16_MIN, INT16_MAX)), 2);
    put(cursor, (uint32_t)lrintf(clamp(vector.y * steps, INT16_MIN, INT16_MAX)), 2);
}

static inline Vector take_vector(const uint8_t **cursor, float steps)
{
    const int16_t x = (int16_t)take(cursor, 2);
    const int16_t y = (int16_t)take(cursor, 2);
    return (Vector){(float)x / steps, (float)y / steps};
}

static inline void put_float(uint8_t **cursor, float value)
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    put(cursor, bits, 4);
}

static inline float take_float(const uint8_t **cursor)
{
    const uint32_t bits = take(cursor, 4);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

#endif
