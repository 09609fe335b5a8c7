// What a test works with. After a failure every request does nothing and no round begins, so a
// test reads straight down, with no checks of its own.
#ifndef SRN_SIM_REGRESS_RIG_H
#define SRN_SIM_REGRESS_RIG_H

#include "regress/case.h"
#include "regress/random_lstm.h"

struct rig {
    const regress_context *context;
    regress_case *which;
    const char *harness, *waveform;
    harness_session *session;
    srn_error error;
    const char *skipped; // why the design has no use for the test
    GRand *random;
    GChecksum *digest; // of every reply
    int round;

    // Of a core: see core_rig.h.
    random_network *drawn;
    srn_analogue *analogue;
    GArray *accesses;
    bool is_forced;

    // Of an LSTM's core, in place of `drawn` and `analogue`.
    random_lstm *lstm;
    srn_lstm_analogue *circuit;
    srn_lstm_visitor visitor;
};

rig rig_begin(const regress_context *context, regress_case *which, const char *harness);
void rig_clear(rig *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(rig, rig_clear)

static inline bool rig_failed(const rig *self) {
    return self->error.status != SRN_OK;
}

// while (rig_next_round(self, rounds)): each round draws from a seed of its own, and must not need
// the rounds before it, so that it can be run alone.
bool rig_next_round(rig *self, int rounds);

// `wanted`, unless the case has a lower limit.
int rig_size(rig *self, case_size size, int wanted);

int rig_between(rig *self, int least, int most);
// As likely to have any one length in bits as another.
int rig_any_size(rig *self, int least, int most);
bool rig_one_in(rig *self, int odds);
#define RIG_PICK(self, array) ((array)[rig_between(self, 0, G_N_ELEMENTS(array) - 1)])

// Under a tolerance, one LSB must not be amplified, so only lively constants will do.
bool rig_is_exact(const rig *self);

// The reply's payload, or NULL after a failure.
const void *rig_request(rig *self, protocol_kind kind, request_part head, request_part list);

#endif
