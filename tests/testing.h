/* cmocka, with what it needs included first, and what several tests share. */
#ifndef FLOWSTATE_TESTS_TESTING_H
#define FLOWSTATE_TESTS_TESTING_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Written so that NaN fails. */
#define assert_between(value, least, most)                                                         \
    check_between((double)(value), (double)(least), (double)(most), #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                    \
    assert_between(value, (double)(expected) - (tolerance), (double)(expected) + (tolerance))
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

static inline void check_between(double value, double least, double most, const char *name,
                                 const char *file, int line)
{
    if (!(value >= least && value <= most)) {
        print_error("%s is %.9g, not from %.9g to %.9g\n", name, value, least, most);
        _fail(file, line);
    }
}

static inline void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part) == NULL) {
        print_error("\"%s\" does not contain \"%s\"\n", text, part);
        _fail(file, line);
    }
}

#endif
