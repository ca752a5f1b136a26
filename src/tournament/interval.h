/* A mean with its 95% interval. */
#ifndef FLOWSTATE_TOURNAMENT_INTERVAL_H
#define FLOWSTATE_TOURNAMENT_INTERVAL_H

/* All zeros is empty. */
typedef struct Moments {
    double count;
    double mean;
    double squares; /* of the distances from the mean */
} Moments;

/* Both are NaN if there is too little to go by. */
typedef struct Interval {
    double mean;
    double margin; /* on either side */
} Interval;

/* NaN is passed over. */
void moments_add(Moments *moments, double value);

/* By Student's t. It needs four values. */
Interval interval_of(Moments moments);

#endif
