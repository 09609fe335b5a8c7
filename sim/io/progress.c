#include "io/progress.h"

#include <stdio.h>
#include <unistd.h>

progress progress_start(const char *label, long total) {
    const gint64 now = g_get_monotonic_time();
    return (progress){label, 0, total, now, now, isatty(STDERR_FILENO)};
}

static void show(const progress *bar) {
    static const char full[] = "########################";
    const int width = sizeof full - 1;
    const double share = (double)bar->done / (double)bar->total;
    const double seconds = (double)(bar->shown - bar->started) / G_USEC_PER_SEC;
    fprintf(stderr, "%s%s [%-*.*s] %ld/%ld, %.0f s left%s",
            bar->on_terminal ? "\r" : "srn: ", bar->label, width, (int)(share * width), full,
            bar->done, bar->total, seconds / share - seconds, bar->on_terminal ? "\033[K" : "\n");
}

void progress_advance(progress *bar) {
    const gint64 interval = bar->on_terminal ? G_USEC_PER_SEC / 10 : 10 * G_USEC_PER_SEC;
#pragma omp critical(progress)
    {
        const gint64 now = g_get_monotonic_time();
        bar->done++;
        if (now - bar->shown >= interval) {
            bar->shown = now;
            show(bar);
        }
    }
}

void progress_clear(progress *bar) {
    if (bar->on_terminal && bar->shown != bar->started)
        fputs("\r\033[K", stderr);
}
