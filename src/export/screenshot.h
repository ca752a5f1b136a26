#ifndef FLOWSTATE_EXPORT_SCREENSHOT_H
#define FLOWSTATE_EXPORT_SCREENSHOT_H

#include "common/error.h"
#include "common/picture.h"

/* Writes a PNG file, as an OutputFile. */
bool screenshot_write(const char *name, const Picture *picture, Error *error);

#endif
