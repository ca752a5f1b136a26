/* Means and their differences, with the doubt that Student's t gives them. */
#ifndef FLOWSTATE_RUN_STATISTICS_H
#define FLOWSTATE_RUN_STATISTICS_H

#define RISK 0.05 /* of a false finding, so intervals are 95% ones */

enum { LEAST_SAMPLE = 4 };

/* All zeros is empty. */
typedef struct Moments {
    double count;
    double mean;
    double squares; /* of the distances from the mean */
} Moments;

/* All are NaN if a sample has fewer than LEAST_SAMPLE values. */
typedef struct Estimate {
    double mean;
    double error; /* the standard error */
    double freedom;
} Estimate;

typedef struct Interval {
    double mean;
    double margin; /* on either side */
} Interval;

/* NaN is passed over. */
void moments_add(Moments *moments, double value);

Estimate estimate_of(Moments moments);

/* Of the second mean less the first, by Welch's method, for samples that have nobody in common. */
Estimate estimate_of_gap(Moments first, Moments second);

double estimate_margin(Estimate estimate);
Interval interval_of(Moments moments);

/* The p-value: how often chance gives a mean this far from 0, on either side. */
double estimate_chance(Estimate estimate);

/* How many values it takes to find a true mean of `gap` four times in five, at that risk, if one
 * value has that spread (standard deviation). */
double sample_needed(double spread, double gap, double risk);

#endif
