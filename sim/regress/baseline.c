#include "regress/baseline.h"

#include <inttypes.h>
#include <math.h>

#include "io/files.h"
#include "io/text_file.h"
#include "sorted_map.h"

static const char *const COLUMNS[] = {
    "case",   "digest", "mse", "drive_saturations", "node_saturations", "readout_saturations",
    "cycles", NULL};
enum { COLUMN_MSE = 2, COLUMN_COUNT = G_N_ELEMENTS(COLUMNS) - 1 };

// Far more than the fit's last bits can move an error, and less than a change to the datapath does.
static const double MSE_TOLERANCE = 0.01;

static bool read_rows(baseline *self, srn_error *error) {
    g_autoptr(text_file) file = text_file_read(self->path, 1 << 24, error);
    if (!file)
        return false;
    g_autofree char *heading = g_strjoinv(",", (char **)COLUMNS);
    bool has_heading = false;
    for (int i = 0; i < file->count; i++) {
        g_auto(GStrv) fields = g_strsplit(g_strstrip(file->lines[i]), ",", 0);
        if (!fields[0] || *fields[0] == '#')
            continue;
        for (char **field = fields; *field; field++)
            g_strstrip(*field);
        g_autofree char *line = g_strjoinv(",", fields);
        if (has_heading ? g_strv_length(fields) != COLUMN_COUNT || strchr(line, '"')
                        : strcmp(line, heading) != 0)
            return srn_fail(error, SRN_BAD_INPUT,
                            "%s, line %d: a baseline's columns are %s, with no quotes", self->path,
                            i + 1, heading);
        if (has_heading)
            g_tree_replace(self->rows, g_strdup(fields[0]), g_steal_pointer(&line));
        has_heading = true;
    }
    return true;
}

bool changes_the_design(const settings *all) {
    const rtl_settings *rtl = &all->rtl;
    bool changes = rtl->parameters.count > 0 || rtl->defines.count > 0 || rtl->top ||
                   rtl->tolerance > 0 || rtl->reset_cycles > 1 || all->fraction_bits != AUTO;
#define NOTE_GIVEN(name, address, member) changes |= settings_given(all, &all->member);
    SRN_FORMAT_PARAMETERS(NOTE_GIVEN)
    return changes;
}

bool baseline_open(const regress_context *context, regress_plan *plan, baseline *self,
                   srn_error *error) {
    const regress_settings *asked = &context->all->regress;
    self->rows = sorted_map_new(g_free);
    if (asked->baseline)
        self->path = g_strdup(asked->baseline);
    else if (!changes_the_design(context->all))
        self->path = rtl_source_companion(context->source, "baseline.csv");
    if (self->path)
        return (asked->update_baseline && !g_file_test(self->path, G_FILE_TEST_EXISTS)) ||
               read_rows(self, error);

    for (int i = 0; i < plan->count; i++)
        if (plan->cases[i].test->flags & TEST_IN_BASELINE)
            case_conclude(&plan->cases[i], CASE_SKIPPED, SRN_OK,
                          "there is no baseline for this design");
    return !asked->update_baseline ||
           srn_fail(error, SRN_BAD_INPUT,
                    "--update-baseline needs --baseline FILE.csv for this design");
}

void baseline_clear(baseline *self) {
    g_free(self->path);
    g_clear_pointer(&self->rows, g_tree_unref);
}

static char *row_of(const regress_case *which) {
    const srn_saturations *clipped = &which->totals.saturations;
    g_autofree char *mse = which->test->flags & TEST_IS_TRIAL
                               ? g_strdup_printf("%.3e", which->print.mse)
                               : g_strdup("");
    return g_strdup_printf("%s,%s,%s,%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%" PRIu64, which->name,
                           which->print.digest, mse, clipped->drive, clipped->node,
                           clipped->readout, which->totals.cycles);
}

static bool belongs(const regress_case *which) {
    for (int size = 0; size < SIZE_COUNT; size++)
        if (which->limit[size] != AUTO)
            return false;
    return which->test->flags & TEST_IN_BASELINE && which->status == CASE_PASSED;
}

static void check_case(const baseline *self, regress_case *which) {
    static const char advice[] = "If that is meant, run srn regress --update-baseline.";
    const char *stored = g_tree_lookup(self->rows, which->name);
    if (!stored) {
        case_conclude(which, CASE_FAILED, SRN_CHECK_FAILED, "baseline: no row\n  %s lacks %s. %s",
                      self->path, which->name, advice);
        return;
    }
    g_autofree char *row = row_of(which);
    g_auto(GStrv) before = g_strsplit(stored, ",", 0), now = g_strsplit(row, ",", 0);
    for (int column = 1; column < COLUMN_COUNT; column++) {
        const double ratio =
            g_ascii_strtod(now[column], NULL) / g_ascii_strtod(before[column], NULL);
        if (strcmp(before[column], now[column]) == 0 ||
            (column >= COLUMN_MSE && fabs(ratio - 1) <= (column == COLUMN_MSE ? MSE_TOLERANCE : 0)))
            continue;
        case_conclude(which, CASE_FAILED, SRN_CHECK_FAILED,
                      "baseline: %s has changed\n  %s has %s, and this run %s.\n  %s",
                      COLUMNS[column], self->path, before[column], now[column], advice);
        return;
    }
}

void baseline_check(const baseline *self, regress_plan *plan) {
    for (int i = 0; i < plan->count; i++)
        if (belongs(&plan->cases[i]))
            check_case(self, &plan->cases[i]);
}

bool baseline_update(baseline *self, const regress_plan *plan, srn_error *error) {
    for (int i = 0; i < plan->count; i++)
        if (belongs(&plan->cases[i]))
            g_tree_replace(self->rows, g_strdup(plan->cases[i].name), row_of(&plan->cases[i]));
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *heading = g_strjoinv(",", (char **)COLUMNS);
    g_string_append_printf(text, "%s\n", heading);
    for (GTreeNode *row = g_tree_node_first(self->rows); row; row = g_tree_node_next(row))
        g_string_append_printf(text, "%s\n", (const char *)g_tree_node_value(row));
    return path_write(self->path, text->str, error);
}
