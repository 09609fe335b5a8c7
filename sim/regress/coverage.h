// Line, toggle and functional coverage, merged over cases. A point of the RTL is a place in its
// source, whatever the instance and the parameters.
#ifndef SRN_SIM_REGRESS_COVERAGE_H
#define SRN_SIM_REGRESS_COVERAGE_H

#include "regress/case.h"

extern const char *const COVERAGE_NAMES[];

typedef struct {
    coverage_kind kind;
    char *file; // or "-" for a functional bin
    int line;
    char *name; // a signal's bit, a branch with its line, or a bin
    uint64_t count;
    int parts; // that are covered, as bits
    bool is_covered;
    const char *waiver; // its reason, or NULL
} coverage_point;

typedef struct {
    int points, covered, waived;
} coverage_score;

struct coverage {
    GMutex lock;
    GHashTable *points; // of coverage_point
    char *scratch;      // a folder
    GPtrArray *waivers;
};

// Reads the run's waivers.
coverage *coverage_create(const settings *all, const rtl_source *source, srn_error *error);
void coverage_destroy(coverage *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(coverage, coverage_destroy)

// Where a case's harness writes its counts. Free the path with g_free.
char *coverage_scratch_file(const coverage *self, const char *name);
// Adds that file, if it was written, and deletes it. Any thread may call this.
void coverage_take(coverage *self, const char *path, const char *bins);

// Applies the waivers to the points that are not covered, and returns all points in order. The
// array borrows them.
GPtrArray *coverage_conclude(coverage *self, coverage_score *scores);

// Of the points that are not waived, in per cent; NAN if there is none.
double coverage_percent(coverage_score score);

#endif
