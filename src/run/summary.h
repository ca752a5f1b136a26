/* A whole run, restarts and all, gathered from its frames into a fixed size. */
#ifndef FLOWSTATE_RUN_SUMMARY_H
#define FLOWSTATE_RUN_SUMMARY_H

#include "run/figures.h"
#include "run/pilots.h"

enum { COURSE_POINTS = 1024, HEAT_COLUMNS = 25, HEAT_ROWS = 15 };

typedef struct CoursePoint {
    float level;
    float performance;
    float low; /* of the mode's belief; 0 if it has none */
    float high;
    float skill;  /* as a level */
    float health; /* the least until the next point, as a share; the arcade's, as is the wave */
    int32_t wave;
    int32_t attempt;
    fs_mode mode;
    fs_flow_state state;
    bool measured; /* whether the state means anything yet */
    bool died;     /* between this point and the next */
} CoursePoint;

/* The run at even intervals, which double whenever the points run out. */
typedef struct Course {
    int count;
    int64_t steps_apart;
    int64_t steps_to_next;
    CoursePoint points[COURSE_POINTS];
} Course;

/* Counts over the arena, whatever its size. */
typedef struct Heatmap {
    int64_t cells[HEAT_ROWS][HEAT_COLUMNS];
} Heatmap;

typedef struct Summary {
    uint64_t seed;
    RuleSet rule_set;
    int32_t first_attempt;
    int64_t first_tick;
    double first_level;
    /* As at the last frame. */
    int64_t tick;
    int32_t attempt;
    BotName bot;
    fs_mode mode;
    Preset preset;
    const Script *script; /* NULL if it has had none */
    double level;
    Status status;
    AssistSet assists; /* that were used at any time */

    double lowest_level;
    double highest_level;
    Pilots pilots; /* up to pilots_tick only, to spare work at each tick: use summary_pilots */
    int64_t pilots_tick;
    Figures parts[PILOT_COUNT][MODE_PLACES];
    Course course;
    Heatmap movement; /* in steps */
    Heatmap deaths;
} Summary;

void summary_open(Summary *summary, const Frame *opening);

/* A frame with no step, command or event past EVENT_MISS may be left out, unless it is the last. */
void summary_add(Summary *summary, const Frame *frame);

/* Of the whole run, of one mode in it, or of the person's or the bots' play. */
Figures summary_figures(const Summary *summary);
Figures summary_in_mode(const Summary *summary, fs_mode mode);
Figures summary_of_pilot(const Summary *summary, Pilot pilot);

Pilots summary_pilots(const Summary *summary);
double summary_seconds(const Summary *summary);

/* A run too short to have a step has only the level that it began at. */
double summary_mean_level(const Summary *summary);

typedef struct ModeNames {
    char text[160];
} ModeNames;

/* The modes that were played: "dda", "static, flow" or "5 modes". */
ModeNames summary_modes(const Summary *summary);

/* Seconds from the opening to a point. */
double course_seconds(const Course *course, int point);

/* How dark to draw each cell, from 0 to 1. */
void heatmap_shades(const Heatmap *heatmap, float shades[HEAT_ROWS][HEAT_COLUMNS]);
void heatmap_merge(Heatmap *sum, const Heatmap *more);

#endif
