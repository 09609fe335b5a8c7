#include "srn/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "check.h"

bool srn_fail(srn_error *error, srn_status status, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        error->status = status;
        vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool srn_check_range(const char *name, int64_t value, int64_t low, int64_t high, srn_error *error) {
    if (value >= low && value <= high)
        return true;
    return srn_fail(error, SRN_BAD_INPUT, "%s is %lld; it must be from %lld to %lld", name,
                    (long long)value, (long long)low, (long long)high);
}
