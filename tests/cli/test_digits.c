// srn digits, and studies of the LSTM, on small images.
#include "cli/digits.h"

TestSuite(digits, .init = prepare_bars, .fini = remove_scratch);

#define ONE_POINT " --contrast 0.5 --level 0.1 --trials 1"

Test(digits, a_model_learns_and_its_scores_add_up) {
    g_autoptr(json_t) result =
        srn_json("digits " BARS " --contrast 1,0.004 --level 0,1.9 --trials 2");
    cr_assert_str_eq(text_at(result, "data"), "bars");
    cr_assert_gt(point_at(result, "uniform", 1, 0, "accuracy"), 0.97);
    assert_near(point_at(result, "uniform", 1, 0, "detection"), 1, 0);
    assert_near(point_at(result, "uniform", 1, 0, "false_alarm"), 0, 0);
    // A fifth of the images are black.
    assert_near(point_at(result, "uniform", 0.004, 0, "accuracy"), 0.2, 1e-12);
    assert_near(point_at(result, "uniform", 0.004, 0, "detection"), 0, 0);
    assert_near(point_at(result, "uniform", 1, 1.9, "false_alarm"), 1, 0);
    assert_runs(
        "xmllint --noout srn-results/plots/*.svg && grep -q 'Images: bars' srn-results/digits.html "
        "&& ! grep 'No cell has\\|not drawn' srn-results/digits.html");
    g_autoptr(json_t) without = srn_json("digits " BARS ONE_POINT " --set lstm.empty_class=no");
    cr_assert(json_is_null(member(without, "points.0.false_alarm")));
}

Test(digits, a_point_is_the_same_alone_in_a_grid_on_any_threads_and_from_its_saved_model) {
    g_autoptr(json_t) grid =
        srn_json("digits " BARS " --contrast 1,0.5 --level 0.1,0.2 --kind gaussian,uniform "
                 "--trials 1 --threads 2 --out grid");
    const char *digest = text_at(grid, "points.6.digest");
    g_autoptr(json_t) alone =
        srn_json("%s --threads 1", text_at(grid, "points.6.command") + strlen("srn "));
    g_autoptr(json_t) saved = srn_json("digits --data bars --model grid/models/*" ONE_POINT);
    cr_assert_str_eq(text_at(alone, "points.0.digest"), digest);
    cr_assert_str_eq(text_at(saved, "points.0.digest"), digest);
    cr_assert_str_neq(text_at(grid, "points.2.digest"), digest);
}

Test(digits, behind_an_adc_dither_and_nodes_recover_what_gain_cannot) {
#define FAINT "digits " BARS " --set analogue.adc_bits=2 --contrast 0.15 --trials 1 "
#define MATCHED FAINT "--set lstm.training=matched --kind zero-mean --level 0,0.333 "
    for (const char *const *engine = (const char *[]){"fixed", "float", NULL}; *engine; engine++) {
        g_autoptr(json_t) gain = srn_json(FAINT "--kind gain --level 0 --engine %s", *engine);
        assert_near(number_at(gain, "points.0.accuracy"), 0.2, 1e-12);
        for (const char *const *front = (const char *[]){"direct", "sr", NULL}; *front; front++) {
            g_autoptr(json_t) result =
                srn_json(MATCHED "--set digits.front=%s --engine %s", *front, *engine);
            assert_near(number_at(result, "points.0.accuracy"), 0.2, 1e-12);
            cr_assert_gt(number_at(result, "points.1.accuracy"), 0.85, "%s, %s", *front, *engine);
        }
    }
    g_autoptr(json_t) no_adc =
        srn_json("digits " BARS " --contrast 0.15 --trials 1 --kind gain --level 0");
    cr_assert_gt(number_at(no_adc, "points.0.accuracy"), 0.97);
}

Test(digits, analogue_noise_on_the_units_costs_both_engines_alike) {
    for (const char *const *tap = (const char *[]){"drive", "state", "output", NULL}; *tap; tap++) {
#define NOISY                                                                                      \
    "digits " BARS " --contrast 0.6 --level 0 --trials 3 --set analogue.%s_additive=0.7 --engine " \
    "%s"
        g_autoptr(json_t) words = srn_json(NOISY, *tap, "fixed"),
                          reals = srn_json(NOISY, *tap, "float");
        cr_assert_lt(number_at(words, "points.0.accuracy"), 0.9, "%s", *tap);
        assert_near(number_at(words, "points.0.accuracy"), number_at(reals, "points.0.accuracy"),
                    0.04);
    }
}

Test(digits, shards_and_a_resumed_sweep_give_the_whole_store_which_replays) {
    assert_runs("srn sweep s.ini " BARS " --out whole && for i in 0 1; do srn sweep s.ini " BARS
                " --out parts --shard $i/2 || exit; done; srn merge parts");
    assert_same_stores("whole/s.db", "parts/s.db");
    assert_says(0, "4 are left",
                "sqlite3 parts/s.db 'DELETE FROM trials WHERE seed = 2' && srn sweep s.ini " BARS
                " --out parts");
    assert_same_stores("whole/s.db", "parts/s.db");
    g_autoptr(json_t) direct = srn_json("digits s.ini " BARS),
                      again = srn_json("replay parts/s.db --engine fixed --trials 3");
    cr_assert_str_eq(text_at(again, "cells.3.digest"), text_at(direct, "points.3.digest"));
    assert_runs("srn report parts && test $(ls parts/models | wc -l) = 3 && test $(wc -l "
                "<parts/s-trials.csv) = 13");
    assert_says(1, "not the stored",
                "sqlite3 parts/s.db 'UPDATE trials SET model = (SELECT min(digest) FROM models)'"
                " && srn replay parts/s.db --engine fixed --trials 3");
    assert_says(2, "has changed",
                "printf x | dd of=bars/t10k-images-idx3-ubyte bs=1 seek=99 conv=notrunc && srn "
                "replay whole/s.db");
}

Test(digits, the_released_store_and_model_still_give_their_results) {
    g_autoptr(json_t) stored = srn_json("replay $(cp '%s/tests/cli/released/store-2.db' . && echo "
                                        "store-2.db) --engine fixed --data bars --cell 4",
                                        SOURCE_FOLDER);
    g_autoptr(json_t) saved = srn_json("digits --data bars --contrast 0.15 --level 0.2 --model "
                                       "'%s/tests/cli/released/lstm-1.safetensors'",
                                       SOURCE_FOLDER);
    cr_assert_str_eq(text_at(stored, "cells.0.stored_digest"), text_at(saved, "points.0.digest"));
}

Test(digits, files_as_people_have_them_give_the_same_result) {
    g_autoptr(json_t) plain = srn_json("digits " BARS ONE_POINT);
    static const char *const changes[] = {
        "gzip -k *", "rm *ubyte",
        "touch ._train-images-idx3-ubyte.gz; mkdir t10k-images-idx3-ubyte",
        "for f in *.gz; do mv $f $(echo $f | sed 's/-idx/.idx/; s/.gz$//'); done",
        "for f in *.idx*; do mv $f emnist-digits-$(echo $f | sed s/t10k/test/); done"};
    for (size_t c = 0; c < G_N_ELEMENTS(changes); c++) {
        assert_runs("cd bars && %s", changes[c]);
        g_autoptr(json_t) same = srn_json("digits " BARS ONE_POINT);
        cr_assert_str_eq(text_at(same, "digest"), text_at(plain, "digest"));
    }
}

Test(digits, a_damaged_or_mismatched_file_is_refused_by_name_and_cause) {
#define IMAGES "t10k-images-idx3-ubyte"
#define LABELS "t10k-labels-idx1-ubyte"
#define POKE(file, place, bytes)                                                                   \
    "printf '" bytes "' | dd of=" file " bs=1 seek=" #place " conv=notrunc"
    static const char *const cases[][2] = {
        {"truncate -s -40 " IMAGES, IMAGES " is truncated: it holds 78 of the 80"},
        {"truncate -s 9 " IMAGES, IMAGES " is truncated within its header"},
        {": >" LABELS, LABELS " is empty"},
        {"echo >>" LABELS, LABELS " is longer than the 80"},
        {"gzip " IMAGES " && truncate -s -4 *.gz", IMAGES ".gz is truncated: its gzip"},
        {"gzip " IMAGES " && " POKE(IMAGES ".gz", 400, "xx"), IMAGES ".gz has damaged gzip data"},
        {"gzip <" IMAGES " | gzip >x && mv x " IMAGES, "gzipped twice"},
        {"echo '<html>' >" LABELS, LABELS " is no IDX file: it looks like a web page"},
        {"cp " LABELS " " IMAGES, IMAGES " has 1 dimension, where a file of images has 3"},
        {"cp train-labels* " LABELS, LABELS " has 400 labels"},
        {POKE(IMAGES, 2, "\\015"), IMAGES " holds values of IDX type 0x0d"},
        {POKE(IMAGES, 4, "\\377"), IMAGES " claims 4278190160 items"},
        {POKE(IMAGES, 11, "\\004\\0\\0\\0\\011"),
         "has images of 6 by 6, but the test images are 4 by 9"},
        {POKE(LABELS, 9, "\\011"), "has labels up to 3, but the test labels reach 9"},
        {POKE(LABELS, 9, "\\377"), LABELS " has the label 255"},
        {"rm " LABELS, "bad has no file like " LABELS},
        {"cp " LABELS " other-" LABELS, "keep one set in a folder"}};
    for (size_t c = 0; c < G_N_ELEMENTS(cases); c++)
        assert_says(2, cases[c][1],
                    "rm -rf bad && cp -r bars bad && (cd bad && %s) && srn digits --data bad",
                    cases[c][0]);
    assert_runs("test ! -e srn-results && srn digits " BARS ONE_POINT
                " && cp srn-results/models/* m");
    assert_says(2, "but the images in", "srn digits --model m");
    assert_says(2, "cut is damaged: it is truncated",
                "head -c -1 m >cut && srn digits --data bars --model cut");
    assert_says(2, "m is damaged: its contents do not match",
                POKE("m", 2000, "xy") " && srn digits --data bars --model m");
    assert_says(2, "s.ini is no model", "srn digits --data bars --model s.ini");
}

Test(digits, settings_that_cannot_apply_are_refused) {
    static const char *const cases[][2] = {
        {"digits --width 8 --level 0.025", "would round to nothing"},
        {"digits --level 0,2", "digits.level is '2'"},
        {"digits --set analogue.dac_bits=8", "does not apply"},
        {"digits --set analogue.adc_bits=2.5", "must be whole"},
        {"digits --set analogue.spread=0.1", "bank of SR nodes"},
        {"digits --model s.ini --units 3", "lstm.units is a setting of training"},
        {"digits --engine rtl", "would take hours"},
        {"digits --wave w.fst", "--wave"},
        {"digits paper-fig2", "no study of the LSTM"},
        {"sweep s.ini --neurons 10", "network.neurons does not apply"},
        {"sweep paper-fig2 --level 0.1", "digits.level does not apply"}};
    for (size_t c = 0; c < G_N_ELEMENTS(cases); c++)
        assert_says(2, cases[c][1], "srn %s --data bars", cases[c][0]);
}
