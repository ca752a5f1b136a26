#include "lesson/syllabus.h"

#include "common/embedded.h"
#include "settings/ini_file.h"

#include <stdlib.h>

extern const Embedded embedded_one_fits_nobody_lesson, embedded_curves_lesson,
    embedded_measuring_lesson, embedded_control_loop_lesson, embedded_find_the_bug_lesson,
    embedded_flow_lesson, embedded_axes_lesson, embedded_estimating_lesson,
    embedded_fair_levels_lesson, embedded_mend_a_controller_lesson;

static const struct {
    const char *source;
    const Embedded *text;
} built_in[] = {
    {"one-fits-nobody.txt", &embedded_one_fits_nobody_lesson},
    {"curves.txt", &embedded_curves_lesson},
    {"measuring.txt", &embedded_measuring_lesson},
    {"control-loop.txt", &embedded_control_loop_lesson},
    {"find-the-bug.txt", &embedded_find_the_bug_lesson},
    {"flow.txt", &embedded_flow_lesson},
    {"axes.txt", &embedded_axes_lesson},
    {"estimating.txt", &embedded_estimating_lesson},
    {"fair-levels.txt", &embedded_fair_levels_lesson},
    {"mend-a-controller.txt", &embedded_mend_a_controller_lesson},
};

int built_in_lesson_count(void)
{
    return COUNT_OF(built_in);
}

Lesson *lesson_load(const char *name, const Layer *layers, int layer_count, Error *error)
{
    Lesson *lesson = NULL;
    double number = 0;
    if (!is_lesson_number(name)) {
        char *text = text_file_read(name, "lesson", error);
        lesson = text != NULL ? lesson_read(text, name, layers, layer_count, error) : NULL;
        free(text);
    } else if (number_read(name, (Range){1, COUNT_OF(built_in), true}, &number, error)) {
        lesson = lesson_read((const char *)built_in[(int)number - 1].text->bytes,
                             built_in[(int)number - 1].source, layers, layer_count, error);
    } else {
        error_locate(error, "lesson");
    }
    if (lesson == NULL) {
        error_blame_input(error);
    }
    return lesson;
}

bool syllabus_add(Syllabus *syllabus, const char *name, const Layer *layers, int layer_count,
                  Error *error)
{
    if (syllabus->count == MAX_LESSONS) {
        error_set(error, "up to %d lessons can be opened together", MAX_LESSONS);
        return error_blame_input(error);
    }
    Lesson *lesson = lesson_load(name, layers, layer_count, error);
    if (lesson != NULL) {
        syllabus->lessons[syllabus->count++] = lesson;
    }
    return lesson != NULL;
}

bool syllabus_add_built_in(Syllabus *syllabus, const Layer *layers, int layer_count, Error *error)
{
    bool added = true;
    for (int number = 1; added && number <= COUNT_OF(built_in); number++) {
        added = syllabus_add(syllabus, number_write(number).text, layers, layer_count, error);
    }
    return added;
}

void syllabus_clear(Syllabus *syllabus)
{
    for (int i = 0; i < syllabus->count; i++) {
        lesson_destroy(syllabus->lessons[i]);
    }
    *syllabus = (Syllabus){0};
}
