#include "settings/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static bool allows(Range range, double number)
{
    return number >= range.least && number <= range.most &&
           (!range.whole || number == floor(number));
}

/* "5,000" is five in Berlin and five thousand in Boston, and a whole "5.000" is the reverse. */
static bool may_be_thousands(const char *text, Range range)
{
    const size_t lead = strspn(text, DIGITS);
    const char mark = text[lead];
    return lead >= 1 && lead <= 3 && text[0] != '0' &&
           (mark == ',' || (mark == '.' && range.whole)) && strlen(text + lead + 1) == 3 &&
           strspn(text + lead + 1, DIGITS) == 3;
}

/* NaN unless all of the text is a decimal number: strtod alone takes "nan", "inf" and hex too. */
static double decimal(const char *text)
{
    char digits[64];
    const size_t length = strlen(text);
    if (length == 0 || length >= sizeof digits || strspn(text, DIGITS "+-.,eE") != length) {
        return NAN;
    }
    memcpy(digits, text, length + 1);
    char *comma = strchr(digits, ',');
    if (comma != NULL) {
        *comma = '.';
    }
    char *end = NULL;
    const double number = strtod(digits, &end);
    return *end == '\0' ? number + 0.0 /* turns -0 into 0 */ : (double)NAN;
}

bool number_read(const char *text, Range range, double *number, Error *error)
{
    const double value = decimal(text);
    if (may_be_thousands(text, range) && allows(range, round(value * 1000))) {
        return error_set(error,
                         "'%s' could mean %g or %.0f; write it without a thousands separator", text,
                         value, value * 1000);
    }
    if (!allows(range, value)) {
        const bool outside = value < range.least || value > range.most;
        return error_set(error, "'%.80s' is %s %s", text,
                         outside ? "out of range: expected" : "not", range_describe(range).text);
    }
    *number = value;
    return true;
}

NumberText number_write(double number)
{
    NumberText written;
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(written.text, sizeof written.text, "%.*g", digits, number);
        if (strtod(written.text, NULL) == number) {
            break;
        }
    }
    return written;
}

NumberText range_describe(Range range)
{
    NumberText described;
    snprintf(described.text, sizeof described.text, "a %snumber from %.16g to %.16g",
             range.whole ? "whole " : "", range.least, range.most);
    return described;
}
