// A network whose weights come from the user's text matrices.
#ifndef SRN_SIM_EXPERIMENT_IMPORT_H
#define SRN_SIM_EXPERIMENT_IMPORT_H

#include "data/dataset.h"
#include "data/matrix.h"

typedef struct {
    matrix part[WEIGHTS_COUNT]; // with no values where no file is given
    double radius, input, bias; // of the parts as they were read
} imported_weights;

// Reads the files, and settles the neurons, the connectivity and what the files leave no need to
// tune. A radius, input or bias that was given rescales its part.
bool import_load(settings *all, imported_weights *imported, srn_error *error);
void import_clear(imported_weights *imported);

// As network_draw, with the imported parts in place of drawn ones. The scaling of the data is
// folded into them.
srn_real_network *import_network(const settings *all, const imported_weights *imported,
                                 const dataset *data, uint32_t seed);

// Fills each output's bias and weights, in the network's units.
void import_readout(const settings *all, const imported_weights *imported, const dataset *data,
                    double *weight);

#endif
