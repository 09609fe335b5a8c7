// A case is one test, on one design, with one seed.
#ifndef SRN_SIM_REGRESS_CASE_H
#define SRN_SIM_REGRESS_CASE_H

#include "rtl/build.h"
#include "rtl/session.h"
#include "settings/settings.h"

typedef struct rig rig;

typedef enum {
    TEST_LONG_STALLS = 1 << 0,
    TEST_IN_BASELINE = 1 << 1, // the same at every level and seed
    TEST_IS_TRIAL = 1 << 2,    // runs a session of its own, on the first design alone
} test_flags;

typedef struct {
    const char *name;
    const char *feature; // what it checks, for the test plan
    void (*run)(rig *self);
    int seeds[LEVEL_NIGHTLY + 1]; // on each design
    unsigned flags;
    int variant; // for a `run` that several tests share
} regress_test;

typedef struct {
    char name[16];
    const rtl_source *source;
    harness_design build;
    bool is_of_smoke;
    char *harness;
} regress_design;

typedef enum { CASE_PASSED, CASE_SKIPPED, CASE_FAILED } case_status;

// What the baseline holds of a case. A trial has an error and no digest, as its fit may differ in
// the last bits from one processor to another.
typedef struct {
    char digest[17];
    double mse;
} fingerprint;

typedef struct {
    char *name; // test.design.number
    const regress_test *test;
    const regress_design *design;
    uint32_t seed;
    int limit[SIZE_COUNT]; // or AUTO

    case_status status;
    srn_status severity;  // of a failure
    char *message;        // why it failed or was skipped
    int size[SIZE_COUNT]; // the last round, and the largest of each size in it
    harness_totals totals;
    uint64_t networks; // or settings of a block
    fingerprint print;
    double seconds;
} regress_case;

typedef struct coverage coverage;

// What all the cases of a run share.
typedef struct {
    const settings *all;
    const rtl_source *source;
    const rtl_source *lstm; // beside the shipped core; or NULL
    gint64 deadline;        // see child_process
    coverage *measured;     // or NULL
} regress_context;

// Fills in the outcome. `waveform` may be NULL.
void case_run(const regress_context *context, const char *harness, const char *waveform,
              regress_case *which);

// Replaces the outcome.
void case_conclude(regress_case *which, case_status status, srn_status severity, const char *format,
                   ...) G_GNUC_PRINTF(4, 5);

#endif
