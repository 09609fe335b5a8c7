// The analogue model: what happens to a vector at each of the three taps. docs/analogue.md has the
// equations. Time is counted in steps.
#ifndef SRN_ANALOGUE_H
#define SRN_ANALOGUE_H

#include "srn/network.h"

typedef enum { SRN_TAP_DRIVE, SRN_TAP_STATE, SRN_TAP_OUTPUT, SRN_TAP_COUNT } srn_tap;

enum { SRN_SHAPED_LAGS = 64, SRN_FLICKER_OCTAVES = 16 };

// Levels are fractions of full scale, and 0 turns each impairment off.
typedef struct {
    double centre, full_scale; // in the units of the values: LSBs, for words

    // Noise, which the run's seed draws. All neurons share a correlated sample.
    double additive, additive_correlated;             // standard deviations
    double multiplicative, multiplicative_correlated; // the same, as fractions of the value
    double flicker;                                   // RMS in each decade of frequency
    double shaped[SRN_SHAPED_LAGS + 1];               // the autocorrelation of further noise
    double ripple;                                    // amplitude
    double jitter;                                    // RMS, in steps

    // The circuit, whose mismatch the chip's seed draws.
    double gain, offset; // standard deviations over the neurons
    double crosstalk;    // the share that is added from each neighbour
    double bandwidth;    // of a single pole, in cycles a step
    double slew;         // the most change in a step
    double clip;         // the farthest from the centre
    double stuck;        // the chance that a neuron stays at a rail

    // A converter that spans the rails: a DAC ahead of the drive tap's stages, else an ADC after.
    double bits;     // need not be whole
    double inl, dnl; // peaks, in LSBs; the second is at most 1
} srn_tap_settings;

// Plain data. All zeros is the ideal circuit.
typedef struct {
    uint32_t seed, chip_seed;
    srn_tap_settings tap[SRN_TAP_COUNT];
    double headroom; // the rails are this many full scales from the centre
    double ripple_frequency;
    // Each drive weight is times 1 + weight_error n1 + weight_drift (step + age) n2.
    double weight_error, weight_drift, age;
    double spread; // of an external node's constants: see srn_continuous_of_neuron
} srn_analogue_settings;

typedef struct srn_analogue srn_analogue;

// Starts as the ideal circuit. Nothing allocates while stepping.
srn_analogue *srn_analogue_create(int neurons, srn_error *error);
void srn_analogue_destroy(srn_analogue *analogue);

// What a stage remembers outlasts this call, as long as the stage is on at every step.
bool srn_analogue_configure(srn_analogue *analogue, const srn_analogue_settings *settings,
                            srn_error *error);

// Weight error and drift need the weights, before they are configured. Each weight is in the drive
// tap's units for each unit of its operand. Both arguments are copied.
bool srn_analogue_needs_weights(const srn_analogue *analogue,
                                const srn_analogue_settings *settings);
bool srn_analogue_set_weights(srn_analogue *analogue, const srn_topology *topology,
                              const double *weight, srn_error *error);

// Nodes that run outside the datapath. They take what leaves the drive tap, their states replace
// what enters the other two, and no word rounds what passes between.
typedef struct {
    // Holds `drive` for a 1 / holds of a step. `state` has the states before, and receives those
    // after. They start at 0.
    void (*hold)(void *context, const double *drive, double *state);
    void *context;
    int holds;         // 1 to SRN_MAX_SUBSTEPS
    double full_scale; // in the nodes' units
    double noise;      // added to each drive: the SR node's D, with the datapath's own samples
} srn_external;
void srn_analogue_attach(srn_analogue *analogue, const srn_external *nodes);

// Is shown, at each step, the value of one neuron as it leaves a tap, in full scales from the
// centre.
typedef struct {
    void (*show)(void *context, double value);
    void *context;
    srn_tap tap;
    int neuron;
} srn_probe;
void srn_analogue_watch(srn_analogue *analogue, const srn_probe *probe);

// Whether the tap has work to do.
bool srn_analogue_is_active(const srn_analogue *analogue, srn_tap tap);

// Call one of these ahead of the drive tap, with [1, u, y] by column and the x that the drive read.
void srn_analogue_take_operands(srn_analogue *analogue, const double *operand, const double *x);
void srn_analogue_take_operand_words(srn_analogue *analogue, const srn_word *operand,
                                     const srn_word *x);

// Call one of these once for each tap and step, on one value for each neuron. Words are rounded to
// nearest even and saturated to `bits` bits; the number that clipped is returned.
void srn_analogue_apply(srn_analogue *analogue, srn_tap tap, uint32_t step, double *values);
int srn_analogue_apply_words(srn_analogue *analogue, srn_tap tap, uint32_t step, int bits,
                             srn_word *words);

#endif
