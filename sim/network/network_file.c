#include "network/network_file.h"

#include "analogue/impairments.h"
#include "experiment/draw.h"
#include "experiment/on_rtl.h"
#include "experiment/score.h"
#include "io/output_file.h"
#include "settings/as_json.h"

static const char FORMAT[] = "srn network";
enum { FORMAT_VERSION = 1 };
// The largest network, with a dense W, takes half of this.
static const size_t MAX_BYTES = (size_t)4 << 30;

char *network_file_named(const settings *all, const char *folder, srn_error *error) {
    if (all->operand_count > 1) {
        srn_fail(error, SRN_BAD_INPUT, "'%.100s' belongs to no option", all->operands[1]);
        return NULL;
    }
    const char *name = all->operand_count ? all->operands[0] : folder ? folder : "srn-results";
    return all->operand_count && !g_file_test(name, G_FILE_TEST_IS_DIR)
               ? g_strdup(name)
               : g_build_filename(name, "network.json", NULL);
}

bool network_file_check_path(const char *path, srn_error *error) {
    if (!g_str_has_suffix(path, ".json"))
        return srn_fail(error, SRN_BAD_INPUT,
                        "the network would be saved as %s, but its name must end in .json; data is "
                        "given by --data",
                        path);
    g_autoptr(json_t) old = json_load_file(path, 0, NULL);
    return !g_file_test(path, G_FILE_TEST_EXISTS) ||
           g_strcmp0(json_text_at(old, "format"), FORMAT) == 0 ||
           srn_fail(error, SRN_BAD_INPUT, "%s exists, and is no network that could be replaced",
                    path);
}

static json_t *json_of_reals(const double *values, long count) {
    json_t *array = json_array();
    for (long i = 0; i < count; i++)
        json_array_append_new(array, json_real(values[i]));
    return array;
}

static json_t *json_of_words(const int32_t *words, long count) {
    json_t *array = json_array();
    for (long i = 0; i < count; i++)
        json_array_append_new(array, json_integer(words[i]));
    return array;
}

static json_t *json_of_readout(const trained_network *trained, long count) {
    const void *held = trained->readout->data;
    if (trained->setup.settings.engine == ENGINE_FLOAT)
        return json_pack("{so}", "weights", json_of_reals(held, count));
    return json_pack("{si so}", "shift", *(const int32_t *)held, "words",
                     json_of_words((const int32_t *)held + 1, count));
}

static json_t *json_of_network(const trained_network *trained, const char *digest) {
    const settings *all = &trained->setup.settings;
    const task_shape shape = shape_of(all);
    const srn_real_network *network = trained->network;
    const int neurons = all->neurons, entries = network->topology.row_start[neurons];
    json_t *channels = json_array(), *taps = json_array();
    for (int c = 0; c < shape.drivers + shape.targets; c++) {
        const channel *own = &trained->setup.data.channels[c];
        json_array_append_new(channels, json_pack("{so sf sf}", "name", json_of_text(own->name),
                                                  "offset", own->offset, "gain", own->gain));
    }
    for (int tap = 0; tap < SRN_TAP_COUNT; tap++) {
        const srn_tap_settings *own = &trained->found.analogue.tap[tap];
        json_array_append_new(
            taps,
            json_pack(
                "{sf sf so}", "centre", own->centre, "full_scale", own->full_scale, "shaped",
                json_of_reals(own->shaped, all->analogue.spectrum[tap] ? SRN_SHAPED_LAGS + 1 : 0)));
    }
    return json_pack(
        "{ss si ss ss so so s{sf sf} so sI sI sI s{so so so} so so s{si so so ss}}", "format",
        FORMAT, "version", FORMAT_VERSION, "srn", SRN_VERSION, "tuning", trained->setup.tuning,
        "settings", settings_to_json(all, NULL), "channels", channels, "scales", "drive",
        trained->found.scales.drive, "state", trained->found.scales.state, "taps", taps,
        "noise_seed", (json_int_t)network->seed, "chip_seed",
        (json_int_t)trained->found.analogue.chip_seed, "first_step",
        (json_int_t)network->first_step, "matrix", "row_start",
        json_of_words(network->topology.row_start, neurons + 1), "column",
        json_of_words(network->topology.column, entries), "weight",
        json_of_reals(network->weight, entries), "state",
        json_of_reals(network->initial_state, neurons), "readout",
        json_of_readout(trained, shape.outputs * (1L + neurons)), "test", "steps", trained->steps,
        "inputs", json_of_reals(trained->u, (long)trained->steps * shape.inputs), "teacher",
        json_of_reals(trained->teacher, shape.fed_back), "digest", digest);
}

bool network_file_write(const char *path, const trained_network *trained, srn_error *error) {
    uint8_t digest[DIGEST_BYTES];
    if (!trained_run_test(trained, digest, &(harness_totals){0}, error))
        return false;
    g_autofree char *text = digest_text(digest);
    g_autoptr(json_t) whole = json_of_network(trained, text);
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    g_auto(output_file) file = {0};
    if (!whole)
        return srn_fail(error, SRN_BAD_INPUT, "the network has a value that is not finite");
    if (!output_open(&file, folder, name, error))
        return false;
    // A line for each key keeps the long arrays out of a reader's way.
    const char *key, *separator = "{";
    json_t *value;
    json_object_foreach(whole, key, value) {
        fprintf(file.stream, "%s\n\"%s\": ", separator, key);
        json_dumpf(value, file.stream, JSON_ENCODE_ANY);
        separator = ",";
    }
    fputs("\n}\n", file.stream);
    return output_commit(&file, error);
}

static bool refuse_array(const char *name, long count, srn_error *error) {
    return srn_fail(error, SRN_BAD_INPUT, "its %s is not a list of %ld numbers", name, count);
}

static bool take_reals(const json_t *array, const char *name, long count, double *values,
                       srn_error *error) {
    bool is_valid = json_is_array(array) && json_array_size(array) == (size_t)count;
    for (long i = 0; is_valid && i < count; i++) {
        is_valid = json_is_number(json_array_get(array, (size_t)i));
        values[i] = json_number_value(json_array_get(array, (size_t)i));
    }
    return is_valid || refuse_array(name, count, error);
}

static bool take_words(const json_t *array, const char *name, long count, int32_t *words,
                       srn_error *error) {
    bool is_valid = json_is_array(array) && json_array_size(array) == (size_t)count;
    for (long i = 0; is_valid && i < count; i++) {
        const json_t *item = json_array_get(array, (size_t)i);
        words[i] = (int32_t)json_integer_value(item);
        is_valid = json_is_integer(item) && words[i] == json_integer_value(item);
    }
    return is_valid || refuse_array(name, count, error);
}

static bool unpack(json_t *object, srn_error *error, const char *format, ...) {
    json_error_t cause;
    va_list places;
    va_start(places, format);
    const int status = json_vunpack_ex(object, &cause, 0, format, places);
    va_end(places);
    return status == 0 || srn_fail(error, SRN_BAD_INPUT, "%s", cause.text);
}

static bool take_matrix(json_t *whole, trained_network *trained, srn_error *error) {
    const settings *all = &trained->setup.settings;
    json_t *starts, *columns, *weights, *states;
    json_int_t seed, first_step;
    if (!unpack(whole, error, "{s{so so so} so sI sI}", "matrix", "row_start", &starts, "column",
                &columns, "weight", &weights, "state", &states, "noise_seed", &seed, "first_step",
                &first_step))
        return false;
    const long neurons = all->neurons, entries = (long)json_array_size(columns);
    int32_t *row_start = g_new0(int32_t, neurons + 1), *column = g_new0(int32_t, entries);
    double *weight = g_new0(double, entries), *state = g_new0(double, neurons);
    trained->network = g_new(srn_real_network, 1);
    *trained->network = (srn_real_network){
        {all->neurons, shape_of(all).inputs, shape_of(all).outputs, row_start, column},
        weight,
        node_of(all),
        state,
        (uint32_t)seed,
        (uint32_t)first_step};
    if (!take_words(starts, "row_start", neurons + 1, row_start, error))
        return false;
    for (long i = 0; i <= neurons; i++)
        if (row_start[i] < 0 || row_start[i] > entries)
            return srn_fail(error, SRN_BAD_INPUT, "its row_start points outside the matrix");
    return take_words(columns, "column", row_start[neurons], column, error) &&
           take_reals(weights, "weight", entries, weight, error) &&
           take_reals(states, "state", neurons, state, error);
}

static bool take_readout(json_t *readout, trained_network *trained, srn_error *error) {
    const settings *all = &trained->setup.settings;
    const long count = shape_of(all).outputs * (1L + all->neurons);
    const bool is_float = all->engine == ENGINE_FLOAT;
    trained->readout = g_byte_array_set_size(
        g_byte_array_new(),
        (guint)(is_float ? count * sizeof(double) : (1 + count) * sizeof(int32_t)));
    void *held = trained->readout->data;
    if (is_float)
        return take_reals(json_object_get(readout, "weights"), "readout", count, held, error);
    return unpack(readout, error, "{si}", "shift", (int *)held) &&
           take_words(json_object_get(readout, "words"), "readout", count, (int32_t *)held + 1,
                      error);
}

static bool take_channels(json_t *list, trained_network *trained, srn_error *error) {
    const task_shape shape = shape_of(&trained->setup.settings);
    for (int c = 0; c < shape.drivers + shape.targets; c++) {
        channel *own = &trained->setup.data.channels[c];
        if (!unpack(json_array_get(list, (size_t)c), error, "{ss sF sF}", "name", &own->name,
                    "offset", &own->offset, "gain", &own->gain))
            return false;
        own->name = g_intern_string(own->name);
        if (!(own->gain > 0))
            return srn_fail(error, SRN_BAD_INPUT, "a channel's gain is not above 0");
    }
    return true;
}

static bool take_ranges(json_t *whole, trained_network *trained, srn_error *error) {
    const settings *all = &trained->setup.settings;
    ranges *found = &trained->found;
    json_t *taps, *shaped;
    json_int_t chip_seed;
    if (!unpack(whole, error, "{s{sF sF} so sI}", "scales", "drive", &found->scales.drive, "state",
                &found->scales.state, "taps", &taps, "chip_seed", &chip_seed))
        return false;
    found->analogue = impairments_of(all);
    found->analogue.seed = trained->network->seed;
    found->analogue.chip_seed = (uint32_t)chip_seed;
    for (size_t tap = 0; tap < SRN_TAP_COUNT; tap++) {
        srn_tap_settings *own = &found->analogue.tap[tap];
        if (!unpack(json_array_get(taps, tap), error, "{sF sF so}", "centre", &own->centre,
                    "full_scale", &own->full_scale, "shaped", &shaped) ||
            !take_reals(shaped, "shaped", all->analogue.spectrum[tap] ? SRN_SHAPED_LAGS + 1 : 0,
                        own->shaped, error))
            return false;
    }
    return true;
}

static bool take_test(json_t *test, trained_network *trained, uint8_t *digest, srn_error *error) {
    const task_shape shape = shape_of(&trained->setup.settings);
    json_t *inputs, *teacher;
    const char *stored;
    if (!unpack(test, error, "{si so so ss}", "steps", &trained->steps, "inputs", &inputs,
                "teacher", &teacher, "digest", &stored))
        return false;
    if (trained->steps < 1 || trained->steps > MOST_KEPT_STEPS)
        return srn_fail(error, SRN_BAD_INPUT, "its test has %d steps", trained->steps);
    const long count = (long)trained->steps * shape.inputs;
    trained->u = g_new(double, count);
    if (!take_reals(inputs, "inputs", count, trained->u, error) ||
        !take_reals(teacher, "teacher", shape.fed_back, trained->teacher, error) ||
        !trained_run_test(trained, digest, &(harness_totals){0}, error))
        return false;
    g_autofree char *text = digest_text(digest);
    return strcmp(text, stored) == 0 ||
           srn_fail(error, SRN_BAD_INPUT, "its test gives other outputs than when it was saved");
}

static bool take_settings(json_t *whole, experiment *setup, srn_error *error) {
    settings *all = &setup->settings;
    *all = settings_default();
    all->trials = 1;
    setup->tuning = g_intern_string(json_text_at(whole, "tuning"));
    if (!settings_from_json(json_object_get(whole, "settings"), all, error) ||
        !experiment_check(all, error))
        return false;
    const task_shape shape = shape_of(all);
    return (all->engine != ENGINE_RTL && external_kind(&all->external) == EXTERNAL_NONE &&
            shape.banks == 1 && MAX(shape.drivers, shape.targets) <= SRN_MAX_CHANNELS &&
            all->horizon >= (shape.drivers == 0) && all->washout >= 0) ||
           srn_fail(error, SRN_BAD_INPUT, "its settings are not those of a trained network");
}

bool network_file_read(const char *path, trained_network *trained, uint8_t *digest,
                       srn_error *error) {
    if (!check_file_size(path, MAX_BYTES, error))
        return false;
    json_error_t fault;
    g_autoptr(json_t) whole = json_load_file(path, 0, &fault);
    if (!whole && json_error_code(&fault) == json_error_cannot_open_file)
        return srn_fail(error, SRN_BAD_INPUT, "%s", fault.text);
    if (!whole)
        return srn_fail(error, SRN_BAD_INPUT,
                        "%s is no network file, or is damaged: on line %d, %s", path, fault.line,
                        fault.text);
    if (g_strcmp0(json_text_at(whole, "format"), FORMAT) != 0)
        return srn_fail(error, SRN_BAD_INPUT, "%s is no network file of srn train", path);
    const long version = json_integer_value(json_object_get(whole, "version"));
    if (version != FORMAT_VERSION)
        return srn_fail(error, SRN_BAD_INPUT,
                        "%s has version %ld of the format, and this srn reads version %d", path,
                        version, FORMAT_VERSION);
    srn_error cause;
    return (take_settings(whole, &trained->setup, &cause) &&
            take_channels(json_object_get(whole, "channels"), trained, &cause) &&
            take_matrix(whole, trained, &cause) && take_ranges(whole, trained, &cause) &&
            take_readout(json_object_get(whole, "readout"), trained, &cause) &&
            take_test(json_object_get(whole, "test"), trained, digest, &cause)) ||
           srn_fail(error, cause.status, "%s is damaged: %s", path, cause.message);
}

bool network_choose_engine(trained_network *trained, const settings *asked, srn_error *error) {
    settings *all = &trained->setup.settings;
    const engine_choice wanted =
        settings_given(asked, &asked->engine) ? asked->engine : all->engine;
    if ((wanted == ENGINE_FLOAT) != (all->engine == ENGINE_FLOAT))
        return srn_fail(
            error, SRN_BAD_INPUT,
            "the readout was fitted on the %s engine, so it cannot run on %s; train it there",
            ENGINE_NAMES[all->engine], ENGINE_NAMES[wanted]);
    all->engine = wanted;
    all->rtl = asked->rtl;
    return on_rtl_check_engine(all, error) && on_rtl_check(all, error) &&
           experiment_build_harness(&trained->setup, error);
}
