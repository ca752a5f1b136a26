/* A tournament's table, for a person and for programs. */
#ifndef FLOWSTATE_EXPORT_STANDINGS_H
#define FLOWSTATE_EXPORT_STANDINGS_H

#include "tournament/tournament.h"

/* How a person is shown a measure. */
typedef struct Heading {
    const char *title;
    const char *meaning;
    double scale; /* 100 for a share */
    int decimals;
} Heading;

typedef struct Phrase {
    char text[400];
} Phrase;

Heading heading_of(Measure measure);

/* "0.31 ± 0.02", or "-" if it is not known. */
Phrase interval_text(Interval interval, Measure measure);

/* "3", "=3" for a tie, or "-" for an entry with a problem. */
Phrase rank_text(const Standing *standing);

/* Its weakness, or its problem. */
Phrase remark_text(const Standing *standing);

#define TIE_MEANING                                                                                \
    "A rank is shared (=) where the gap to its first entry is within the 95% interval."

/* What was played, and who won. The verdict is empty if only one mode played. */
Phrase terms_text(const Tournament *tournament);
Phrase verdict_text(const Tournament *tournament, Measure measure);

void standings_write_plain(FILE *stream, const Tournament *tournament);
void standings_write_csv(FILE *stream, const Tournament *tournament);
bool standings_write_json(FILE *stream, const Tournament *tournament, Error *error);

#endif
