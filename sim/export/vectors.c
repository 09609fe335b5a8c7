#include "export/vectors.h"

#include "rtl/build.h"
#include "rtl/installation.h"

bool vectors_make(const trained_network *trained, test_vectors *vectors, srn_error *error) {
    const srn_topology *topology = &trained->network.topology;
    const srn_format *format = &trained->network.format;
    const int forced_steps = topology->inputs > 0 ? 0 : trained->given_steps;
    *vectors = (test_vectors){
        core_for(*format, topology->neurons, topology->row_start[topology->neurons],
                 topology->inputs, topology->outputs, false),
        forced_steps, trained->steps - forced_steps, g_array_new(false, false, sizeof(srn_word)),
        g_array_new(false, false, sizeof(srn_word))};
    srn_word *given =
        (void *)g_array_set_size(vectors->stimulus, (guint)trained->given_steps)->data;
    srn_reals_to_words(trained->given_steps, trained->given, format->sample_bits, SRN_SAMPLE_SPAN,
                       given);

    srn_reservoir *model = srn_reservoir_create(&trained->network, error);
    const bool is_loaded = model && srn_reservoir_set_readout(model, &trained->readout, error);
    for (int step = 0; is_loaded && step < trained->steps; step++) {
        srn_reservoir_step(model, topology->inputs > 0 ? given + step : NULL,
                           step < forced_steps ? given + step : NULL, NULL);
        g_array_append_vals(vectors->expected, srn_reservoir_signals(model).y,
                            (guint)topology->outputs);
    }
    srn_reservoir_destroy(model);
    return is_loaded;
}

void vectors_clear(test_vectors *vectors) {
    g_clear_pointer(&vectors->stimulus, g_array_unref);
    g_clear_pointer(&vectors->expected, g_array_unref);
}

bool append_shipped(GString *text, const char *name, srn_error *error) {
    g_autofree char *path = installed_path(name), *contents = NULL;
    g_autoptr(GError) failure = NULL;
    if (!g_file_get_contents(path, &contents, NULL, &failure))
        return srn_fail(error, SRN_SYSTEM_FAILED, "%s", failure->message);
    g_string_append(text, contents);
    return true;
}
