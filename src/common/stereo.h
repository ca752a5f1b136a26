/* Sound as the mixer makes it, and as the speaker and a video take it. */
#ifndef FLOWSTATE_COMMON_STEREO_H
#define FLOWSTATE_COMMON_STEREO_H

#include <stdint.h>

enum { SAMPLES_PER_SECOND = 48000 };

/* One sample. */
typedef struct Stereo {
    int16_t left;
    int16_t right;
} Stereo;

#endif
