// srn predict: a saved network on new data.
#include <inttypes.h>
#include <math.h>

#include "commands/commands.h"
#include "data/mackey_glass.h"
#include "io/output_file.h"
#include "network/network_file.h"
#include "network/prediction.h"
#include "report/json.h"
#include "report/text.h"

static json_t *json_of_errors(const trained_network *trained, const prediction_summary *result) {
    const task_shape shape = shape_of(&trained->setup.settings);
    json_t *errors = json_array();
    for (int k = 0; result->scored > 0 && k < shape.outputs; k++) {
        const channel *own = &trained->setup.data.channels[shape.drivers + k];
        const double mse = result->squares[k] / (double)result->scored;
        json_array_append_new(errors, json_pack("{so so sf}", "name", json_of_text(own->name),
                                                "rmse", json_of_number(sqrt(mse) / own->gain),
                                                "nmse", mse / MACKEY_GLASS_VARIANCE));
    }
    return errors;
}

static void print_json(const trained_network *trained, const prediction_summary *result,
                       const char *path) {
    const settings *all = &trained->setup.settings;
    g_autofree char *digest = digest_text(result->digest);
    json_print(json_pack("{ss sI sI sI so so ss so so*}", "engine", ENGINE_NAMES[all->engine],
                         "rows", (json_int_t)result->rows, "forecasts",
                         (json_int_t)result->forecasts, "scored", (json_int_t)result->scored,
                         "errors", json_of_errors(trained, result), "saturations",
                         json_of_saturations(&result->totals.saturations), "digest", digest,
                         "predictions", json_of_text(path), "rtl",
                         all->engine == ENGINE_RTL ? json_of_lockstep(&result->totals) : NULL));
}

// Standard output may be taken by the predictions.
static void print_text(FILE *stream, const trained_network *trained,
                       const prediction_summary *result) {
    g_autofree char *digest = digest_text(result->digest);
    g_autoptr(json_t) errors = json_of_errors(trained, result);
    fprintf(stream, "Rows:        %ld, and %ld forecast beyond them", result->rows,
            result->forecasts);
    fprintf(stream, result->skipped ? "; %ld blank or comment lines were left out\n" : "\n",
            result->skipped);
    size_t k;
    json_t *own;
    json_array_foreach(errors, k, own) {
        fprintf(stream, "Error:       %s: RMS %.4g, NMSE %.4g, over the last %ld rows\n",
                json_text_at(own, "name"), json_number_value(json_object_get(own, "rmse")),
                json_number_value(json_object_get(own, "nmse")), result->scored);
    }
    print_saturations(stream, &result->totals.saturations);
    fprintf(stream, "Digest:      %s\n", digest);
    if (trained->setup.settings.engine == ENGINE_RTL)
        print_lockstep(stream, &trained->setup.settings, &result->totals, 0);
}

bool command_predict(settings *all, srn_error *error) {
    g_autofree char *path = network_file_named(all, NULL, error);
    g_auto(trained_network) trained = {0};
    g_auto(output_file) file = {0};
    all->out = all->out || !all->json ? all->out : "srn-results";
    if (!path || !network_file_read(path, &trained, (uint8_t[DIGEST_BYTES]){0}, error) ||
        !network_choose_engine(&trained, all, error) ||
        (all->out && !output_open(&file, all->out, "predictions.csv", error)))
        return false;
    if (!all->out)
        setvbuf(stdout, NULL, _IOFBF, 0);
    prediction_summary result;
    const bool ran = prediction_run(&trained, all, all->out ? file.stream : stdout, &result, error);
    fflush(stdout);
    if (!ran || (all->out && !output_commit(&file, error)))
        return false;
    if (all->json)
        print_json(&trained, &result, file.path);
    else
        print_text(all->out ? stdout : stderr, &trained, &result);
    if (all->out && !all->json)
        printf("Predictions: %s\n", file.path);
    return result.totals.saturations.readout == 0 ||
           srn_fail(error, SRN_CHECK_FAILED, "the network diverged: %" PRIu64 " outputs saturated",
                    result.totals.saturations.readout);
}
