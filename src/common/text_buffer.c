#include "common/text_buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void text_add(TextBuffer *buffer, const char *format, ...)
{
    char *end = buffer->text + buffer->length;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(end, sizeof buffer->text - buffer->length, format, arguments);
    va_end(arguments);
    buffer->length += strlen(end);
}
