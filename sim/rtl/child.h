// A child process, and a two-way byte stream to it.
#ifndef SRN_SIM_CHILD_H
#define SRN_SIM_CHILD_H

#include <glib.h>

#include "srn/error.h"

typedef struct {
    GPid pid; // 0 once it has been reaped
    int socket;
} child_process;

// The child finds its end of the stream at `descriptor`.
bool child_start(child_process *child, const char *executable, int descriptor, srn_error *error);

// If the child has gone, these reap it and say how it ended.
bool child_send(child_process *child, const void *bytes, size_t size, srn_error *error);
bool child_receive(child_process *child, void *bytes, size_t size, srn_error *error);

// Hangs up and waits. Fails unless the child exits with status 0, or was reaped before.
bool child_end(child_process *child, srn_error *error);

#endif
