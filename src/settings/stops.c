#include "settings/stops.h"

#include <math.h>
#include <stdlib.h>

#define WIDE_RANGE 15 /* times the default */

/* As it would be typed: 0.3, and not three times 0.1. */
static double decimal(double digits, int exponent)
{
    double power = 1;
    for (int i = 0; i < abs(exponent); i++) {
        power *= 10;
    }
    return exponent >= 0 ? digits * power : digits / power;
}

/* The exponent of the highest power of ten that is not over the number, which is above 0. */
static int decade_of(double number)
{
    int exponent = -20;
    while (decimal(1, exponent + 1) <= number) {
        exponent++;
    }
    return exponent;
}

static void add(Stops *stops, const Setting *setting, double value)
{
    for (int i = 0; i < stops->count; i++) {
        if (stops->values[i] == value) {
            return;
        }
    }
    const bool fits = setting->type != SETTING_WHOLE || value == round(value);
    if (fits && !isnan(value) && setting_allows(setting, value) && stops->count < MAX_STOPS) {
        stops->values[stops->count++] = value;
    }
}

static void add_evenly(Stops *stops, const Setting *setting)
{
    const double finest = (setting->most - setting->least) / 100;
    const int exponent = decade_of(finest);
    const double leading = finest / decimal(1, exponent);
    const int digit = leading < 1.001 ? 1 : leading < 2.001 ? 2 : leading < 5.001 ? 5 : 10;
    const double step = decimal(digit, exponent);
    for (int64_t i = llround(setting->least / step); (double)i * step < setting->most; i++) {
        add(stops, setting, decimal((double)(i * digit), exponent));
    }
}

static void add_by_decades(Stops *stops, const Setting *setting)
{
    static const int digits[] = {10, 12, 15, 20, 25, 30, 40, 50, 60, 80};
    const double smallest = fabs(setting->initial) / 10;
    add(stops, setting, 0);
    for (int exponent = decade_of(smallest) - 1; decimal(10, exponent) < setting->most;
         exponent++) {
        for (int i = 0; i < COUNT_OF(digits); i++) {
            const double value = decimal(digits[i], exponent);
            if (value >= smallest) {
                add(stops, setting, value);
                add(stops, setting, -value);
            }
        }
    }
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

Stops stops_of(const Setting *setting)
{
    Stops stops = {.count = setting_choice_count(setting)};
    if (stops.count > 0) {
        for (int i = 0; i < stops.count; i++) {
            stops.values[i] = i;
        }
        return stops;
    }
    add(&stops, setting, setting->least);
    add(&stops, setting, setting->most);
    add(&stops, setting, setting->initial);
    if (setting->initial != 0 &&
        setting->most - setting->least > WIDE_RANGE * fabs(setting->initial)) {
        add_by_decades(&stops, setting);
    } else {
        add_evenly(&stops, setting);
    }
    qsort(stops.values, (size_t)stops.count, sizeof(double), compare);
    return stops;
}

double stops_share(const Stops *stops, double value)
{
    int below = 0;
    while (below < stops->count - 2 && stops->values[below + 1] <= value) {
        below++;
    }
    const double *pair = &stops->values[below];
    return (below + fmin(fmax((value - pair[0]) / (pair[1] - pair[0]), 0), 1)) / (stops->count - 1);
}

double stops_nearest(const Stops *stops, double share)
{
    return stops->values[lround(fmin(fmax(share, 0), 1) * (stops->count - 1))];
}

double stops_next(const Stops *stops, double value, int way)
{
    int at = way > 0 ? 0 : stops->count - 1;
    while ((stops->values[at] - value) * way <= 0 && at + way >= 0 && at + way < stops->count) {
        at += way;
    }
    return stops->values[at];
}
