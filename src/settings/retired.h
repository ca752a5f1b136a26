/* What an earlier release had, and files and recordings may still hold. */
#ifndef FLOWSTATE_SETTINGS_RETIRED_H
#define FLOWSTATE_SETTINGS_RETIRED_H

#include <stdbool.h>

/* Such a setting loads, to no effect. */
bool setting_is_retired(const char *name);

/* A full settings file from that release holds such a value though nobody chose it. */
bool setting_once_had_default(const char *name, double value);

/* As a settings file. What an old file has only printed from these is not a choice of its owner's.
 */
const char *arcade_rules_before_crowds(void);

#endif
