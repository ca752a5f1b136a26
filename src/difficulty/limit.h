/* Bounds without fmin and fmax, which are library calls on the hot path. NaN passes through. */
#ifndef FLOWSTATE_DIFFICULTY_LIMIT_H
#define FLOWSTATE_DIFFICULTY_LIMIT_H

static inline double at_least(double value, double least)
{
    return value < least ? least : value;
}

static inline double at_most(double value, double most)
{
    return value > most ? most : value;
}

static inline double within(double value, double least, double most)
{
    return at_most(at_least(value, least), most);
}

#endif
