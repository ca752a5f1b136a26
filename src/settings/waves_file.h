/* Reads the arcade's kinds of enemy and its waves. docs/arcade.md has the format. */
#ifndef FLOWSTATE_SETTINGS_WAVES_FILE_H
#define FLOWSTATE_SETTINGS_WAVES_FILE_H

#include "settings/settings.h"

/* The text of assets/waves.ini. */
const char *waves_built_in(void);

enum { MAX_WAVES_KILOBYTES = 16 };

/* Sets the campaign. The settings point to the text, for recordings, so it must outlive them.
 * `source` names the text in errors. */
bool waves_apply(Settings *settings, const char *text, const char *source, Error *error);

/* The same for the text in a recording, which may have faults that its release did not refuse.
 * Bytes that are not UTF-8 are replaced. */
bool waves_restore(Settings *settings, char *text, Error *error);

#endif
