// A progress bar on standard error. Where that is no terminal, a line every ten seconds.
#ifndef SRN_SIM_IO_PROGRESS_H
#define SRN_SIM_IO_PROGRESS_H

#include <glib.h>
#include <stdbool.h>

typedef struct {
    const char *label;
    long done, total;
    gint64 started, shown; // microseconds
    bool on_terminal;
} progress;

progress progress_start(const char *label, long total);

// Any thread may call this.
void progress_advance(progress *bar);

void progress_clear(progress *bar);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(progress, progress_clear)

#endif
