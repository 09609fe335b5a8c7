// A study's results, for other programs.
#ifndef SRN_SIM_REPORT_STUDY_EXPORT_H
#define SRN_SIM_REPORT_STUDY_EXPORT_H

#include "study/records.h"

// NAME-cells.csv, NAME-trials.csv and NAME-results.json. `cells` is what store_summarise gave.
bool study_export(const store *results, const GArray *cells, const char *folder, const char *name,
                  srn_error *error);

#endif
