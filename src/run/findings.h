/* Plain sentences drawn from figures, for the report and the window alike. */
#ifndef FLOWSTATE_RUN_FINDINGS_H
#define FLOWSTATE_RUN_FINDINGS_H

#include "run/summary.h"

enum { MAX_FINDINGS = 9, LABEL_SIZE = SCRIPT_NAME_SIZE, MAX_MODE_GROUPS = FS_MODE_COUNT + 40 };

/* Shorter play is not compared, because its signals still depend on the play before it. */
enum { LEAST_SECONDS = 10, LEAST_STEPS = LEAST_SECONDS * FS_STEPS_PER_SECOND };

/* The figures by which play is compared. */
typedef enum Metric {
    METRIC_FRUSTRATION,
    METRIC_FLOW,
    METRIC_DEATHS,
    METRIC_LEVEL,
    METRIC_COUNT
} Metric;

typedef struct MetricInfo {
    const char *column;
    const char *title;
    const char *subject;                  /* of a sentence */
    double (*of)(const Figures *figures); /* NaN if it was not measured for long enough */
    int decimals;
    const char *unit;
    const char *gap_unit;
    double least_gap; /* that matters */
    double usual_top; /* of a chart */
} MetricInfo;

const MetricInfo *metric_info(Metric metric);

/* All zeros is none. */
typedef struct Findings {
    int count;
    char sentences[MAX_FINDINGS][384];
} Findings;

/* Play that is to be compared with other play: a pane, a mode, a class of skill. */
typedef struct Group {
    char label[LABEL_SIZE];
    int runs;
    Figures figures;
} Group;

/* Each adds its sentences to those already there. They tell what happened; run/contrasts.h says
 * whether it would happen again. */
void findings_on_run(Findings *findings, const Summary *summary);
void findings_on_groups(Findings *findings, const Group *groups, int count);
void findings_on_class(Findings *findings, const Summary *summaries, int count);

/* Each fills in the groups that have any play, and returns how many. A run that switched mode, or
 * changed hands between a person and a bot, is shared out. Scripts go by their names, until the
 * last group, which takes all the rest. */
int groups_by_mode(Group groups[MAX_MODE_GROUPS], const Summary *summaries, int count);
int groups_by_pilot(Group groups[PILOT_COUNT], const Summary *summaries, int count);
int groups_by_skill(Group groups[SKILL_CLASS_COUNT], const Summary *summaries, int count);

#endif
