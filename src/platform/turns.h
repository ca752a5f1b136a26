/* A lock that a thread cannot take twice in a row while another waits for it. */
#ifndef FLOWSTATE_PLATFORM_TURNS_H
#define FLOWSTATE_PLATFORM_TURNS_H

#include <pthread.h>

typedef struct Turns {
    pthread_mutex_t gate; /* held by whoever is next */
    pthread_mutex_t lock;
} Turns;

static inline void turns_open(Turns *turns)
{
    pthread_mutex_init(&turns->gate, NULL);
    pthread_mutex_init(&turns->lock, NULL);
}

static inline void turns_close(Turns *turns)
{
    pthread_mutex_destroy(&turns->gate);
    pthread_mutex_destroy(&turns->lock);
}

static inline void turns_take(Turns *turns)
{
    pthread_mutex_lock(&turns->gate);
    pthread_mutex_lock(&turns->lock);
    pthread_mutex_unlock(&turns->gate);
}

static inline void turns_end(Turns *turns)
{
    pthread_mutex_unlock(&turns->lock);
}

#endif
