// srn digits: studies of the LSTM, from training to the report, in one go.
#include "report/digits.h"
#include "commands/commands.h"
#include "io/output_file.h"
#include "report/files.h"
#include "report/json.h"
#include "report/page.h"
#include "report/study_export.h"
#include "report/study_text.h"
#include "report/text.h"
#include "study/identity.h"
#include "study/sweep.h"

static const char *const OF_THE_PAPER[] = {"digits-noise", "digits-no-empty", "digits-length"};
static const char *const PLAIN_GRID[] = {"digits-grid"};

typedef struct {
    study *plan;
    store *results;
    GArray *cells;
} finished_study;

static void finished_study_clear(void *item) {
    finished_study *own = item;
    g_clear_pointer(&own->cells, g_array_unref);
    g_clear_pointer(&own->results, store_close);
    g_clear_pointer(&own->plan, study_free);
}

// Every study is checked before the first is run.
static bool plan_studies(const settings *all, GArray *studies, srn_error *error) {
    const bool has_lists = all->study.contrasts || all->study.levels || all->study.kinds;
    const char *const *names = all->operand_count ? all->operands
                               : has_lists        ? PLAIN_GRID
                                                  : OF_THE_PAPER;
    const int count = all->operand_count             ? all->operand_count
                      : has_lists || all->lstm.model ? 1
                                                     : (int)G_N_ELEMENTS(OF_THE_PAPER);
    if (!all->operand_count && !has_lists && all->engine == ENGINE_RTL)
        return srn_fail(error, SRN_BAD_INPUT,
                        "the whole grid would take hours on the RTL; give --contrast and --level, "
                        "or name a study");
    g_array_set_size(studies, (guint)count);
    for (int s = 0; s < count; s++) {
        finished_study *own = &g_array_index(studies, finished_study, s);
        if (!(own->plan = study_read(FOR_DIGITS, names[s], all, error)))
            return false;
        for (const finished_study *earlier = own - s; earlier < own; earlier++)
            if (strcmp(earlier->plan->name, own->plan->name) == 0)
                return srn_fail(error, SRN_BAD_INPUT, "two studies are named %s", own->plan->name);
        g_autoptr(json_t) identity = study_identity(own->plan, error);
        if (!identity || !(own->results = store_open(NULL, true, error)) ||
            !store_adopt(own->results, own->plan, identity, (shard){0, 1}, error))
            return false;
    }
    return true;
}

static harness_totals totals_in(const GArray *studies) {
    harness_totals totals = {0};
    for (guint s = 0; s < studies->len; s++) {
        const GArray *cells = g_array_index(studies, finished_study, s).cells;
        for (guint c = 0; c < cells->len; c++)
            harness_totals_add(&totals, &g_array_index(cells, cell_result, c).result.totals);
    }
    return totals;
}

static bool write_report(const settings *all, const GArray *studies, srn_error *error) {
    g_auto(output_file) page = {0};
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autofree char *plots = g_build_filename(all->out, "plots", NULL);
    for (guint s = 0; s < studies->len; s++)
        g_ptr_array_add(names, g_array_index(studies, finished_study, s).plan->name);
    if (!output_open(&page, all->out, "digits.html", error))
        return false;
    page_start(page.stream, names);
    for (guint s = 0; s < studies->len; s++) {
        const finished_study *own = &g_array_index(studies, finished_study, s);
        if (!study_export(own->results, own->cells, all->out, own->plan->name, error) ||
            !page_add_study(page.stream, own->results, own->cells, plots, own->plan->name, error))
            return false;
    }
    page_end(page.stream);
    return output_commit(&page, error);
}

// The first study's points stand at the top.
static bool print_json(const GArray *studies, const char *images, srn_error *error) {
    g_autoptr(json_t) list = json_array();
    for (guint s = 0; s < studies->len; s++) {
        const finished_study *own = &g_array_index(studies, finished_study, s);
        g_autoptr(json_t) whole = json_of_study(own->results, own->cells, error);
        if (!whole)
            return false;
        json_array_append_new(list,
                              json_pack("{sO sO sO}", "study", json_object_get(whole, "study"),
                                        "digest", json_object_get(whole, "digest"), "points",
                                        json_object_get(whole, "cells")));
    }
    json_t *object = json_pack("{so}", "data", json_of_text(images));
    const harness_totals totals = totals_in(studies);
    json_object_update(object, json_array_get(list, 0));
    json_array_remove(list, 0);
    json_object_set(object, "further", list);
    if (totals.compared > 0)
        json_object_set_new(object, "rtl", json_of_lockstep(&totals));
    json_print(object);
    return true;
}

static void print_ending(const settings *all, const GArray *studies) {
    const harness_totals totals = totals_in(studies);
    if (totals.compared > 0)
        print_lockstep(stdout, all, &totals, 0);
    print_saturations(stdout, &totals.saturations);
    printf("Wrote %s/digits.html. Beside it are its plots, each point as CSV and JSON, and the "
           "models.\n",
           all->out);
}

bool command_digits(settings *all, srn_error *error) {
    g_autoptr(GArray) studies = g_array_new(false, true, sizeof(finished_study));
    g_array_set_clear_func(studies, finished_study_clear);
    if (!results_check(all, error) || !plan_studies(all, studies, error))
        return false;
    g_autofree char *images = NULL;
    for (guint s = 0; s < studies->len; s++) {
        finished_study *own = &g_array_index(studies, finished_study, s);
        if (!sweep_run(own->plan, own->results, store_owned_trials(own->results), error) ||
            !(own->cells = store_summarise(own->results, error)))
            return false;
        if (s == 0)
            images = images_named(own->results);
        if (s == 0 && !all->json)
            printf("Images: %s. Engine: %s. Each figure is the mean of %d trial%s.\n\n", images,
                   ENGINE_NAMES[own->plan->base.engine], own->results->trials,
                   own->results->trials == 1 ? "" : "s");
        if (!all->json)
            digits_print(own->results, own->cells);
    }
    if (!write_report(all, studies, error))
        return false;
    if (!all->json)
        print_ending(all, studies);
    return !all->json || print_json(studies, images, error);
}
