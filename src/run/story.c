#include "run/story.h"

#define LONGEST_STRETCH_S 90.0
#define LEAST_CHANGE 0.3F /* levels */

/* `way` is 1 for a rise, and -1 for a fall. */
static Stretch greatest_change(const Course *course, int first, float way)
{
    const int longest = (int)fmax(1, LONGEST_STRETCH_S / course_seconds(course, 1));
    Stretch best = {first, first};
    float most = LEAST_CHANGE;
    for (int to = first; to < course->count; to++) {
        for (int from = to - 1; from >= first && to - from <= longest; from--) {
            const float change = way * (course->points[to].level - course->points[from].level);
            if (change > most) {
                most = change;
                best = (Stretch){from, to};
            }
        }
    }
    return best;
}

static void tell_stretch(char *line, size_t size, const Course *course, Stretch stretch,
                         const char *deed)
{
    const CoursePoint *from = &course->points[stretch.from];
    const CoursePoint *to = &course->points[stretch.to];
    char waves[48];
    snprintf(waves, sizeof waves, "waves %d to %d", (int)from->wave, (int)to->wave);
    if (from->wave >= to->wave) {
        snprintf(waves, sizeof waves, "wave %d", (int)to->wave);
    }
    if (stretch.from == stretch.to) {
        snprintf(line, size, "The game never %s.", deed);
    } else {
        snprintf(line, size, "The game %s in %s, from level %.1f to %.1f.", deed, waves,
                 (double)from->level, (double)to->level);
    }
}

static void tell_closest_call(char *line, size_t size, const Summary *summary, int first,
                              double full_health)
{
    const CoursePoint *points = summary->course.points;
    const CoursePoint *closest = &points[first];
    for (const CoursePoint *point = closest; point < points + summary->course.count; point++) {
        closest = point->health < closest->health ? point : closest;
    }
    if (summary->status.period == PERIOD_LOST) {
        snprintf(line, size, "You fell in wave %d, at level %.1f.", (int)summary->status.wave,
                 summary->level);
    } else if (closest->health >= 1) {
        snprintf(line, size, "You lost no health.");
    } else {
        snprintf(line, size, "Your closest call was in wave %d, with %.0f health left.",
                 (int)closest->wave, ceil((double)closest->health * full_health - 0.001));
    }
}

/* The estimate begins as a guess, so it is first read when two waves have taught it something. */
static void tell_skill(char *line, size_t size, const Course *course, int first)
{
    const CoursePoint *last = &course->points[course->count - 1];
    const CoursePoint *early = &course->points[first];
    while (early < last && early->wave < course->points[first].wave + 2) {
        early++;
    }
    if (!last->measured) {
        snprintf(line, size, "It saw too little to judge your skill.");
    } else if (early->wave == last->wave) {
        snprintf(line, size, "It put your skill at level %.1f.", fmax(0, (double)last->skill));
    } else {
        snprintf(line, size, "Your skill, with upgrades: level %.1f in wave %d, %.1f at the end.",
                 fmax(0, (double)early->skill), (int)early->wave, fmax(0, (double)last->skill));
    }
}

Story story_of(const Summary *summary, double full_health)
{
    const Course *course = &summary->course;
    Story story = {.first = course->count - 1};
    while (story.first > 0 && course->points[story.first - 1].attempt == summary->attempt) {
        story.first--;
    }
    story.eased = greatest_change(course, story.first, -1);
    story.pushed = greatest_change(course, story.first, 1);
    tell_stretch(story.lines[0], sizeof story.lines[0], course, story.eased, "eased off");
    tell_stretch(story.lines[1], sizeof story.lines[1], course, story.pushed, "pushed");
    tell_closest_call(story.lines[2], sizeof story.lines[2], summary, story.first, full_health);
    tell_skill(story.lines[3], sizeof story.lines[3], course, story.first);
    return story;
}
