// --engine fixed and --engine rtl give one digest, for every pair of values of any two factors.
#include "cli/program.h"

#ifdef FULL_TRIALS
#define LENGTH ""
#else
#define LENGTH SHORT
#endif

enum { NODE, WIDTH, NEURONS, NOISE, STALL, METHOD, SUBSTEPS, KICK, FACTORS, MOST_VALUES = 4 };

static const struct {
    const char *option, *values[MOST_VALUES + 1];
} FACTOR[FACTORS] = {
    [NODE] = {"--node", {"sr", "sigmoid", "leaky"}},
    [WIDTH] = {"--width", {"12", "18", "32", "48"}},
    [NEURONS] = {"--neurons", {"1", "37", "200", "1024"}},
    [NOISE] = {"--config", {"ideal.ini", "noisy.ini"}},
    [STALL] = {"--stall", {"0", "0.4"}},
    [METHOD] = {"--set=sr.method", {"euler", "heun"}},
    [SUBSTEPS] = {"--set=sr.substeps", {"1", "3", "16"}},
    [KICK] = {"--set=sr.noise", {"0", "0.05"}},
};

typedef struct {
    int value[FACTORS];
} combination;

// The factors from METHOD on mean nothing to a sigmoid, so there they cover no pair.
static int factors_in(const combination *one) {
    return one->value[NODE] == 0 ? FACTORS : METHOD;
}

static int new_pairs(const combination *one, bool mark) {
    static bool covered[FACTORS][MOST_VALUES][FACTORS][MOST_VALUES];
    int count = 0;
    for (int a = 0; a < factors_in(one); a++) {
        for (int b = 0; b < a; b++) {
            bool *pair = &covered[a][one->value[a]][b][one->value[b]];
            count += !*pair;
            *pair |= mark;
        }
    }
    return count;
}

static bool advance(combination *one) {
    for (int f = 0; f < FACTORS; f++) {
        if (FACTOR[f].values[++one->value[f]])
            return true;
        one->value[f] = 0;
    }
    return false;
}

// Takes the combination that covers the most pairs not yet covered, while there is one.
static bool choose(combination *best) {
    combination one = *best = (combination){0};
    while (advance(&one))
        if (new_pairs(&one, false) > new_pairs(best, false))
            *best = one;
    return new_pairs(best, true) > 0;
}

static void check(const combination *one, int seed) {
    g_autoptr(GString) options = g_string_new(NULL);
    g_string_printf(options, "run --trials 1 --seed %d " LENGTH, seed);
    for (int f = 0; f < factors_in(one); f++)
        g_string_append_printf(options, " %s=%s", FACTOR[f].option,
                               FACTOR[f].values[one->value[f]]);
    g_autoptr(json_t) model = srn_json("%s --engine fixed", options->str);
    g_autoptr(json_t) rtl = srn_json("%s --engine rtl", options->str);
    cr_assert_str_eq(text_at(model, "digest"), text_at(rtl, "digest"), "%s", options->str);
    cr_assert(json_equal(member(model, "saturations"), member(rtl, "saturations")));
    cr_assert_gt(number_at(rtl, "rtl.compared"), 3 * number_at(rtl, "rtl.steps"));
    printf("%s: %s, %.0f words\n", options->str, text_at(rtl, "digest"),
           number_at(rtl, "rtl.compared"));
    if (factors_in(one) == FACTORS && one->value[KICK]) {
        g_autoptr(json_t) quiet = srn_json("%s --set sr.noise=0", options->str);
        cr_assert_str_neq(text_at(quiet, "digest"), text_at(rtl, "digest"), "%s", options->str);
    }
}

Test(digests, the_model_and_the_rtl_agree_pairwise, .fini = remove_scratch) {
    g_free(scratch_file("ideal.ini", ""));
    g_free(scratch_file("noisy.ini",
                        "[analogue]\ndrive_multiplicative = 0.01\n"
                        "state_additive_correlated = 0.003\noutput_additive = 0.01\n"));
    int runs = 0;
    for (combination one; choose(&one);)
        check(&one, ++runs);
    cr_assert_geq(runs, MOST_VALUES * MOST_VALUES);
}
