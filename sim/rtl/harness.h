// The one interface between the srn program and the SystemC harness, which runs as a child process.
// Separate sessions may be used from separate threads.
#ifndef SRN_SIM_HARNESS_H
#define SRN_SIM_HARNESS_H

#include "srn/srn.h"

// What to build. Equal designs share one cached harness.
typedef struct {
    srn_format format;
    int neurons, entries, inputs, outputs; // needed; the core's capacity is these rounded up
    bool closed_taps;                      // the all-digital build
    bool waveforms;                        // FST tracing compiled in
    const char *rtl;                       // a folder in place of the shipped RTL, or NULL
    const char *cache;                     // the cache folder, or NULL for the user's default
} harness_design;

// How the buses behave.
typedef struct {
    uint32_t seed;        // of the stalls and of the registers' power-up state
    double stall;         // from 0 to 0.99: the share of cycles in which each driver holds back
    const char *waveform; // the FST file to write, or NULL
} harness_traffic;

// Consecutive steps. Arrays hold one row for each step.
typedef struct {
    int steps;
    const srn_word *u;       // `inputs` words a row
    const srn_word *teacher; // `outputs` words a row, or NULL to run free
    srn_word *x;             // receives `neurons` words a row, as seen on the core's ports; or NULL
    srn_word *y;             // receives `outputs` words a row, as seen on the core's ports
} harness_block;

typedef struct {
    uint64_t compared; // words that the scoreboard checked
    uint64_t mismatches;
    uint64_t cycles; // spent in steps: loading is left out
    uint64_t steps;
    srn_saturations saturations; // from the core's registers, and the analogue block
} harness_totals;

typedef struct harness_session harness_session;

// The path of the harness for a design, built if the cache lacks it. Free it with g_free.
char *harness_build(const harness_design *design, srn_error *error);

// A failed check is SRN_CHECK_FAILED. Its message gives the step, cycle, neuron, stage and both
// values. After any failure, only harness_finish may be called.
harness_session *harness_start(const char *executable, const harness_traffic *traffic,
                               srn_error *error);
// Also zeroes the readout and makes the analogue block ideal.
bool harness_load(harness_session *session, const srn_network *network, srn_error *error);
bool harness_set_readout(harness_session *session, const srn_readout *readout, srn_error *error);
// The session borrows `analogue`. Call this again whenever that is configured anew.
bool harness_set_analogue(harness_session *session, srn_analogue *analogue, srn_error *error);
bool harness_run(harness_session *session, const harness_block *block, srn_error *error);

// Makes the closing checks, ends the process and frees the session. Always fills `totals`. After an
// earlier failure it returns false and leaves `error` alone.
bool harness_finish(harness_session *session, harness_totals *totals, srn_error *error);

#endif
