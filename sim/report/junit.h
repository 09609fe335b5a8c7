// JUnit XML, for a CI system to show.
#ifndef SRN_SIM_REPORT_JUNIT_H
#define SRN_SIM_REPORT_JUNIT_H

#include <glib.h>

#include "srn/error.h"

typedef struct {
    const char *group, *name; // the pair must be unique, or GitLab drops the case
    double seconds;
    const char *failure; // or NULL; its first line is its summary
    const char *skipped; // the reason, or NULL
} junit_case;

bool junit_write(const char *path, const char *suite, const junit_case *cases, int count,
                 srn_error *error);

#endif
