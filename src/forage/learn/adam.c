#include "forage/learn/adam.h"

#include "difficulty/portable_math.h"

#include <math.h>

#define MEAN_DECAY 0.9
#define SQUARE_DECAY 0.999
#define EPSILON 1e-5F
/* Moments that decay into the subnormal numbers make a processor many times slower. */
#define NEGLIGIBLE 1e-30F

enum { PARTS = 8 }; /* of a sum, kept apart so that it vectorises */

void gradient_limit(float *gradient, size_t count, double most)
{
    float parts[PARTS] = {0};
    size_t done = 0;
    for (; done + PARTS <= count; done += PARTS) {
        for (size_t part = 0; part < PARTS; part++) {
            parts[part] += gradient[done + part] * gradient[done + part];
        }
    }
    double square = 0;
    for (size_t part = 0; part < PARTS; part++) {
        const float rest = done + part < count ? gradient[done + part] : 0;
        square += (double)(parts[part] + rest * rest);
    }
    if (square > most * most) {
        const float scale = (float)(most / sqrt(square));
        for (size_t i = 0; i < count; i++) {
            gradient[i] *= scale;
        }
    }
}

void adam_step(Adam *adam, float *restrict weights, const float *restrict gradient, size_t count,
               double rate)
{
    adam->steps++;
    const float stride = (float)(rate / (1 - portable_pow(MEAN_DECAY, (double)adam->steps)));
    const float unbias = (float)(1 / (1 - portable_pow(SQUARE_DECAY, (double)adam->steps)));
    float *restrict means = adam->means;
    float *restrict squares = adam->squares;
    for (size_t i = 0; i < count; i++) {
        const float slope = gradient[i];
        const float mean = means[i] + (float)(1 - MEAN_DECAY) * (slope - means[i]);
        means[i] = fabsf(mean) < NEGLIGIBLE ? 0 : mean;
        squares[i] += (float)(1 - SQUARE_DECAY) * (slope * slope + NEGLIGIBLE - squares[i]);
        weights[i] -= stride * mean / (sqrtf(squares[i] * unbias) + EPSILON);
    }
}
