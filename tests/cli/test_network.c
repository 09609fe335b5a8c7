// srn train, predict and export, and imported weights.
#include "cli/program.h"

TestSuite(network, .fini = remove_scratch);

#define BRIEF "--neurons 30 --set tune.generations=2 "

// A column of a CSV of numbers, with NAN for an empty cell.
static GArray *column_of(const char *csv, int column) {
    g_auto(GStrv) lines = g_strsplit(csv, "\n", 0);
    GArray *values = g_array_new(false, false, sizeof(double));
    for (char **line = lines + 1; **line; line++) {
        g_auto(GStrv) cells = g_strsplit(*line, ",", 0);
        g_array_append_vals(values, &(double){*cells[column] ? strtod(cells[column], NULL) : NAN},
                            1);
    }
    return values;
}

#define AT(values, row) g_array_index(values, double, row)

// y = 5000 + 40 u(n - 1) - 7 w(n)
static void write_plant(const char *name, int seed) {
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)seed);
    g_autoptr(GString) text = g_string_new("time,u,w,y\n");
    double before = 0;
    for (int n = 0; n < 700; n++) {
        const double u = g_rand_double(random), w = 100 + g_rand_double(random);
        g_string_append_printf(text, "%g,%.9f,%.9f,%.9f\n", n * 0.5, u, w,
                               5000 + 40 * before - 7 * w);
        before = u;
    }
    g_free(scratch_file(name, text->str));
}

Test(network, predictions_of_new_data_are_in_its_units_and_on_its_rows) {
    write_plant("old.csv", 1);
    write_plant("new.csv", 2);
    assert_runs("srn train --data old.csv --input u --input w --target y --node sigmoid " BRIEF);
    g_auto(outcome) full = shell(0, "srn predict --data new.csv");
    cr_assert(g_str_has_prefix(full.out, "row,time,y,y predicted\n1,0,"));
    g_autoptr(GArray) truth = column_of(full.out, 2), predicted = column_of(full.out, 3);
    cr_assert_eq(predicted->len, 700);
    double squares = 0;
    for (int row = 70; row < 700; row++)
        squares += pow(AT(predicted, row) - AT(truth, row), 2);
    cr_assert_lt(sqrt(squares / 630), 0.5); // y has a deviation of 12
    g_autoptr(json_t) score = srn_json("predict --data new.csv");
    assert_near(number_at(score, "errors.0.rmse") / sqrt(squares / 630), 1, 1e-3);

    g_auto(outcome) blind = shell(
        0, "awk -F, -v OFS=';' '{print $3, $2}' new.csv | tr . , | srn predict --data /dev/stdin");
    g_autoptr(GArray) unscored = column_of(blind.out, 1);
    cr_assert_arr_eq(unscored->data, predicted->data, 700 * sizeof(double));
}

Test(network, a_saved_network_goes_on_where_its_trial_did) {
    static const char *const options[] = {"", "--engine float --node leaky",
                                          "--task lorenz --width 48 --set sr.substeps=9",
                                          "--noise 1e-3 --set analogue.output_offset=0.05 --set "
                                          "analogue.adc_bits=9 --set analogue.weight_error=0.01"};
    for (size_t o = 0; o < G_N_ELEMENTS(options); o++) {
        g_autoptr(json_t) run = srn_json("run --trials 1 --seed 3 --neurons 50 %s", options[o]);
        g_autoptr(json_t) trained = srn_json("train n.json --seed 3 --neurons 50 %s", options[o]);
        g_autoptr(json_t) free = srn_json("predict n.json");
        cr_assert_str_eq(text_at(trained, "digest"), text_at(run, "digest"));
        // The file has the nodes' own states, so the first drive lacks the last step's output
        // noise.
        if (o < 3)
            cr_assert_str_eq(text_at(free, "digest"), text_at(run, "digest"), "%s", options[o]);
    }
}

Test(network, a_horizon_and_free_steps_reach_past_the_table) {
    assert_runs("awk 'BEGIN { for (n = 0; n < 900; n++) printf \"%%.9f\\n\", 20 + 3 * sin(n / 5) "
                "}' >sine.txt");
    static const char *const ways[][2] = {{"--horizon 6", ""}, {"", "--steps 6"}};
    for (size_t w = 0; w < G_N_ELEMENTS(ways); w++) {
        g_auto(outcome) ended = shell(0,
                                      "srn train --data sine.txt --node leaky " BRIEF
                                      "%s >log && srn predict --data sine.txt %s",
                                      ways[w][0], ways[w][1]);
        g_autoptr(GArray) predicted = column_of(ended.out, 2);
        cr_assert(predicted->len == 906 && isnan(AT(predicted, 0)) &&
                  isnan(AT(predicted, 5)) == (w == 0));
        for (int row = 800; row < 906; row++)
            assert_near(AT(predicted, row), 20 + 3 * sin(row / 5.0), 0.02);
    }
}

// The matrices are in the data's units, and the reference here uses libm.
Test(network, imported_weights_give_the_outputs_of_the_network_they_came_from) {
    static const double W[3][3] = {{0, 0.6, 0}, {-0.4, 0, 0.3}, {0.2, 0, 0.1}},
                        bias[] = {-10, 0.1, 20};
    static const double input[3][2] = {{0.7, 0.1}, {-1, 0}, {0.3, -0.2}}, readout[] = {9, -14, 5};
    write_plant("plant.csv", 1);
    assert_runs("printf '0 .6 0\\n-.4 0 .3\\n.2 0 .1\\n' >W; printf '.7,-1,.3\\n.1,0,-.2\\n' >in; "
                "echo -10 .1 20 >b; printf '9\\n-14\\n5\\n' >out; echo 4316 >out_b");
    static const char *const engines[] = {"float", "fixed"};
    for (int e = 0; e < 2; e++) {
        g_auto(outcome) ended = shell(
            0,
            "srn train --data plant.csv --input u --input w --target y --engine %s --node leaky "
            "--set leaky.leak=0.7 "
            "--weights W --set weights.input=in --set weights.bias=b --set weights.readout=out "
            "--set weights.readout_bias=out_b >log && srn predict --data plant.csv",
            engines[e]);
        g_autofree char *plant = scratch_text("plant.csv");
        g_autoptr(GArray) predicted = column_of(ended.out, 3), u = column_of(plant, 1),
                          w = column_of(plant, 2);
        double x[3] = {0}, next[3];
        for (int row = 0; row < 700; row++) {
            double y = 4316;
            for (int i = 0; i < 3; i++) {
                const double s = bias[i] + input[i][0] * AT(u, row) + input[i][1] * AT(w, row) +
                                 W[i][0] * x[0] + W[i][1] * x[1] + W[i][2] * x[2];
                y += readout[i] * (next[i] = 0.3 * x[i] + 0.7 * tanh(s));
            }
            memcpy(x, next, sizeof x);
            if (row > 60)
                assert_near(AT(predicted, row), y, e ? 2e-3 : 1e-6);
        }
    }
    assert_says(2, "A bias goes in a file of its own",
                "echo 1 2 3 4 >out; srn run --weights W --set weights.feedback=b --set "
                "weights.readout=out");
    assert_says(2, "weights.feedback", "srn run --weights W --set weights.input=b");
}

// A cycle whose weights are all w has the radius w.
Test(network, a_given_radius_rescales_an_imported_w) {
    assert_runs("printf '0 .5\\n.5 0\\n' >half; printf '0 2\\n2 0\\n' >two");
    const char *options = "run --node sigmoid --set network.input=1 --set network.bias=0.2 --set "
                          "readout.ridge=1e-6 " SHORT;
    g_autoptr(json_t) as_read = srn_json("%s --weights half", options);
    g_autoptr(json_t) scaled = srn_json("%s --weights two --set network.radius=0.5", options);
    cr_assert_eq(number_at(as_read, "tuning.radius"), 0.5);
    cr_assert_str_eq(text_at(as_read, "digest"), text_at(scaled, "digest"));
}

// A linear delay line of N neurons holds the present input and exactly N - 1 before it.
Test(network, a_delay_line_has_the_memory_capacity_of_theory) {
    g_autoptr(GString) line = g_string_new(NULL);
    for (int place = 0; place < 13 * 13; place++)
        g_string_append_printf(line, "%d%c", place / 13 == place % 13 + 1,
                               place % 13 == 12 ? '\n' : ' ');
    g_free(scratch_file("W", line->str));
    g_free(scratch_file("in", "0.01 0 0 0 0 0 0 0 0 0 0 0 0\n"));
    g_autoptr(json_t) run =
        srn_json("run --task memory --node sigmoid --weights W --set weights.input=in "
                 "--set readout.ridge=1e-9 --set data.delays=40 --set data.test=100 --trials 10");
    assert_near(number_at(run, "capacity"), 12, 0.1);
}

Test(network, export_of_a_saved_network_is_that_of_its_training) {
    assert_runs("srn train n.json --neurons 20 --task narma10 --set data.test=30 && srn export "
                "n.json --out saved && "
                "srn export --neurons 20 --task narma10 --set data.test=30 --out direct && diff -r "
                "saved direct");
    assert_says(2, "already trained", "srn export n.json --width 18");
}

Test(network, bad_files_are_refused_and_none_is_lost) {
    write_series("v.csv");
    assert_runs("srn train n.json --data v.csv --mode predict " BRIEF
                "&& srn predict n.json --data v.csv --out o && cp o/predictions.csv kept");
    assert_says(2, "line 300",
                "sed '300s/,.*/,NaN/' v.csv >bad.csv; srn predict n.json --data bad.csv --out o");
    assert_says(2, "line 300",
                "sed '300s/,.*/,1e3/' v.csv >bad.csv; srn predict n.json --data bad.csv --out o");
    assert_says(2, "line 300: the time",
                "sed 300d v.csv >bad.csv; srn predict n.json --data bad.csv --out o");
    assert_runs("cat o/* | cmp - kept");
    assert_says(2, "must end in .json", "srn train v.csv");
    assert_says(2, "is no network", "echo {} >mine.json; srn train mine.json");
    static const char *const damages[][2] = {
        {"sed 's/\"version\": 1/\"version\": 2/'", "version 2"},
        {"head -c 9000", "is damaged"},
        {"sed 's/\"words\": .[-0-9]*/\"words\": [7/'", "other outputs"},
        {"sed 's/\"row_start\": .0, [0-9]*/\"row_start\": [0, 9999/'", "row_start"},
        {"sed 's/neurons\": \"30/neurons\": \"31/'", "32 numbers"}};
    for (size_t d = 0; d < G_N_ELEMENTS(damages); d++)
        assert_says(2, damages[d][1], "%s n.json >bad.json; srn predict bad.json --data v.csv",
                    damages[d][0]);
}

// Files that a release wrote. They are never made again: a new version of a format adds its own.
// test_digits.c replays those of the LSTM, which need their images.
Test(network, released_files_still_open) {
    assert_runs("cp '%s'/tests/cli/released/* . && for n in network-*.json; do srn replay $n "
                "--engine fixed || exit; done && "
                "srn replay store-1.db --engine fixed --trials 2 && srn report store-*.db",
                SOURCE_FOLDER);
}
