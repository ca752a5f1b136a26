/* Settings files. */
#ifndef FLOWSTATE_SETTINGS_INI_FILE_H
#define FLOWSTATE_SETTINGS_INI_FILE_H

#include "settings/settings.h"

enum { MAX_INI_BYTES = 1024 * 1024 };

/* The file's text, for the caller to free; NULL on failure. */
char *ini_file_read(const char *path, Error *error);

/* Assigns each line in turn, up to the first bad one. `source` names the text in errors. */
bool ini_apply(Settings *settings, const char *text, const char *source, Error *error);

#endif
