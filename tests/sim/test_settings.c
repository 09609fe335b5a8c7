#include "assertions.h"
#include "scratch.h"
#include "settings/arguments.h"

TestSuite(settings, .fini = remove_scratch);

static bool parse(command_set command, const char *line, settings *all, srn_error *error) {
    g_autofree char *whole = g_strconcat("srn ", line, NULL);
    g_auto(GStrv) words = NULL;
    int count;
    bool wants_help;
    cr_assert(g_shell_parse_argv(whole, &count, &words, NULL));
    return arguments_parse(command, count, (const char **)words, all, NULL, &wants_help, error);
}

static bool parse_file(const char *text, const char *before, settings *all, srn_error *error) {
    g_autofree char *path = scratch_file("study.ini", text);
    g_autofree char *line = g_strdup_printf("%s --config '%s'", before, path);
    return parse(FOR_RUN, line, all, error);
}

Test(settings, every_number_takes_its_bounds_and_nothing_beyond) {
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++) {
        if (row->type != TYPE_WHOLE && row->type != TYPE_REAL)
            continue;
        const double step = row->type == TYPE_WHOLE ? 1 : 1e-6;
        const double tried[] = {row->low, row->high, row->low - step,
                                row->high + step * fmax(1, row->high * 1e-9), NAN};
        g_autofree char *range = setting_range(row);
        for (size_t i = 0; i < G_N_ELEMENTS(tried); i++) {
            settings all = settings_default();
            srn_error error;
            g_autofree char *text = exact_text(tried[i]);
            if (i < 2)
                assert_ok(setting_parse(row, row->key, text, &all, &error));
            else
                assert_refused(setting_parse(row, row->key, text, &all, &error), range);
        }
    }
}

Test(settings, a_replay_line_gives_back_every_setting) {
    settings all, again;
    srn_error error;
    assert_ok(parse(FOR_COSIM,
                    "--node leaky --noise 0.30000000000000004 --data 'it'\\''s $(here).csv' "
                    "--include 'a b' --include c --define A=1=2 --define B --set ports.Clk=x@1 "
                    "--column=-v --set format.rounding=truncate --set sr.alpha=-1e-3",
                    &all, &error));
    cr_assert_str_eq(all.data, "it's $(here).csv");
    cr_assert(all.rtl.includes.count == 2 && all.rtl.defines.count == 2);
    cr_assert_str_eq(names_value(&all.rtl.defines, "A"), "1=2");
    cr_assert_str_eq(names_value(&all.rtl.ports, "Clk"), "x@1");
    g_autofree char *line = arguments_text(FOR_COSIM, &all);
    assert_ok(parse(FOR_COSIM, line, &again, &error));
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++) {
        if (setting_has_names(row)) {
            cr_assert_arr_eq((char *)&all + row->offset, (char *)&again + row->offset,
                             sizeof(name_list), "%s", row->key);
            continue;
        }
        g_autofree char *before = setting_text(row, &all), *after = setting_text(row, &again);
        cr_assert_str_eq(before, after, "%s", row->key);
    }
    cr_assert_eq(again.analogue.level[OUTPUT_ADDITIVE].value, 0.1 + 0.2);
}

Test(settings, a_file_applies_first_and_may_serve_other_commands) {
    settings all;
    srn_error error;
    assert_ok(
        parse_file("\xEF\xBB\xBF; a study\r\n[Network]\r\nneurons = 50\r\n  node = \"leaky\"\r\n"
                   "[format]\r\nwidth: 18 ; bits\r\n[compare]\r\nreplays = 5\r\n",
                   "--neurons 70", &all, &error));
    cr_assert(all.neurons == 70 && all.node == NODE_LEAKY && all.format.state_bits == 18);
    cr_assert_eq(all.replays, settings_default().replays);
}

Test(settings, a_fault_in_a_file_names_its_line) {
    settings all;
    srn_error error;
    assert_refused(parse_file("[network]\n\nnuerons = 5\n", "", &all, &error),
                   "study.ini, line 3: there is no setting 'network.nuerons'; the nearest is "
                   "network.neurons");
    assert_refused(parse_file("[format]\nwidth = 49\n", "", &all, &error), "line 2: format.width");
    assert_refused(parse_file("[format\nwidth = 18\n", "", &all, &error), "line 1");
}

Test(settings, a_hash_starts_a_comment_except_in_a_text) {
    settings all;
    srn_error error;
    assert_ok(parse_file("[network]\nneurons = 20  # few\n[data]\npath = run #2.csv\n", "", &all,
                         &error));
    cr_assert_eq(all.neurons, 20);
    cr_assert_str_eq(all.data, "run #2.csv");
}
