// srn replay: stored trials, or a saved network's test, on the RTL.
#include "study/replay.h"
#include "commands/commands.h"
#include "experiment/on_rtl.h"
#include "network/network_file.h"
#include "report/json.h"
#include "report/text.h"

static void print_verdict(const settings *all, json_t *object, const harness_totals *totals,
                          int trials) {
    if (all->json) {
        json_object_set_new(object, "engine", json_string(ENGINE_NAMES[all->engine]));
        json_object_set_new(object, "trials", json_integer(trials));
        if (all->engine == ENGINE_RTL)
            json_object_set_new(object, "rtl", json_of_lockstep(totals));
        json_print(json_incref(object));
    } else if (all->engine == ENGINE_RTL) {
        print_lockstep(stdout, all, totals, trials);
    }
}

static double score_of(const summary *result, bool is_lstm) {
    return is_lstm ? result->shares[SHARE_ACCURACY].value : result->mse.geomean.value;
}

static json_t *json_of_replay(const cell_replay *own, bool is_lstm) {
    return json_pack("{si si sb ss ss sf sf}", "cell", own->cell, "trials", own->stored.trials,
                     "refitted", own->is_refitted, "digest", own->replayed.digest, "stored_digest",
                     own->stored.digest, is_lstm ? "accuracy" : "mse",
                     score_of(&own->replayed, is_lstm), is_lstm ? "stored_accuracy" : "stored_mse",
                     score_of(&own->stored, is_lstm));
}

static void print_replay(const cell_replay *own, bool is_lstm) {
    const bool is_same = strcmp(own->stored.digest, own->replayed.digest) == 0;
    printf(is_lstm ? "%5d %7d  %10.4f  %10.4f  %s  %s\n" : "%5d %7d  %10.3e  %10.3e  %s  %s\n",
           own->cell, own->stored.trials, score_of(&own->stored, is_lstm),
           score_of(&own->replayed, is_lstm), own->replayed.digest,
           is_same             ? "as stored"
           : !own->is_refitted ? "differs, as the RTL is allowed to"
           : is_lstm           ? "in floating point on one side, so not compared"
                               : "stored in float64, so fitted again");
}

static bool replay_store(const settings *all, const char *path, srn_error *error) {
    g_autoptr(store) results = store_open(path, false, error);
    g_autoptr(GArray) cells = results ? replay_trials(results, all, error) : NULL;
    if (!cells)
        return false;
    g_autoptr(json_t) object = json_pack("{s[]}", "cells");
    harness_totals totals = {0};
    int trials = 0;
    const bool is_lstm = results->datapath == DATAPATH_LSTM;
    if (!all->json)
        printf("%5s %7s  %10s  %10s  %s\n", "Cell", "Trials", is_lstm ? "Accuracy" : "Stored MSE",
               "Replayed", "Digest");
    for (guint c = 0; c < cells->len; c++) {
        const cell_replay *own = &g_array_index(cells, cell_replay, c);
        harness_totals_add(&totals, &own->replayed.totals);
        trials += own->replayed.trials;
        json_array_append_new(json_object_get(object, "cells"), json_of_replay(own, is_lstm));
        if (!all->json)
            print_replay(own, is_lstm);
    }
    print_verdict(all, object, &totals, trials);
    return true;
}

static bool replay_network(const settings *all, const char *path, srn_error *error) {
    if (all->study.cell != AUTO || all->trials > 1 || all->data ||
        settings_given(all, &all->seed) || settings_given(all, &all->format.state_bits))
        return srn_fail(
            error, SRN_BAD_INPUT,
            "a network has one test, so it takes no --cell, --seed, --trials, --width or --data");
    g_auto(trained_network) trained = {0};
    uint8_t stored[DIGEST_BYTES], replayed[DIGEST_BYTES];
    harness_totals totals;
    if (!network_file_read(path, &trained, stored, error) ||
        !network_choose_engine(&trained, all, error) ||
        !trained_run_test(&trained, replayed, &totals, error))
        return false;
    if (on_rtl_is_exact(all) && memcmp(stored, replayed, DIGEST_BYTES) != 0)
        return srn_fail(error, SRN_CHECK_FAILED, "the outputs are not those of the saved test");
    g_autofree char *digest = digest_text(replayed);
    g_autoptr(json_t) object = json_pack("{ss}", "digest", digest);
    if (!all->json)
        printf("Replayed the %d steps of the saved test. Digest: %s\n", trained.steps, digest);
    print_verdict(all, object, &totals, 1);
    return true;
}

bool command_replay(settings *all, srn_error *error) {
    if (all->operand_count != 1)
        return srn_fail(error, SRN_BAD_INPUT,
                        "give one store of srn sweep, or one network of srn train");
    all->engine = settings_given(all, &all->engine) ? all->engine : ENGINE_RTL;
    all->trials = all->trials == AUTO ? 1 : all->trials;
    settings_mark_given(all, &all->engine);
    settings_mark_given(all, &all->trials);
    const char *path = all->operands[0];
    return on_rtl_check_engine(all, error) &&
           (g_regex_match_simple("(?i)[.]json$", path, G_REGEX_RAW, 0)
                ? replay_network(all, path, error)
                : replay_store(all, path, error));
}
