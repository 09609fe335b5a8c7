// Coverage points that need not be reached, each with its reason. A line of the file is
//   KIND | FILE | POINT | REASON
// where FILE and POINT may hold the wildcards * and ?.
#ifndef SRN_SIM_REGRESS_WAIVERS_H
#define SRN_SIM_REGRESS_WAIVERS_H

#include "regress/coverage.h"

// With no path there is no waiver.
GPtrArray *waivers_read(const char *path, srn_error *error);

// The reason of the first that matches, or NULL.
const char *waivers_reason(const GPtrArray *waivers, const coverage_point *point);

#endif
