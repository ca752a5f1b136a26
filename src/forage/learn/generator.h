/* The level generator, in the wide form of PCGRL (Khalifa et al., 2020): from random tiles, the
 * policy writes one tile at a time until there are just two starts, with a walk between them. */
#ifndef FLOWSTATE_FORAGE_LEARN_GENERATOR_H
#define FLOWSTATE_FORAGE_LEARN_GENERATOR_H

#include "forage/learn/agent.h"
#include "forage/level.h"

Environment generator_environment(void);

/* Draws again after an episode that misses the goal. Fails if a great many do. The inference needs
 * one slot. */
bool generator_make(Inference *inference, Random *random, Level *level);

#endif
