/* The one way in which JSON is printed. */
#ifndef FLOWSTATE_EXPORT_JSON_H
#define FLOWSTATE_EXPORT_JSON_H

#include "common/error.h"

#include <jansson.h>

/* On one line. It takes the value over; NULL means that memory was short. */
static inline bool json_print(FILE *stream, json_t *root, Error *error)
{
    if (root == NULL) {
        return error_set(error, "out of memory");
    }
    json_dumpf(root, stream, JSON_REAL_PRECISION(10));
    json_decref(root);
    fputc('\n', stream);
    return true;
}

#endif
