// The search for a node's hyperparameters. Every node gets the same budget and the same seeds.
#ifndef SRN_SIM_TUNING_SEARCH_H
#define SRN_SIM_TUNING_SEARCH_H

#include "experiment/experiment.h"

// Sets each hyperparameter that is `auto`, and says so in setup->tuning. It sees tuning seeds only,
// and of a data file only the training part. Those that the node does not use stay `auto`.
bool search_run(experiment *setup, srn_error *error);

// Whether any hyperparameter of the node is `auto`.
bool search_has_work(const settings *all);

// Takes the best of the finalists, on many more tuning seeds than a search gives a candidate.
bool search_pick(experiment *setup, const hyperparameters *finalists, int count, srn_error *error);

#endif
