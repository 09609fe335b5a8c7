#include "export/vectors.h"

#include "rtl/build.h"
#include "rtl/installation.h"

// Appends words to the stimulus, and gives the first.
static const srn_word *add_stimulus(test_vectors *vectors, const double *values, int count) {
    GArray *words = g_array_set_size(vectors->stimulus, vectors->stimulus->len + (guint)count);
    srn_word *added = (srn_word *)(void *)words->data + words->len - count;
    srn_reals_to_words(count, values, vectors->network.format.sample_bits, SRN_SAMPLE_SPAN, added);
    return added;
}

static void run_test(const trained_network *trained, srn_reservoir *model, test_vectors *vectors) {
    const srn_topology *topology = &vectors->network.topology;
    for (long step = 0; step < trained->steps; step++) {
        double packet[MAX_TASK_COLUMNS];
        const int teachers = step < vectors->forced_steps ? topology->outputs : 0;
        for (int k = 0; k < topology->inputs + teachers; k++)
            packet[k] = k < topology->inputs ? trained->u[step * topology->inputs + k]
                                             : trained->teacher[k - topology->inputs];
        const srn_word *given = add_stimulus(vectors, packet, topology->inputs + teachers);
        srn_reservoir_step(model, given, teachers ? given + topology->inputs : NULL, NULL);
        g_array_append_vals(vectors->expected, srn_reservoir_signals(model).y,
                            (guint)topology->outputs);
    }
}

bool vectors_make(const trained_network *trained, test_vectors *vectors, srn_error *error) {
    if (!trained_open(trained, &vectors->device, error))
        return false;
    word_engine_snapshot(vectors->device.core, &vectors->network, &vectors->readout);
    const srn_topology *topology = &vectors->network.topology;
    vectors->state_scale = trained->found.scales.state;
    vectors->core =
        core_for(vectors->network.format, topology->neurons, topology->row_start[topology->neurons],
                 topology->inputs, topology->outputs, false);
    vectors->forced_steps = shape_of(&trained->setup.settings).fed_back > 0;
    vectors->free_steps = trained->steps - vectors->forced_steps;
    vectors->stimulus = g_array_new(false, false, sizeof(srn_word));
    vectors->expected = g_array_new(false, false, sizeof(srn_word));

    srn_reservoir *model = srn_reservoir_create(&vectors->network, error);
    const bool is_loaded = model && srn_reservoir_set_readout(model, &vectors->readout, error);
    if (is_loaded)
        run_test(trained, model, vectors);
    srn_reservoir_destroy(model);
    return is_loaded;
}

void vectors_clear(test_vectors *vectors) {
    chip_close(&vectors->device, false, &(harness_totals){0}, NULL);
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
