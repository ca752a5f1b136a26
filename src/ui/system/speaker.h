/* The sound device. A thread of its own opens it when there is a game to hear and closes it when
 * the last note has died, so no frame waits for it and a pause costs nothing. While there is no
 * device the game plays silently, and one is looked for now and then; a NULL speaker is such a
 * silent one. */
#ifndef FLOWSTATE_UI_SYSTEM_SPEAKER_H
#define FLOWSTATE_UI_SYSTEM_SPEAKER_H

#include "run/track.h"

typedef struct Speaker Speaker;

Speaker *speaker_create(void);
void speaker_destroy(Speaker *speaker);

/* Leaves unheard what the track has played so far. */
void speaker_pass_over(Speaker *speaker, const Track *track);

/* Sounds what the track has played since the last call. `goes_on` is whether more is on its way.
 * The track is NULL if there is nothing to hear. */
void speaker_play(Speaker *speaker, const SoundSettings *settings, const Track *track,
                  bool goes_on);

#endif
