/* The one list of columns that the CSV and a recording's signals table share. */
#ifndef FLOWSTATE_EXPORT_COLUMNS_H
#define FLOWSTATE_EXPORT_COLUMNS_H

#include "common/names.h"
#include "run/frame.h"

/* What the columns say of a frame. */
typedef struct Row {
    fs_signals signals;
    Totals totals;
    int32_t pilot; /* 0 is a person */
    int64_t attempt;
    double player_x;
    double player_y;
    int64_t enemies;
    int64_t projectiles;
} Row;

typedef enum ColumnType { COLUMN_REAL, COLUMN_WHOLE, COLUMN_WORD } ColumnType;

typedef struct Column {
    char name[24];
    ColumnType type;
    bool in_outline; /* whether plots and summaries need it */
    size_t offset;   /* in a Row, of a double, an int64_t or an enum */
    double least;    /* no run goes outside these, so a file that does is damaged */
    double most;
    NameList words;
} Column;

enum { MAX_COLUMNS = 48 };

/* All but the first, which is the time. */
typedef struct Columns {
    int count;
    Column items[MAX_COLUMNS];
} Columns;

Columns columns_for(const Settings *settings);

Row row_of(const Frame *frame);

double row_real(const Row *row, const Column *column);
int64_t row_whole(const Row *row, const Column *column);
const char *row_word(const Row *row, const Column *column);

/* Each is false, and changes nothing, if the column cannot hold the value. */
bool row_put_number(Row *row, const Column *column, double number);
bool row_put_word(Row *row, const Column *column, const char *word);

#endif
