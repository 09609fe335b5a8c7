// Loading an LSTM and classifying images, in a session with srn_lstm_core.
#ifndef SRN_SIM_RTL_LSTM_SESSION_H
#define SRN_SIM_RTL_LSTM_SESSION_H

#include "rtl/core_session.h"

// Call it once. The session borrows `visitor`, which works the taps whose stages it names.
bool harness_load_lstm(harness_session *session, const srn_lstm_network *network,
                       const srn_stimulus *stimulus, const srn_lstm_visitor *visitor,
                       srn_error *error);

// Replaces that visitor.
bool harness_set_visitor(harness_session *session, const srn_lstm_visitor *visitor,
                         srn_error *error);

// As srn_lstm_classify. Also checks the registers that sum up a run.
bool harness_classify(harness_session *session, srn_images images, int16_t *results,
                      srn_error *error);

#endif
