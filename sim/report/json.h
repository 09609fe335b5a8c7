// Results as JSON. docs/results.md lists the keys.
#ifndef SRN_SIM_REPORT_JSON_H
#define SRN_SIM_REPORT_JSON_H

#include "experiment/statistics.h"
#include "settings/as_json.h"

json_t *json_of_run(const experiment *setup, const summary *result);
json_t *json_of_tuning(const experiment *setup);
json_t *json_of_lockstep(const harness_totals *totals);
json_t *json_of_saturations(const srn_saturations *clipped);
json_t *json_of_interval(estimate value);
// Null, unless it is finite.
json_t *json_of_number(double value);

// Prints the object and releases it.
void json_print(json_t *object);

// For a failed check: the configuration, what was compared up to there, and the message.
void json_print_failure(const settings *all, const harness_totals *totals, const srn_error *error);

#endif
