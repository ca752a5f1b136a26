/* A file built into the program by embed() in cmake/Embed.cmake. */
#ifndef FLOWSTATE_COMMON_EMBEDDED_H
#define FLOWSTATE_COMMON_EMBEDDED_H

#include <stddef.h>

typedef struct Embedded {
    const unsigned char *bytes; /* followed by a NUL, so a text file is a string */
    size_t size;
} Embedded;

#endif
