// What the tests of srn regress share.
#ifndef SRN_TESTS_REGRESS_SUPPORT_H
#define SRN_TESTS_REGRESS_SUPPORT_H

#include "cli/program.h"

#define DESIGNS SOURCE_FOLDER "/tests/regress/designs"
#define EXAMPLES SOURCE_FOLDER "/testbench/examples"
#define VENDOR_CORE "--rtl '" DESIGNS "/vendor_core.f' --config '" DESIGNS "/vendor_core.ini' "
#define NO_SHRINKING "--set regress.shrink=no "

// The object that `srn regress OPTIONS --json` prints. It must end with `status`, and compare
// words.
static inline json_t *regress(int status, const char *options) {
    g_auto(outcome) ended = shell(status, "srn regress %s --json", options);
    json_t *object = json_loads(ended.out, 0, NULL);
    cr_assert(json_is_object(object), "%s%s", ended.out, ended.err);
    cr_assert_eq(number_at(object, "failed") > 0, status != 0, "%s", ended.out);
    cr_assert(status != 0 || number_at(object, "rtl.compared") > 0);
    return object;
}

static inline void assert_passes(const char *options) {
    json_decref(regress(0, options));
}

// The first cause of failure must hold `cause`.
static inline void assert_fails(const char *options, const char *cause) {
    g_autofree char *line = g_strconcat(NO_SHRINKING "--fail-fast ", options, NULL);
    g_autoptr(json_t) result = regress(1, line);
    assert_contains(text_at(result, "failures.0.cause"), cause);
}

static inline void assert_usage_refused(const char *options, const char *message) {
    g_auto(outcome) ended = shell(2, "srn regress %s", options);
    assert_contains(ended.err, message);
}

// The value of an XPath expression on a file, which must be well-formed. Free it with g_free.
static inline char *xpath(const char *file, const char *expression) {
    g_auto(outcome) ended = shell(0, "xmllint --xpath '%s' '%s'", expression, file);
    return g_strdup(g_strchomp(ended.out));
}

#endif
