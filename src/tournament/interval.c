#include "tournament/interval.h"

#include <math.h>

void moments_add(Moments *moments, double value)
{
    if (!isnan(value)) {
        const double distance = value - moments->mean;
        moments->mean += distance / ++moments->count;
        moments->squares += distance * (value - moments->mean);
    }
}

Interval interval_of(Moments moments)
{
    const double freedom = moments.count - 1;
    if (freedom < 3) {
        return (Interval){NAN, NAN};
    }
    /* Fisher's expansion of t's 97.5th percentile; within 0.2% from three degrees of freedom. */
    const double t =
        1.959964 +
        (2.372272 + (2.822499 + (2.555850 + 1.589534 / freedom) / freedom) / freedom) / freedom;
    return (Interval){moments.mean, t * sqrt(moments.squares / freedom / moments.count)};
}
