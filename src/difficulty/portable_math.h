/* Functions that give the same bits on every system, so that a seed gives everyone the same run.
 * Each C library rounds exp, sin and the rest in its own way. These use only + - * / and sqrt,
 * which IEEE 754 defines exactly. All that bears on a run must use them; drawing and sound need
 * not. */
#ifndef FLOWSTATE_DIFFICULTY_PORTABLE_MATH_H
#define FLOWSTATE_DIFFICULTY_PORTABLE_MATH_H

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* ln 2 in two parts. The first is so short that a whole number times it is exact. */
#define LN2_HIGH 0x1.62e42fep-1
#define LN2_LOW 0x1.f473de6af278fp-30
#define HALF_PI 1.5707963267948966

/* For a number under 2^51. Adding 1.5 * 2^52 leaves no room for its fraction. */
static inline double nearest_whole(double x)
{
    return (x + 0x1.8p52) - 0x1.8p52;
}

/* Within 2 units of the last place. It is 0 below -708, and infinite above 709. */
static inline double portable_exp(double x)
{
    static const double powers_of_two[32] = {
        0x1.0000000000000p+0, 0x1.059b0d3158574p+0, 0x1.0b5586cf9890fp+0,
        0x1.11301d0125b51p+0, 0x1.172b83c7d517bp+0, 0x1.1d4873168b9aap+0,
        0x1.2387a6e756238p+0, 0x1.29e9df51fdee1p+0, 0x1.306fe0a31b715p+0,
        0x1.371a7373aa9cbp+0, 0x1.3dea64c123422p+0, 0x1.44e086061892dp+0,
        0x1.4bfdad5362a27p+0, 0x1.5342b569d4f82p+0, 0x1.5ab07dd485429p+0,
        0x1.6247eb03a5585p+0, 0x1.6a09e667f3bcdp+0, 0x1.71f75e8ec5f74p+0,
        0x1.7a11473eb0187p+0, 0x1.82589994cce13p+0, 0x1.8ace5422aa0dbp+0,
        0x1.93737b0cdc5e5p+0, 0x1.9c49182a3f090p+0, 0x1.a5503b23e255dp+0,
        0x1.ae89f995ad3adp+0, 0x1.b7f76f2fb5e47p+0, 0x1.c199bdd85529cp+0,
        0x1.cb720dcef9069p+0, 0x1.d5818dcfba487p+0, 0x1.dfc97337b9b5fp+0,
        0x1.ea4afa2a490dap+0, 0x1.f50765b6e4540p+0}; /* 2^(i / 32) */
    if (!(x >= -708 && x <= 709)) {
        return x < 0 ? 0 : x + HUGE_VAL;
    }
    /* e^x = 2^(steps / 32) * e^r, where r is small enough for a short Taylor series. */
    const double steps = nearest_whole(x * (32 / (LN2_HIGH + LN2_LOW)));
    const double r = (x - steps * (LN2_HIGH / 32)) - steps * (LN2_LOW / 32);
    const double r2 = r * r;
    const double excess =
        r + r2 * (0.5 + r * (1.0 / 6)) + r2 * r2 * (1.0 / 24 + r * (1.0 / 120) + r2 * (1.0 / 720));
    const uint32_t biased = (uint32_t)((int32_t)steps + 32 * 1023);
    const uint64_t bits = (uint64_t)(biased / 32) << 52;
    double scale = 0;
    memcpy(&scale, &bits, sizeof scale);
    const double power = powers_of_two[biased % 32];
    return (power + power * excess) * scale;
}

/* Within 2 units of the last place. A number under DBL_MIN counts as 0. */
static inline double portable_log(double x)
{
    if (!(x >= DBL_MIN && x <= DBL_MAX)) {
        return x >= 0 && x < 1 ? -HUGE_VAL : sqrt(x);
    }
    /* x = 2^exponent * m, with m between the square roots of a half and of 2. */
    uint64_t bits = 0;
    memcpy(&bits, &x, sizeof bits);
    const int32_t exponent = (int32_t)((bits + 0x00095F619980C433U) >> 52) - 1023;
    bits -= (uint64_t)exponent << 52;
    double m = 0;
    memcpy(&m, &bits, sizeof m);
    /* ln m = 2 (s + s^3 / 3 + s^5 / 5 + ...), and 2 s = f - s f. */
    const double f = m - 1;
    const double s = f / (m + 1);
    const double z = s * s;
    const double z2 = z * z;
    const double z4 = z2 * z2;
    const double series = (2.0 / 3 + z * (2.0 / 5)) + z2 * (2.0 / 7 + z * (2.0 / 9)) +
                          z4 * ((2.0 / 11 + z * (2.0 / 13)) + z2 * (2.0 / 15 + z * (2.0 / 17)) +
                                z4 * (2.0 / 19 + z * (2.0 / 21)));
    return exponent * LN2_HIGH + (f - (s * (f - z * series) - exponent * LN2_LOW));
}

/* For a base above 0. */
static inline double portable_pow(double base, double exponent)
{
    return portable_exp(exponent * portable_log(base));
}

/* The sine of an angle plus so many quarter turns, to a float's precision. */
static inline float sine_after_quarters(double radians, int quarters)
{
    if (!(fabs(radians) < 1e9)) {
        return NAN;
    }
    const double whole = nearest_whole(radians * (1 / HALF_PI));
    const double r = radians - whole * HALF_PI;
    const double z = r * r;
    const uint32_t quarter = (uint32_t)((int32_t)whole + quarters);
    const double value =
        quarter % 2 == 0
            ? r + r * z *
                      (-1.0 / 6 + z * (1.0 / 120 + z * (-1.0 / 5040 +
                                                        z * (1.0 / 362880 - z * (1.0 / 39916800)))))
            : 1 + z * (-0.5 +
                       z * (1.0 / 24 + z * (-1.0 / 720 + z * (1.0 / 40320 - z * (1.0 / 3628800)))));
    return (float)(quarter % 4 < 2 ? value : -value);
}

static inline float portable_sin(float radians)
{
    return sine_after_quarters((double)radians, 0);
}

static inline float portable_cos(float radians)
{
    return sine_after_quarters((double)radians, 1);
}

/* The angle whose tangent is y / x, for an x above 0. */
static inline float portable_angle(float y, float x)
{
    double tangent = (double)y / (double)x;
    for (int halving = 0; halving < 3; halving++) {
        tangent /= 1 + sqrt(1 + tangent * tangent);
    }
    const double z = tangent * tangent;
    return (float)(8 * tangent *
                   (1 + z * (-1.0 / 3 +
                             z * (1.0 / 5 + z * (-1.0 / 7 + z * (1.0 / 9 - z * (1.0 / 11)))))));
}

/* Within 1.5e-7, by formula 7.1.26 of Abramowitz and Stegun. */
static inline double portable_erfc(double x)
{
    const double t = 1 / (1 + 0.3275911 * fabs(x));
    const double tail =
        t *
        (0.254829592 +
         t * (-0.284496736 + t * (1.421413741 + t * (-1.453152027 + t * 1.061405429)))) *
        portable_exp(-x * x);
    return x < 0 ? 2 - tail : tail;
}

#endif
