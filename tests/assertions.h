// Assertions that every suite uses.
#ifndef SRN_TESTS_ASSERTIONS_H
#define SRN_TESTS_ASSERTIONS_H

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

// For a call that fills a variable named `error`.
#define assert_ok(call) cr_assert(call, "%s", error.message)

#define assert_contains(text, part)                                                                \
    cr_assert(strstr(text, part) != NULL, "\"%s\" is not in:\n%s", part, text)

#define assert_refused(call, part)                                                                 \
    do {                                                                                           \
        cr_assert_not(call, "it was accepted, without \"%s\"", part);                              \
        cr_assert_eq(error.status, SRN_BAD_INPUT, "%s", error.message);                            \
        assert_contains(error.message, part);                                                      \
    } while (0)

#define assert_near(measured, predicted, tolerance)                                                \
    do {                                                                                           \
        const double seen_ = (measured), wanted_ = (predicted), within_ = (tolerance);             \
        cr_assert(fabs(seen_ - wanted_) <= within_, "%s is %.10g, not within %.3g of %.10g",       \
                  #measured, seen_, within_, wanted_);                                             \
    } while (0)

#endif
