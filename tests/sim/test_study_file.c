#include "assertions.h"
#include "experiment/multiplications.h"
#include "scratch.h"
#include "study/identity.h"
#include "study/place.h"

TestSuite(study_file, .fini = remove_scratch);

static study *read_study(const char *text, bool is_quick, srn_error *error) {
    g_autofree char *path = scratch_file("a.ini", text);
    settings asked = settings_default();
    asked.study.is_quick = is_quick;
    return study_read(FOR_SWEEP, path, &asked, error);
}

static char *places_of(const char *text, bool is_quick) {
    srn_error error;
    g_autoptr(study) plan = read_study(text, is_quick, &error);
    assert_ok(plan);
    GString *places = g_string_new(NULL);
    for (long cell = 1; cell <= plan->cells; cell++) {
        settings all;
        g_autoptr(json_t) place = study_cell(plan, cell, &all);
        g_autofree char *where = place_text(place);
        g_string_append_printf(places, "%s (%d)|", where, all.neurons);
    }
    return g_string_free(places, FALSE);
}

Test(study_file, cells_are_the_cases_times_the_grid) {
    static const char text[] =
        "[grid]\nneurons = 5, 7\n[case A]\nsr.noise = 0, 1e-3\n"
        "[case B]\nnode = leaky\nNetwork.Neurons = 9\n[quick]\nneurons = 3\n";
    g_autofree char *full = places_of(text, false), *quick = places_of(text, true);
    cr_assert_str_eq(full, "A, D = 0, N = 5 (5)|A, D = 0, N = 7 (7)|A, D = 1e-3, N = 5 (5)|"
                           "A, D = 1e-3, N = 7 (7)|B, N = 9 (9)|");
    cr_assert_str_eq(quick, "A, D = 0, N = 3 (3)|A, D = 1e-3, N = 3 (3)|B, N = 9 (9)|");
}

Test(study_file, a_range_reaches_its_end) {
    static const char *const ranges[][2] = {
        {"[grid]\nneurons = 2 to 4, 10 to 40 times 2",
         "N = 2 (2)|N = 3 (3)|N = 4 (4)|N = 10 (10)|N = 20 (20)|N = 40 (40)|"},
        {"[grid]\nsr.noise = 0.3 to 0 by -0.1",
         "D = 0.3 (200)|D = 0.2 (200)|D = 0.1 (200)|D = 0 (200)|"},
        {"[grid]\nsr.noise = 1e-5 to 1e-3 times 10",
         "D = 1e-05 (200)|D = 0.0001 (200)|D = 0.001 (200)|"}};
    for (size_t r = 0; r < G_N_ELEMENTS(ranges); r++) {
        g_autofree char *places = places_of(ranges[r][0], false);
        cr_assert_str_eq(places, ranges[r][1]);
    }
}

Test(study_file, a_fault_is_named_with_its_line) {
    static const char *const faults[][2] = {
        {"[grid]\nnetwork.nuerons = 1, 2", "line 2: there is no setting 'network.nuerons'"},
        {"[grid]\nneurons = 1, 0", "line 2: network.neurons is '0'"},
        {"[grid]\nnoise = 1e-3, 0.001", "twice"},
        {"[grid]\nnoise = 0,001", "decimal commas"},
        {"[grid]\nsr.noise = 0,5, 1,5", "decimal commas"},
        {"[grid]\nneurons = 1\nneurons = 2", "line 3"},
        {"[grid]\nneurons = 5 to 1", "FIRST to LAST"},
        {"[grid]\nseed = 1, 2", "cannot vary"},
        {"[grid]\nneurons = 1 to 60\nwidth = 12 to 48\nsr.noise = 1 to 60", "limit"},
        {"[network]\nneurons = 1, 2", "goes under [grid]"},
        {"; only a note", "holds no setting"},
        {"[case a]\nnode = sr\n[case a]\nnode = leaky", "two cases"},
        {"[grid]\nneurons = 1, 2\n[figure f]\nx = width",
         "figure on line 3: format.width is no axis"},
        {"[grid]\nneurons = 1, 2\n[figure f]\nonly = neurons=3", "no value '3'"},
        {"[grid]\nneurons = 1, 2\n[figure f]\nkind = map", "no axis left"},
    };
    for (size_t f = 0; f < G_N_ELEMENTS(faults); f++) {
        srn_error error;
        assert_refused(read_study(faults[f][0], false, &error), faults[f][1]);
    }
}

static json_t *identity_of(const char *text) {
    srn_error error;
    g_autoptr(study) plan = read_study(text, false, &error);
    json_t *identity = plan ? study_identity(plan, &error) : NULL;
    assert_ok(identity);
    return identity;
}

#define GRID "[grid]\nnoise = 1e-3, 1e-2\n"

Test(study_file, its_identity_is_what_decides_the_trials) {
    static const char *const same[] = {
        "; a note\n[study]\ntitle = T\n[grid]\nnoise = 0.001, 1%\n",
        GRID "[run]\nthreads = 1\n[network]\nneurons = 200\n[figure f]\nshow = mean"};
    static const char *const other[] = {
        "[grid]\nnoise = 1e-2, 1e-3", GRID "[run]\nseed = 2",          GRID "[run]\ntrials = 21",
        GRID "[run]\nengine = float", GRID "[study]\ntuning = search", GRID "[tune]\ntrials = 3"};
    g_autoptr(json_t) base = identity_of(GRID);
    for (size_t i = 0; i < G_N_ELEMENTS(same) + G_N_ELEMENTS(other); i++) {
        const char *text = i < G_N_ELEMENTS(same) ? same[i] : other[i - G_N_ELEMENTS(same)];
        g_autoptr(json_t) identity = identity_of(text);
        cr_assert_eq(json_equal(base, identity), i < G_N_ELEMENTS(same), "%s", text);
    }
}

// Manuylovich and others give the paper's counts. The datapath has 800 entries, 200 readout
// weights, and for each node two stages of 4 and 3 more.
Test(study_file, multiplications_are_counted_as_published) {
    settings all = settings_default();
    all.tuned.substeps = 1;
    cr_assert_eq(paper_multiplications(&all), 40800);
    cr_assert_eq(datapath_multiplications(&all), 800 + 200 + 200 * 11);
    all.node = NODE_SIGMOID;
    cr_assert_eq(paper_multiplications(&all), 40600);
    all.neurons = 450;
    cr_assert_eq(paper_multiplications(&all), 203850);
}
