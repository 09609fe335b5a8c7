// A study's cells, on standard output.
#ifndef SRN_SIM_REPORT_STUDY_TEXT_H
#define SRN_SIM_REPORT_STUDY_TEXT_H

#include "study/records.h"

// `cells` is what store_summarise gave.
bool study_show(const store *results, const GArray *cells, bool as_json, srn_error *error);
json_t *json_of_study(const store *results, const GArray *cells, srn_error *error);

// The srn run that gives a cell's trials. Free it with g_free.
char *cell_command(const experiment *setup);

long trials_in(const GArray *cells);

#endif
