#include "export/log_text.h"

#include "export/csv.h"
#include "settings/number.h"

#include <inttypes.h>
#include <math.h>
#include <strings.h>

LogSentence log_terms_text(const LogScore *score)
{
    LogSentence sentence;
    snprintf(sentence.text, sizeof sentence.text,
             "%" PRId32 " attempt%s by %" PRId32
             " player%s; difficulty %.6g to %.6g; guess rate %.3g.",
             score->attempts, score->attempts == 1 ? "" : "s", score->players,
             score->players == 1 ? "" : "s", score->scale.low, score->scale.high, score->guess);
    return sentence;
}

LogSentence log_fairness_text(const LogScore *score)
{
    return score->is_fitted
               ? (LogSentence){"The model was fitted on this same log. For a fair figure, predict "
                               "other players with it."}
               : (LogSentence){
                     "The fitted methods have seen this whole log, which flatters them a little."};
}

void log_score_write(FILE *stream, const LogScore *score)
{
    fprintf(stream, "%s\n\n%-32s%s\n", log_terms_text(score).text, "method", "log loss");
    for (Approach approach = 0; approach < APPROACH_COUNT; approach++) {
        fprintf(stream, "%-32s%8.4f\n", approach_name(approach), score->losses[approach]);
    }
    fprintf(stream, "\n" LOG_LOSS_MEANING "\n%s\n\nThe model's calibration:\n%-12s%10s%11s%9s\n",
            log_fairness_text(score).text, "chance", "attempts", "predicted", "cleared");
    for (int i = 0; i < CALIBRATION_BINS; i++) {
        const CalibrationBin *bin = &score->bins[i];
        if (bin->count > 0) {
            fprintf(stream, "%2d to %3d%%  %10" PRId32 "%10.1f%%%8.1f%%\n",
                    100 * i / CALIBRATION_BINS, 100 * (i + 1) / CALIBRATION_BINS, bin->count,
                    100 * bin->chance, 100 * bin->cleared);
        }
    }
}

typedef struct Writer {
    FILE *stream;
    const AttemptLog *log;
    const float *chance; /* the next */
    int left_out;        /* the log's own column of chances, or -1 */
} Writer;

static void write_with_point(FILE *stream, const char *number)
{
    for (const char *digit = number; *digit != '\0'; digit++) {
        fputc(*digit == ',' ? '.' : *digit, stream);
    }
}

static bool write_row(void *context, const SheetRow *row, Error *error)
{
    (void)error;
    Writer *writer = context;
    const AttemptLog *log = writer->log;
    const bool is_heading = row->line == log->heading_line;
    if (!is_heading && !log_has_attempt_in(log, row)) {
        return true;
    }
    for (int column = 0; column < log->column_count; column++) {
        const char *text = cell_in(row, column);
        writer->left_out =
            is_heading && strcasecmp(text, "chance") == 0 ? column : writer->left_out;
        if (column == writer->left_out) {
            continue;
        }
        (!is_heading && column == log->columns[LOG_DIFFICULTY] ? write_with_point : csv_write_text)(
            writer->stream, text);
        fputc(',', writer->stream);
    }
    if (is_heading) {
        fputs("chance\n", writer->stream);
    } else {
        fprintf(writer->stream, "0.%06ld\n", lroundf(*writer->chance++ * 1e6F));
    }
    return true;
}

bool log_write_chances(FILE *stream, const AttemptLog *log, const float *chances, Error *error)
{
    return sheet_read(log->sheet, write_row, &(Writer){stream, log, chances, -1}, error);
}
