/* The file in the user's folder that keeps the menu's choices and the keys. */
#ifndef FLOWSTATE_CLI_SAVED_H
#define FLOWSTATE_CLI_SAVED_H

#include "settings/choices.h"

/* Restores the choices and the keys in use; with no file there are none. A damaged file is set
 * aside under another name, restores nothing, and gives false with what to tell the user. */
bool saved_load(Choices *choices, Error *error);

/* A failure leaves the old file whole. */
bool saved_store(const Choices *choices, Error *error);

#endif
