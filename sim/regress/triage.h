// Groups failed cases by cause, and makes one of each group easy to debug.
#ifndef SRN_SIM_REGRESS_TRIAGE_H
#define SRN_SIM_REGRESS_TRIAGE_H

#include "regress/plan.h"

typedef struct {
    char *cause;         // a failure's message, without its numbers
    GPtrArray *cases;    // of the plan, in its order
    regress_case shrunk; // the first of them, as small as it will go
    char *replay;        // the command that runs it
    char *waveform;      // of it, or NULL
} failure_group;

// The groups, in the order of their first cases.
GPtrArray *triage(const regress_context *context, const regress_plan *plan);

// Free both with g_free.
char *cause_of(const char *message);
char *replay_command(const settings *all, const regress_case *which, bool without_stalls);

#endif
