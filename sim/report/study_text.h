// A study's cells, on standard output.
#ifndef SRN_SIM_REPORT_STUDY_TEXT_H
#define SRN_SIM_REPORT_STUDY_TEXT_H

#include "study/records.h"

// `cells` is what store_summarise gave.
bool study_show(const store *results, const GArray *cells, bool as_json, srn_error *error);
json_t *json_of_study(const store *results, const GArray *cells, srn_error *error);

// Both are to be freed with g_free. The second is for a study of the LSTM.
char *study_digest(const GArray *cells);
char *images_named(const store *results);

// The srn run or srn digits that gives a cell's trials. Free it with g_free.
char *cell_command(const experiment *setup);

long trials_in(const GArray *cells);

#endif
