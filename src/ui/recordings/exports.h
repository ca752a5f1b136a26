/* What the window exports. Each is a job with a dialog, goes in the captures' folder, and is then
 * offered for opening. */
#ifndef FLOWSTATE_UI_RECORDINGS_EXPORTS_H
#define FLOWSTATE_UI_RECORDINGS_EXPORTS_H

#include "app/captures.h"
#include "ui/compare/comparison.h"

void export_comparison_video(App *app, const ComparisonPlan *plan);
void export_recording_video(App *app, const char *path);
void export_recording_csv(App *app, const char *path);

/* The names are of recordings in that folder, and are copied. */
void export_recordings_report(App *app, const char *folder, const char *const *names, int count);
void export_summary_report(App *app, const Summary *summary);

/* Starts any such job. */
void export_start(App *app, Saving *saving, const char *title);

#endif
