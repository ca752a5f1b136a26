#include "export/panes_csv.h"

#include "export/csv.h"

static bool gather(Columns *all, const Columns *more, Error *error)
{
    for (const Column *column = more->items; column < more->items + more->count; column++) {
        if (columns_find(all, column->name) < all->count) {
            continue;
        }
        if (all->count == MAX_COLUMNS) {
            return error_set(
                error, "the panes have over %d signals among them, which is too many for one table",
                MAX_COLUMNS);
        }
        all->items[all->count++] = *column;
    }
    return true;
}

static void write_row(void *context, const Frame *frame)
{
    const CsvPane *pane = context;
    if (frame_is_step(frame)) {
        fprintf(pane->stream, "%d,", pane->number);
        csv_write_text(pane->stream, pane->label);
        fputc(',', pane->stream);
        csv_write_row(pane->stream, &pane->columns, frame);
    }
}

bool panes_csv_begin(FILE *stream, CsvPane *panes, int count, Error *error)
{
    Columns all = {0};
    for (CsvPane *pane = panes; pane < panes + count; pane++) {
        pane->columns = columns_for_csv(track_frame(pane->track));
        if (!gather(&all, &pane->columns, error)) {
            return false;
        }
    }
    for (CsvPane *pane = panes; pane < panes + count; pane++) {
        for (Column *column = all.items; column < all.items + all.count; column++) {
            const int own = columns_find(&pane->columns, column->name);
            if (own < pane->columns.count) {
                *column = pane->columns.items[own];
            } else {
                column->is_missing = true;
            }
        }
        pane->columns = all;
        pane->number = (int)(pane - panes) + 1;
        pane->stream = stream;
        pane->track->sink = (FrameSink){write_row, pane};
    }
    fputs("pane,label,", stream);
    csv_write_header(stream, &all);
    return true;
}
