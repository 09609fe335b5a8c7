// The one interface that an experiment is written against. All values are in real units.
#ifndef SRN_SIM_ENGINE_H
#define SRN_SIM_ENGINE_H

#include "rtl/core_session.h"

// Consecutive steps. Arrays hold one row for each step.
typedef struct {
    int steps;
    const double *u;       // NULL if the network has no inputs
    const double *teacher; // NULL to run free
    double *x;             // receives the visible states, unless NULL
    double *y;             // receives the outputs
} engine_block;

typedef struct engine engine;
struct engine {
    // A readout is held as `readout_bytes` bytes: an int32 shift and then int32 words, or on the
    // float engine the doubles. `weight` and `mean_state` are as for srn_quantise_readout.
    bool (*encode_readout)(engine *self, const double *weight, const double *mean_state, void *held,
                           srn_error *error);
    bool (*set_readout)(engine *self, const void *held, srn_error *error);
    bool (*set_analogue)(engine *self, const srn_analogue_settings *analogue, srn_error *error);
    bool (*run)(engine *self, const engine_block *block, srn_error *error);
    // Copies out the latest step's drives, unless `s` is NULL, and the states. Not on the RTL.
    void (*look)(engine *self, double *s, double *xi);
    // Frees the engine, and always fills `totals`. Only the RTL has more there than saturations.
    bool (*close)(engine *self, harness_totals *totals, srn_error *error);
    // Nodes and probes are attached to this, ahead of set_analogue.
    srn_analogue *analogue;
    size_t readout_bytes;
};

// Each engine borrows the network's arrays.
engine *float_engine_open(const srn_real_network *network, srn_error *error);

// The model, or with a `harness` executable the RTL in lockstep with it.
engine *word_engine_open(const srn_real_network *network, const srn_format *format,
                         srn_scales scales, const char *harness, const harness_options *options,
                         srn_error *error);

// What a word engine on the model holds now. Its arrays last until the engine's next call, and the
// initial state is the present one.
void word_engine_snapshot(engine *base, srn_network *network, srn_readout *readout);

#endif
