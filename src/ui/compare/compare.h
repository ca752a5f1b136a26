/* Several tracks in step, side by side, ending on a card. */
#ifndef FLOWSTATE_UI_COMPARE_COMPARE_H
#define FLOWSTATE_UI_COMPARE_COMPARE_H

#include "app/app.h"
#include "ui/compare/comparison.h"

typedef struct CompareOptions {
    Linger linger;
    /* A video lasts only as long as the run. To make time for the closing card, this many of the
     * last ticks are skipped. */
    int64_t lead_ticks;
    /* Written when the screen closes. */
    const char *screenshot;
    bool prints_json;
} CompareOptions;

/* For a video of so many ticks that ends with the comparison. */
CompareOptions compare_options_for_video(int64_t ticks);

/* It takes over the comparison, which is ready, even if it fails. */
bool compare_open(App *app, Comparison *comparison, CompareOptions options, Error *error);

/* The same from a plan, which is prepared by a job. It tells the user of any failure. */
void compare_start(App *app, const ComparisonPlan *plan, CompareOptions options);

/* A person plays the plan's seed once in each mode, and then sees the rounds side by side. If it is
 * blind, the order is secret and only the arena is shown. */
bool guided_open(App *app, const ComparisonPlan *plan, bool is_blind, CompareOptions options,
                 Error *error);

/* The page on which a person plans a comparison. */
void compare_setup_open(App *app);

#endif
