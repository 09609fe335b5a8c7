// The one interface between the srn program and the SystemC harness, which runs as a child process:
// the client's side of testbench/protocol.h. Separate sessions may be used from separate threads.
#ifndef SRN_SIM_SESSION_H
#define SRN_SIM_SESSION_H

#include "protocol.h"
#include "rtl/taps.h"
#include "settings/sections/rtl.h"

typedef struct {
    protocol_traffic traffic;
    const rtl_settings *rtl; // its ports, ties and allowances; NULL for those of srn_core
    int fraction_bits;       // of a core's states; 0 for all but the sign
    design_kind kind;
    const char *waveform, *coverage; // files to write, or NULL
    gint64 deadline;                 // see child_process
    bool keeps_log; // what the RTL prints joins a failure's message, in place of standard error
} harness_options;

typedef struct {
    uint64_t compared; // words that the scoreboard checked
    uint64_t mismatches;
    uint64_t widest_difference; // in LSBs, under a tolerance
    uint64_t cycles;            // spent in steps: loading is left out
    uint64_t steps;
    srn_saturations saturations; // from the core's registers, and the analogue block
} harness_totals;

void harness_totals_add(harness_totals *sum, const harness_totals *more);

typedef struct {
    child_process child;
    int log;
    tap_server taps;
    bool failed;
    GByteArray *payload;   // of the latest reply
    int64_t wrong_index;   // see protocol_reply
    harness_totals totals; // as of the latest reply, so that they outlive a crash

    protocol_core core;      // unless it is a block
    srn_topology shape;      // of the loaded network, without its arrays
    int pixels;              // or of the loaded LSTM
    srn_saturations earlier; // of the networks before it
} harness_session;

// A failed check is SRN_CHECK_FAILED. Its message gives the step, cycle, neuron, stage and both
// values. After any failure, only harness_finish may be called.
harness_session *harness_start(const char *executable, const harness_options *options,
                               srn_error *error);

typedef struct {
    const void *bytes;
    size_t size;
} request_part;
#define HEAD(object) ((request_part){&(object), sizeof(object)})
#define NO_PART ((request_part){NULL, 0})

static inline request_part list_of(GArray *items) {
    return (request_part){items->data, (size_t)items->len * g_array_get_element_size(items)};
}

bool harness_request(harness_session *session, protocol_kind kind, request_part head,
                     request_part list, srn_error *error);

// Remembers a failure of the caller's own, so that harness_finish can never turn it into a pass.
bool harness_record(harness_session *session, bool passed);

// Makes the closing checks, ends the process and frees the session. Always fills `totals`. After an
// earlier failure it returns false and leaves `error` alone. `bins`, unless NULL, receives the
// functional coverage as text.
bool harness_finish(harness_session *session, harness_totals *totals, GString *bins,
                    srn_error *error);

// Ends a session that was started only to learn what the design is.
void harness_abandon(harness_session *session);

#endif
