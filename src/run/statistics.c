#include "run/statistics.h"

#include "difficulty/portable_math.h"

#define MISSED_SHARE 0.2

void moments_add(Moments *moments, double value)
{
    if (!isnan(value)) {
        const double distance = value - moments->mean;
        moments->mean += distance / ++moments->count;
        moments->squares += distance * (value - moments->mean);
    }
}

/* Less a constant, by Stirling's series, which needs a large x. */
static double log_gamma(double x)
{
    double product = 1;
    while (x < 12) {
        product *= x++;
    }
    const double z = 1 / (x * x);
    const double series = (1.0 / 12 - z * (1.0 / 360 - z * (1.0 / 1260 - z / 1680))) / x;
    return (x - 0.5) * portable_log(x) - x + series - portable_log(product);
}

/* The regularised incomplete beta function, by formula 26.5.8 of Abramowitz and Stegun. The
 * fraction is worked from its far end, and is good for an x under (a + 1) / (a + b + 2). */
static double beta_share(double x, double a, double b)
{
    enum { DEPTH = 60 };
    const double log_root_of_two_pi = 0.9189385332046727;
    double fraction = 1;
    for (int m = DEPTH; m >= 0; m--) {
        fraction = 1 + (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2)) / fraction;
        fraction = 1 - (a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1)) / fraction;
    }
    const double log_beta = log_gamma(a) + log_gamma(b) - log_gamma(a + b) + log_root_of_two_pi;
    return portable_exp(a * portable_log(x) + b * portable_log(1 - x) - log_beta) / (a * fraction);
}

/* The share of Student's distribution that lies beyond t and -t. */
static double tails_beyond(double t, double freedom)
{
    const double x = freedom / (freedom + t * t);
    const double half = freedom / 2;
    return x < (half + 1) / (half + 2.5) ? beta_share(x, half, 0.5)
                                         : 1 - beta_share(1 - x, 0.5, half);
}

/* The other way round, by the secant method. The tails' logarithm is nearly straight in t. */
static double t_for_tails(double share, double freedom)
{
    const double wanted = portable_log(share);
    double before = 0;
    double miss_before = -wanted;
    double t = 1;
    for (int step = 0; step < 100 && fabs(t - before) > 1e-9 * t; step++) {
        const double miss = portable_log(tails_beyond(t, freedom)) - wanted;
        const double next = t - miss * (t - before) / (miss - miss_before);
        before = t;
        miss_before = miss;
        t = next;
    }
    return t;
}

Estimate estimate_of(Moments moments)
{
    const double freedom = moments.count - 1;
    return moments.count < LEAST_SAMPLE
               ? (Estimate){NAN, NAN, NAN}
               : (Estimate){moments.mean, sqrt(moments.squares / freedom / moments.count), freedom};
}

Estimate estimate_of_gap(Moments first, Moments second)
{
    const Estimate from = estimate_of(first);
    const Estimate to = estimate_of(second);
    const double a = from.error * from.error;
    const double b = to.error * to.error;
    return (Estimate){to.mean - from.mean, sqrt(a + b),
                      a + b > 0 ? (a + b) * (a + b) / (a * a / from.freedom + b * b / to.freedom)
                                : from.freedom + to.freedom};
}

double estimate_margin(Estimate estimate)
{
    return estimate.error > 0 ? t_for_tails(RISK, estimate.freedom) * estimate.error
                              : estimate.error;
}

Interval interval_of(Moments moments)
{
    const Estimate estimate = estimate_of(moments);
    return (Interval){estimate.mean, estimate_margin(estimate)};
}

double estimate_chance(Estimate estimate)
{
    return estimate.mean == 0 ? 1 : tails_beyond(estimate.mean / estimate.error, estimate.freedom);
}

static double sample_at(double freedom, double spread, double gap, double risk)
{
    const double root =
        (t_for_tails(risk, freedom) + t_for_tails(2 * MISSED_SHARE, freedom)) * spread / gap;
    return root * root;
}

double sample_needed(double spread, double gap, double risk)
{
    enum { MUCH_FREEDOM = 1000 }; /* beyond which t hardly changes */
    double count = fmax(LEAST_SAMPLE, ceil(sample_at(MUCH_FREEDOM, spread, gap, risk)));
    while (count < MUCH_FREEDOM && sample_at(count - 1, spread, gap, risk) > count) {
        count++;
    }
    return count;
}
