// One noise intensity of the resonance curve. Copies of the node run side by side as the neurons of
// a network with no connections: the first half with the tone, the second without.
#ifndef SRN_SIM_RESONANCE_POINT_H
#define SRN_SIM_RESONANCE_POINT_H

#include "experiment/ranges.h"
#include "experiment/statistics.h"
#include "io/progress.h"
#include "resonance/well.h"

enum { RESIDENCE_PERIODS = 3, RESIDENCE_BINS = 60, DENSITY_BINS = 80 };

typedef struct {
    well theory;

    // With the tone.
    estimate snr_db;
    long residences;
    double residence[RESIDENCE_BINS]; // a density, over periods of the tone

    // Without it.
    long passages;
    estimate passage_time;
    double mean_square;
    double density_reach, density[DENSITY_BINS]; // from minus that to plus it

    harness_totals totals;
} resonance_point;

// In all of these, the settings have no `auto` left in [sr] or [resonance], and the intensities
// rise.

well resonance_strongest(const settings *all);
srn_real_node resonance_node(const settings *all, well theory);

// Every intensity gets the scales of the strongest, so that all run on one circuit.
bool resonance_ranges(const settings *all, const srn_real_network *network, ranges *found,
                      srn_error *error);

// Advances `bar` once for each period, and
// once more.
bool resonance_measure(const experiment *setup, double intensity, progress *bar,
                       resonance_point *result, srn_error *error);

#endif
