/* The one list of columns that the CSV and a recording's signals table share. */
#ifndef FLOWSTATE_RUN_COLUMNS_H
#define FLOWSTATE_RUN_COLUMNS_H

#include "common/names.h"
#include "run/frame.h"

/* What the columns say of a frame. */
typedef struct Row {
    fs_signals signals;
    const Script *script; /* NULL if the run has none */
    double published[MAX_PUBLISHED];
    bool has_state; /* not before the first outcome, except in recordings that stored one then */
    Totals totals;
    BotName bot;
    int64_t attempt;
    double player_x;
    double player_y;
    int64_t enemies;
    int64_t projectiles;
    /* The arcade's. */
    Period period;
    Weapon weapon;
    int64_t wave;
    double health;
    int64_t lives;
    int64_t combo;
} Row;

typedef enum ColumnType {
    COLUMN_REAL,
    COLUMN_WHOLE,
    COLUMN_WORD,
    COLUMN_STATE,     /* a word that is empty while the row has no state */
    COLUMN_BELIEF,    /* a real that is empty in a mode with no belief */
    COLUMN_POSTERIOR, /* bytes, which only a recording has */
    COLUMN_OWN,       /* a real or a word that is empty in the modes that lack it */
    COLUMN_MODE,      /* a word, or a script's name */
    COLUMN_PUBLISHED, /* a script's own signal, which is a column of the CSV only */
} ColumnType;

typedef struct Column {
    char name[32];
    ColumnType type;
    bool in_outline; /* whether plots and summaries need it */
    size_t offset;   /* in a Row, of a double, an int64_t or an enum */
    double least;    /* no run goes outside these, so a file that does is damaged */
    double most;
    NameList words;
    uint8_t own_place[MODE_PLACES]; /* 1 more than its index in each mode's own signals, or 0 */
    bool is_missing; /* from the recording that is being read, so its cells are empty */
} Column;

enum { MAX_COLUMNS = 109 };

/* All but the first, which is the time. The mode comes before any that depends on it. */
typedef struct Columns {
    int count;
    Column items[MAX_COLUMNS];
} Columns;

typedef enum CellType { CELL_EMPTY, CELL_REAL, CELL_WHOLE, CELL_WORD, CELL_BYTES } CellType;

typedef struct Cell {
    CellType type;
    union {
        double real;
        int64_t whole;
        const char *word;
        const uint8_t *bytes; /* FS_POSTERIOR_POINTS of them */
    };
} Cell;

Columns columns_of(const Frame *frame);

/* Those, and then the signals that the settings' script publishes. */
Columns columns_for_csv(const Frame *frame);

/* The place of the one with that name, or their count if there is none. */
int columns_find(const Columns *columns, const char *name);

/* Those that have a value in a script's mode, but for the terms. NULL after the last. */
const Column *column_for_scripts(int index);

/* Whether it is a belief, or a built-in mode's own signal. */
bool is_column_of_other_mode(const char *name);

Row row_of(const Frame *frame);

/* As much of it as a row has. */
Status row_status(const Row *row);

/* It may point into the row. */
Cell row_cell(const Row *row, const Column *column);

/* Any number is given as a real. False if the column cannot hold the cell. */
bool row_put(Row *row, const Column *column, Cell cell);

#endif
