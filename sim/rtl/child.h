// A child process, and a two-way byte stream to it.
#ifndef SRN_SIM_CHILD_H
#define SRN_SIM_CHILD_H

#include <glib.h>

#include "srn/error.h"

#define OUT_OF_TIME "the time limit was reached"

typedef struct {
    const char *name; // for messages
    GPid pid;         // 0 once it has been reaped
    int socket;
    gint64 deadline; // on g_get_monotonic_time(), or 0; a receive past it hangs up and fails
} child_process;

// The child finds its end of the stream at PROTOCOL_DESCRIPTOR. Its standard error is `log`, unless
// that is -1.
bool child_start(child_process *child, const char *executable, int log, srn_error *error);

// If the child has gone, these reap it and say how it ended.
bool child_send(child_process *child, const void *bytes, size_t size, srn_error *error);
bool child_receive(child_process *child, void *bytes, size_t size, srn_error *error);

// Hangs up and waits. Fails unless the child exits with status 0, or was reaped before.
bool child_end(child_process *child, srn_error *error);

#endif
