// srn_lstm_core as its buses show it. It is an srn_core whose step is a whole image: all of
// srn/core.h applies, but for the three calls that name the reservoir's network, readout or phases.
// Its output packet has each logit, and then the class.
#ifndef SRN_LSTM_CORE_H
#define SRN_LSTM_CORE_H

#include "srn/core.h"
#include "srn/lstm.h"

// The parameters of srn_lstm_core.
typedef struct {
    int bits;
    srn_rounding rounding;
    int max_pixels, max_units, max_classes, taps;
} srn_lstm_parameters;

// Calls X(parameter, register, member of srn_lstm_parameters) for each.
#define SRN_LSTM_PARAMETERS(X)                                                                     \
    X(STATE_BITS, SRN_REG_STATE_BITS, bits)                                                        \
    X(ROUNDING, SRN_REG_ROUNDING, rounding)                                                        \
    X(MAX_PIXELS, SRN_REG_MAX_PIXELS, max_pixels)                                                  \
    X(MAX_UNITS, SRN_REG_MAX_UNITS, max_units)                                                     \
    X(MAX_CLASSES, SRN_REG_MAX_CLASSES, max_classes)                                               \
    X(TAPS, SRN_REG_TAPS, taps)

bool srn_lstm_parameters_check(const srn_lstm_parameters *parameters, srn_error *error);
srn_core *srn_lstm_core_create(const srn_lstm_parameters *parameters, srn_error *error);

// The settings as they stand. The weights are whole only while the core is busy.
const srn_lstm_network *srn_lstm_core_network(const srn_core *core);
const srn_stimulus *srn_lstm_core_stimulus(const srn_core *core);

// As srn_core_compute, with a visitor at the taps and probes.
bool srn_lstm_core_compute(srn_core *core, const srn_lstm_visitor *visitor, srn_word *y,
                           srn_error *error);

#endif
