// What srn resonance found, as files and on standard output.
#ifndef SRN_SIM_REPORT_RESONANCE_H
#define SRN_SIM_REPORT_RESONANCE_H

#include "resonance/point.h"

// There is a point for each intensity, in rising order.
bool resonance_report(const settings *all, const resonance_point *points, srn_error *error);

#endif
