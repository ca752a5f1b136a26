/* The files in the user's folder: what was chosen in the menu, and the high scores. */
#ifndef FLOWSTATE_APP_PROFILE_H
#define FLOWSTATE_APP_PROFILE_H

#include "run/scores.h"
#include "settings/choices.h"
#include "ui/kit/bindings.h"

typedef struct Profile {
    Choices choices;
    Bindings saved_bindings; /* as at the last load or save */
    bool has_unsaved;
} Profile;

/* Puts the saved choices and bindings in force; with no file there are none. A damaged file is set
 * aside under another name, restores nothing, and gives false with what to tell the user. */
bool profile_load(Profile *profile, Error *error);

void profile_choose(Profile *profile, const Setting *setting, double value);

/* Saves only what has changed here, so that another window's choices stay. A failure leaves the old
 * file whole. */
bool profile_save(Profile *profile, Error *error);

/* As score_file_update, with the user's file. */
void profile_update_scores(ScoreTable *table, const Score *score, int64_t *id);

#endif
