#include "fuzz/readers.h"

#include <unistd.h>

#include "circuit/netlist.h"
#include "circuit/node_table.h"
#include "data/idx.h"
#include "data/matrix.h"
#include "data/times.h"
#include "digits/model_file.h"
#include "experiment/score.h"
#include "network/network_file.h"
#include "settings/arguments.h"
#include "study/study.h"

static bool judged(bool taken, srn_error *error) {
    if (!taken && (error->status != SRN_BAD_INPUT || !*error->message))
        g_error("refused with status %d: '%s'", error->status, error->message);
    error->status = SRN_OK;
    return taken;
}

static bool read_timed_series(const char *path, srn_error *error) {
    g_autoptr(table) file = table_open_in_parts(path, "2", DECIMAL_AUTO, error);
    if (!file)
        return false;
    file->is_labelled = true;
    time_check times = time_check_start(file);
    g_autoptr(series) rows = table_column(file, file->layout.chosen, error);
    return rows && time_check_rows(&times, path, rows, error) && table_advance(file, rows, error);
}

static bool read_table(const char *path, srn_error *error) {
    g_autoptr(series) alone = series_read(path, NULL, DECIMAL_AUTO, error);
    bool taken = judged(alone, error);
    g_autoptr(series) named = series_read(path, "v", DECIMAL_COMMA, error);
    taken |= judged(named, error);
    taken |= judged(read_timed_series(path, error), error);
    g_autoptr(node_table) slopes = node_table_read(path, DECIMAL_AUTO, error);
    taken |= judged(slopes, error);
    matrix whole = {0};
    taken |= judged(matrix_read(path, DECIMAL_AUTO, &whole, error), error);
    g_free(whole.value);
    return taken;
}

static bool read_idx(const char *path, srn_error *error) {
    g_auto(idx_array) images = {0}, labels = {0};
    return judged(idx_read(path, IDX_IMAGES, &images, error), error) ||
           judged(idx_read(path, IDX_LABELS, &labels, error), error);
}

static bool read_network(const char *path, srn_error *error) {
    g_auto(trained_network) trained = {0};
    return judged(network_file_read(path, &trained, (uint8_t[DIGEST_BYTES]){0}, error), error);
}

static bool read_model(const char *path, srn_error *error) {
    g_autoptr(lstm_model) model = model_read(path, error);
    return judged(model, error);
}

// What a command reads, it must be able to give back as a command line.
static bool read_config(command_set command, const char *path, srn_error *error) {
    settings all;
    bool wants_help;
    if (!arguments_parse(command, 3, (const char *[]){"srn", "--config", path}, &all, NULL,
                         &wants_help, error))
        return false;
    g_free(arguments_text(command, &all));
    return command != FOR_RUN || experiment_check(&all, error);
}

static bool read_settings(const char *path, srn_error *error) {
    const settings asked = settings_default();
    g_autoptr(study) plan = study_read(FOR_SWEEP, path, &asked, error);
    bool taken = judged(plan, error);
    if (plan)
        json_decref(study_cell(plan, plan->cells, &(settings){0}));
    taken |= judged(read_config(FOR_RUN, path, error), error);
    return taken | judged(read_config(FOR_REGRESS, path, error), error);
}

static bool read_netlist(const char *path, srn_error *error) {
    const settings all = settings_default();
    g_autoptr(netlist) circuit = netlist_read(path, &all.external, error);
    if (circuit)
        g_string_free(netlist_start_deck(circuit), true);
    return judged(circuit, error);
}

bool read_as(const char *reader, const void *bytes, size_t size) {
    static const struct {
        const char *name;
        bool (*read)(const char *path, srn_error *error);
    } readers[] = {{"table", read_table}, {"idx", read_idx},           {"network", read_network},
                   {"model", read_model}, {"settings", read_settings}, {"netlist", read_netlist}};
    size_t which = 0;
    while (g_strcmp0(readers[which].name, reader) != 0)
        if (++which == G_N_ELEMENTS(readers))
            g_error("there is no reader '%s'", reader);
    // Alone in its folder, since a netlist can include its neighbours.
    g_autofree char *folder = g_dir_make_tmp("srn-fuzz-XXXXXX", NULL),
                    *path = g_build_filename(folder, "input", NULL);
    if (!g_file_set_contents_full(path, size ? bytes : "", (gssize)size, G_FILE_SET_CONTENTS_NONE,
                                  0600, NULL))
        g_error("cannot write %s", path);
    const bool taken = readers[which].read(path, &(srn_error){0});
    unlink(path);
    rmdir(folder);
    return taken;
}
