// Loading and running networks in a session with a core.
#ifndef SRN_SIM_CORE_SESSION_H
#define SRN_SIM_CORE_SESSION_H

#include "rtl/session.h"

// Consecutive steps. Arrays hold one row for each step.
typedef struct {
    int steps;
    const srn_word *u;       // `inputs` words a row
    const srn_word *teacher; // `outputs` words a row, or NULL to run free
    srn_word *x;             // receives `neurons` words a row; or NULL
    srn_word *y;             // receives `outputs` words a row, as seen on the core's ports
} harness_block;

// Also makes the analogue block ideal. The outputs mean nothing until a readout is set.
bool harness_load(harness_session *session, const srn_network *network, srn_error *error);
bool harness_set_readout(harness_session *session, const srn_readout *readout, srn_error *error);
// The session borrows `analogue`. Call this again whenever that is configured anew.
bool harness_set_analogue(harness_session *session, srn_analogue *analogue, srn_error *error);
// Also checks the registers that sum up a run.
bool harness_run(harness_session *session, const harness_block *block, srn_error *error);

// Checks the registers that sum up a run, and takes their saturation counts.
bool harness_check_registers(harness_session *session, srn_error *error);
// Refuses a network that needs more of something than the core holds.
bool check_capacity(const char *what, int needed, int capacity, srn_error *error);

// A list for PROTOCOL_ACCESS, and the bus on which libsrn's driver appends to it.
GArray *accesses_new(void);
void accesses_write(void *accesses, uint32_t address, uint32_t data);
void accesses_read(GArray *accesses, uint32_t address);
bool send_accesses(harness_session *session, GArray *accesses, srn_error *error);

static inline srn_bus accesses_bus(GArray *accesses) {
    return (srn_bus){accesses_write, accesses};
}

#endif
