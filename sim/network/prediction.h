// Runs a trained network over a table of any length, and writes its predictions as CSV.
#ifndef SRN_SIM_NETWORK_PREDICTION_H
#define SRN_SIM_NETWORK_PREDICTION_H

#include "experiment/score.h"
#include "network/feed.h"

typedef struct {
    long rows, forecasts;             // of the table, and beyond its end
    long skipped;                     // blank and comment lines
    long scored;                      // the last rows, if the table has the targets
    double squares[SRN_MAX_CHANNELS]; // of their errors, in the network's units
    uint8_t digest[DIGEST_BYTES];     // of all outputs
    harness_totals totals;
} prediction_summary;

// Each row of the CSV has a row of the table, and the prediction that was made for it.
bool prediction_run(const trained_network *trained, const settings *asked, FILE *csv,
                    prediction_summary *result, srn_error *error);

#endif
