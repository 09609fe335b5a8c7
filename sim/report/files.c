#include "report/files.h"

#include <errno.h>
#include <math.h>
#include <unistd.h>

#include "report/gnuplot.h"

bool folder_check(const char *folder, srn_error *error) {
    g_autofree char *existing = g_canonicalize_filename(folder, NULL);
    while (!g_file_test(existing, G_FILE_TEST_EXISTS)) {
        g_autofree char *child = existing;
        existing = g_path_get_dirname(child);
    }
    if (!g_file_test(existing, G_FILE_TEST_IS_DIR))
        return srn_fail(error, SRN_BAD_INPUT, "--out is %s, but %s is no folder", folder, existing);
    if (access(existing, W_OK | X_OK) != 0)
        return srn_fail(error, SRN_BAD_INPUT, "--out is %s, but %s cannot be written: %s", folder,
                        existing, g_strerror(errno));
    return true;
}

bool results_check(settings *all, srn_error *error) {
    all->out = all->out ? all->out : "srn-results";
    return folder_check(all->out, error) && gnuplot_check(error);
}

bool folder_make(const char *folder, srn_error *error) {
    return g_mkdir_with_parents(folder, 0777) == 0 ||
           srn_fail(error, SRN_SYSTEM_FAILED, "cannot make %s: %s", folder, g_strerror(errno));
}

bool file_write(const char *folder, const char *name, const char *text, srn_error *error) {
    if (!folder_make(folder, error))
        return false;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GError) cause = NULL;
    return g_file_set_contents(path, text, -1, &cause) ||
           srn_fail(error, SRN_SYSTEM_FAILED, "%s", cause->message);
}

bool path_write(const char *path, const char *text, srn_error *error) {
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    return file_write(folder, name, text, error);
}

void csv_end_row(GString *text, const double *cells, size_t count) {
    for (size_t c = 0; c < count; c++)
        g_string_append_printf(text, isfinite(cells[c]) ? ",%.9g" : ",", cells[c]);
    g_string_append_c(text, '\n');
}

bool trials_write(const char *folder, const experiment *setups, int count, impairment source,
                  const trial_result *results, srn_error *error) {
    g_autoptr(GString) text = g_string_new("node,noise,seed,mse,nmse,diverged,digest\n");
    for (const experiment *setup = setups; setup < setups + count; setup++) {
        const settings *all = &setup->settings;
        for (int t = 0; t < all->trials; t++, results++) {
            g_autofree char *digest = digest_text(results->digest);
            g_string_append_printf(text, "%s,%.15g,%u,%.9e,%.9e,%d,%s\n", NODE_NAMES[all->node],
                                   all->analogue.level[source].value, results->seed, results->mse,
                                   results->nmse, results->diverged, digest);
        }
    }
    return file_write(folder, "trials.csv", text->str, error);
}
