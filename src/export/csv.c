#include "export/csv.h"

#include "settings/number.h"

#include <inttypes.h>

/* A spreadsheet would run a cell that begins like a formula, unless an apostrophe comes first. */
void csv_write_text(FILE *stream, const char *text)
{
    const bool is_formula =
        text[0] != '\0' && strchr("=+-@\t\r", text[0]) != NULL && isnan(number_in(text));
    if (!is_formula && strpbrk(text, ",;\"\t\r\n") == NULL) {
        fputs(text, stream);
        return;
    }
    fputs(is_formula ? "\"'" : "\"", stream);
    for (const char *letter = text; *letter != '\0'; letter++) {
        if (*letter == '"') {
            fputc('"', stream);
        }
        fputc(*letter, stream);
    }
    fputc('"', stream);
}

void csv_write_header(FILE *stream, const Columns *columns)
{
    fputs("time", stream);
    for (int i = 0; i < columns->count; i++) {
        if (columns->items[i].type != COLUMN_POSTERIOR) {
            fprintf(stream, ",%s", columns->items[i].name);
        }
    }
    fputc('\n', stream);
}

/* Printing two whole numbers is several times faster than %.4f, and never gives -0. */
static void write_real(FILE *stream, double value)
{
    const int64_t scaled = llrint(fabs(value) * 10000);
    fprintf(stream, value < 0 && scaled > 0 ? ",-%" PRId64 ".%04d" : ",%" PRId64 ".%04d",
            scaled / 10000, (int)(scaled % 10000));
}

static void write_cell(FILE *stream, Cell cell)
{
    if (cell.type == CELL_REAL) {
        write_real(stream, cell.real);
    } else if (cell.type == CELL_WHOLE) {
        fprintf(stream, ",%" PRId64, cell.whole);
    } else if (cell.type == CELL_WORD) {
        fprintf(stream, ",%s", cell.word);
    } else {
        fputc(',', stream);
    }
}

void csv_write_row(FILE *stream, const Columns *columns, const Frame *frame)
{
    const Row row = row_of(frame);
    fprintf(stream, "%.1f", frame_seconds(frame));
    for (const Column *column = columns->items; column < columns->items + columns->count;
         column++) {
        if (column->type == COLUMN_MODE) {
            fputc(',', stream);
            csv_write_text(stream, row_cell(&row, column).word);
        } else if (column->type != COLUMN_POSTERIOR) {
            write_cell(stream, row_cell(&row, column));
        }
    }
    fputc('\n', stream);
}
