/* Text that is put together piece by piece. What does not fit is left off. */
#ifndef FLOWSTATE_COMMON_TEXT_BUFFER_H
#define FLOWSTATE_COMMON_TEXT_BUFFER_H

#include "platform/printf_like.h"

#include <stddef.h>

/* All zeros is empty. */
typedef struct TextBuffer {
    size_t length;
    char text[24000];
} TextBuffer;

PRINTF_LIKE(2) void text_add(TextBuffer *buffer, const char *format, ...);

#endif
