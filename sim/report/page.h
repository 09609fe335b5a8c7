// The HTML page of some studies. It needs no other file, and has no script.
#ifndef SRN_SIM_REPORT_PAGE_H
#define SRN_SIM_REPORT_PAGE_H

#include "study/records.h"

// `paths` are those of the stores that will follow.
void page_start(FILE *page, const GPtrArray *paths);

// Also writes each plot in `folder`, as NAME-FIGURE-PLOT.svg. `cells` is what store_summarise gave.
bool page_add_study(FILE *page, const store *results, const GArray *cells, const char *folder,
                    const char *name, srn_error *error);
void page_end(FILE *page);

#endif
