#include "export/report/page.h"

#include "common/clock_text.h"
#include "common/embedded.h"
#include "platform/utf8.h"

#include <string.h>

extern const Embedded embedded_report_style;

void page_text(FILE *page, const char *text)
{
    /* A file's name may be in any encoding. */
    for (const char *checked = text; *text != '\0'; text++) {
        checked = checked > text ? checked : text + utf8_valid_length(text, strlen(text));
        if (checked == text) {
            fputs("&#xFFFD;", page);
        } else if (strchr("<>&\"'", *text) != NULL) {
            fprintf(page, "&#%d;", *text);
        } else {
            fputc(*text, page);
        }
    }
}

void page_open(FILE *page, const char *title)
{
    fprintf(page,
            "<!doctype html>\n<html lang=en><meta charset=utf-8>"
            "<meta name=viewport content='width=device-width, initial-scale=1'>"
            "<title>%s</title>\n<style>\n%s</style>\n<main><header><h1>%s</h1>",
            title, (const char *)embedded_report_style.bytes, title);
}

void page_close(FILE *page)
{
    fputs("</main></html>\n", page);
}

void plot_open(FILE *page, const char *description, double top)
{
    fprintf(page,
            "<div class=plot><div class='scale level'><i>%g</i><i>%g</i><i>0</i></div>"
            "<div class=field><svg viewBox='0 0 1000 1000' preserveAspectRatio=none role=img "
            "aria-label='%s'>"
            "<path class=grid d='M0 500H1000'/>",
            top, top / 2, description);
}

void plot_close(FILE *page, double clock_s, double seconds, bool with_performance)
{
    fprintf(page, "<div class=times><i>%s</i><i>%s</i><i>%s</i></div></div>",
            clock_text(clock_s).text, clock_text(clock_s + seconds / 2).text,
            clock_text(clock_s + seconds).text);
    if (with_performance) {
        fputs("<div class='scale performance'><i>100</i><i>50</i><i>0</i></div>", page);
    }
    fputs("</div>\n", page);
}

void page_shares(FILE *page, NameList names, const double *shares)
{
    fputs("<div class=shares>", page);
    for (int i = 0; names(i) != NULL; i++) {
        fprintf(page, "<i class='%s' style='width:%.2f%%' title='%s %.0f%%'></i>", names(i),
                100 * shares[i], names(i), 100 * shares[i]);
    }
    fputs("</div>", page);
}
