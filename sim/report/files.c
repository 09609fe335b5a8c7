#include "report/files.h"

#include "report/gnuplot.h"

bool results_check(settings *all, srn_error *error) {
    all->out = all->out ? all->out : "srn-results";
    return folder_check(all->out, error) && gnuplot_check(error);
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
