/* The lessons on offer, and how far someone has come through them. */
#ifndef FLOWSTATE_LESSON_SYLLABUS_H
#define FLOWSTATE_LESSON_SYLLABUS_H

#include "lesson/lesson.h"

#include <string.h>

enum { MAX_LESSONS = 64 };

/* All zeros is empty. */
typedef struct Syllabus {
    int count;
    Lesson *lessons[MAX_LESSONS];
    bool is_done[MAX_LESSONS];
    int marked; /* a lesson, or after the last, the lab */
} Syllabus;

int built_in_lesson_count(void);

/* A built-in one by its number, from 1, or else the file of that name. NULL on failure. */
Lesson *lesson_load(const char *name, const Layer *layers, int layer_count, Error *error);

bool syllabus_add(Syllabus *syllabus, const char *name, const Layer *layers, int layer_count,
                  Error *error);
bool syllabus_add_built_in(Syllabus *syllabus, const Layer *layers, int layer_count, Error *error);
void syllabus_clear(Syllabus *syllabus);

static inline bool is_lesson_number(const char *name)
{
    return name[0] != '\0' && name[strspn(name, "0123456789")] == '\0';
}

#endif
