// How a call says why it failed.
#ifndef SRN_ERROR_H
#define SRN_ERROR_H

#include <stdbool.h>

// The values are the exit statuses of the srn program.
typedef enum {
    SRN_OK = 0,
    SRN_CHECK_FAILED = 1,
    SRN_BAD_INPUT = 2,
    SRN_SYSTEM_FAILED = 3,
} srn_status;

typedef struct {
    srn_status status;
    char message[4096];
} srn_error;

// Fills `error`, unless it is NULL, and returns false.
bool srn_fail(srn_error *error, srn_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
