/* The contents, and the lessons that it leads to. */
#ifndef FLOWSTATE_UI_LESSON_LESSONS_H
#define FLOWSTATE_UI_LESSON_LESSONS_H

#include "app/app.h"
#include "lesson/syllabus.h"

/* It takes over the syllabus, whose lessons must fit, and opens at the contents. NULL on failure.
 */
Screen *lessons_open(App *app, Syllabus *syllabus);

/* One lesson by itself, at its first step. */
bool lessons_open_file(App *app, const char *path, Error *error);

/* As they were left, if they have been open before. It tells the user of any failure. */
void lessons_open_built_in(App *app);

/* Both count from 0. */
void lessons_go_to(Screen *screen, int lesson, int step);

/* Brings the step to how it looks at its end, with its forecast complete. False if the step could
 * not be set up. */
bool lessons_settle(Screen *screen, Error *error);

/* Refuses a lesson with more words than the narrowest screen can show, and names the line. */
bool lesson_fits(const Lesson *lesson, Error *error);

#endif
