// srn report: one HTML page for some stores, and their results as CSV and JSON.
#include "commands/commands.h"
#include "io/output_file.h"
#include "report/files.h"
#include "report/gnuplot.h"
#include "report/json.h"
#include "report/page.h"
#include "report/study_export.h"
#include "report/study_text.h"

// The stem of a store's exports: its file's, with a number if an earlier store has it.
static char *stem_of(const char *path, GHashTable *taken) {
    g_autofree char *file = g_path_get_basename(path);
    if (g_str_has_suffix(file, ".db"))
        file[strlen(file) - strlen(".db")] = '\0';
    char *stem = g_strdup(file);
    for (int again = 2; g_hash_table_contains(taken, stem); again++) {
        g_free(stem);
        stem = g_strdup_printf("%s.%d", file, again);
    }
    g_hash_table_add(taken, stem);
    return stem;
}

static bool add_store(const char *path, const char *folder, const char *stem, FILE *page,
                      json_t *studies, srn_error *error) {
    g_autoptr(store) results = store_open(path, false, error);
    g_autoptr(GArray) cells = results ? store_summarise(results, error) : NULL;
    g_autofree char *plots = g_build_filename(folder, "plots", NULL);
    if (!cells)
        return false;
    if (trials_in(cells) < (long)results->cells * results->trials)
        fprintf(stderr, "srn: %s has only %ld of its study's %ld trials\n", path, trials_in(cells),
                (long)results->cells * results->trials);
    return study_export(results, cells, folder, stem, error) &&
           page_add_study(page, results, cells, plots, stem, error) &&
           (!studies || json_array_append_new(studies, json_of_study(results, cells, error)) == 0);
}

bool command_report(settings *all, srn_error *error) {
    g_autoptr(GPtrArray) paths = stores_named(all, false, error);
    if (!paths)
        return false;
    for (guint p = 0; p < paths->len; p++) {
        g_autoptr(store) results = store_open(paths->pdata[p], false, error);
        if (!results)
            return false;
    }
    g_autofree char *folder = all->out ? g_strdup(all->out) : g_path_get_dirname(paths->pdata[0]);
    g_auto(output_file) page = {0};
    if (!folder_check(folder, error) || !gnuplot_check(error) ||
        !output_open(&page, folder, "report.html", error))
        return false;
    g_autoptr(json_t) studies = all->json ? json_array() : NULL;
    g_autoptr(GHashTable) stems = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    page_start(page.stream, paths);
    for (guint p = 0; p < paths->len; p++)
        if (!add_store(paths->pdata[p], folder, stem_of(paths->pdata[p], stems), page.stream,
                       studies, error))
            return false;
    page_end(page.stream);
    if (!output_commit(&page, error))
        return false;
    if (studies)
        json_print(json_pack("{so sO}", "page", json_of_text(page.path), "studies", studies));
    else
        printf("Wrote %s. Beside it are its plots, and each study's cells and trials as CSV and "
               "JSON.\n",
               page.path);
    return true;
}
