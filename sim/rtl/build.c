// A harness is linked from parts that are cached one by one, so a change compiles only its own.
#include <stdio.h>

#include "rtl/cache.h"
#include "rtl/harness.h"
#include "rtl/toolchain.h"

// Most designs fit these capacities, and so share a harness.
enum { LEAST_NEURONS = 1024, LEAST_ENTRIES = 16384, MOST_ENTRIES = 1 << 24 };

enum { PART_DESIGN, PART_BENCH, PART_RUNTIME, PART_TRACER, PART_COUNT };

typedef struct {
    recipe *sources; // NULL if this harness has no use for the part
    char *key;
    const char *cache;
    srn_status blame;
    srn_error error;
} part;

typedef struct {
    const harness_design *design;
    char *prefix; // of the installation or build tree
    char *toolchain;
    char *cache;
    part parts[PART_COUNT];
    recipe *link;
} build_plan;

static void plan_clear(build_plan *plan) {
    g_free(plan->prefix);
    g_free(plan->toolchain);
    g_free(plan->cache);
    g_clear_pointer(&plan->link, recipe_destroy);
    for (int i = 0; i < PART_COUNT; i++) {
        g_clear_pointer(&plan->parts[i].sources, recipe_destroy);
        g_free(plan->parts[i].key);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(build_plan, plan_clear)

static bool check_range(const char *name, int value, int least, int most, srn_error *error) {
    return (value >= least && value <= most) ||
           srn_fail(error, SRN_BAD_INPUT, "%s is %d; the core holds from %d to %d", name, value,
                    least, most);
}

static bool check_design(const harness_design *design, srn_error *error) {
    return srn_format_check(&design->format, error) &&
           check_range("neurons", design->neurons, 1, SRN_MAX_NEURONS, error) &&
           check_range("entries", design->entries, 0, MOST_ENTRIES - design->neurons, error) &&
           check_range("inputs", design->inputs, 0, SRN_MAX_CHANNELS, error) &&
           check_range("outputs", design->outputs, 1, SRN_MAX_CHANNELS, error);
}

static int capacity(int needed, int least) {
    while (least < needed)
        least *= 2;
    return least;
}

static char *verilator_options(const harness_design *design) {
    const srn_format *format = &design->format;
    const struct {
        const char *name;
        int value;
    } parameters[] = {
        {"STATE_BITS", format->state_bits},
        {"SAMPLE_BITS", format->sample_bits},
        {"WEIGHT_BITS", format->weight_bits},
        {"CONSTANT_BITS", format->constant_bits},
        {"READOUT_BITS", format->readout_bits},
        {"ROUNDING", (int)format->rounding},
        {"MAX_NEURONS", capacity(design->neurons, LEAST_NEURONS)},
        // An empty row takes the place of an entry.
        {"MAX_ENTRIES", capacity(design->entries + design->neurons, LEAST_ENTRIES)},
        {"INPUTS", capacity(design->inputs, 1)},
        {"OUTPUTS", capacity(design->outputs, 1)},
        {"TAPS", !design->closed_taps},
    };
    GString *text = g_string_new("--top-module srn_core\n-F rtl/srn.f\n+incdir+rtl\n");
    for (size_t i = 0; i < G_N_ELEMENTS(parameters); i++)
        g_string_append_printf(text, "-G%s=%d\n", parameters[i].name, parameters[i].value);
    if (design->waveforms)
        g_string_append(text, "--trace-fst\n");
    return g_string_free(text, false);
}

static char *find_prefix(srn_error *error) {
    g_autoptr(GError) failure = NULL;
    g_autofree char *program = g_file_read_link("/proc/self/exe", &failure);
    if (!program) {
        srn_fail(error, SRN_SYSTEM_FAILED, "%s", failure->message);
        return NULL;
    }
    return g_canonicalize_filename("../..", program);
}

// Adds a file or, given suffixes, a folder of the installation.
static bool add_shipped(const build_plan *plan, recipe *sources, const char *name,
                        const char *shipped, const char *const *suffixes, srn_error *error) {
    g_autofree char *path = g_build_filename(plan->prefix, shipped, NULL);
    return suffixes ? recipe_add_folder(sources, name, path, suffixes, error)
                    : recipe_add_file(sources, name, path, error);
}

static bool begin_recipe(const build_plan *plan, recipe **sources, const char *name,
                         srn_error *error) {
    *sources = recipe_create(name);
    recipe_add_text(*sources, "toolchain", plan->toolchain);
    return add_shipped(plan, *sources, "compile.sh", "share/srn/testbench/compile.sh", NULL, error);
}

static bool add_rtl(const build_plan *plan, recipe *sources, srn_error *error) {
    static const char *const suffixes[] = {".sv", ".svh", ".v", ".vh", ".f", ".vlt", NULL};
    const char *folder = plan->design->rtl;
    if (!folder)
        return add_shipped(plan, sources, "rtl", "share/srn/rtl", suffixes, error);
    g_autofree char *list = g_build_filename(folder, "srn.f", NULL);
    if (!g_file_test(list, G_FILE_TEST_IS_REGULAR))
        return srn_fail(error, SRN_BAD_INPUT,
                        "%s is missing; an RTL folder must list its sources in srn.f", list);
    return recipe_add_folder(sources, "rtl", folder, suffixes, error);
}

static const char *const code_suffixes[] = {".h", ".cpp", NULL};

static bool plan_design(build_plan *plan, srn_error *error) {
    recipe **sources = &plan->parts[PART_DESIGN].sources;
    if (!begin_recipe(plan, sources, "design", error))
        return false;
    g_autofree char *options = verilator_options(plan->design);
    recipe_add_text(*sources, "options.f", options);
    return add_rtl(plan, *sources, error) &&
           add_shipped(plan, *sources, "device", "share/srn/testbench/device", code_suffixes,
                       error);
}

static bool plan_bench(build_plan *plan, srn_error *error) {
    recipe **sources = &plan->parts[PART_BENCH].sources;
    return begin_recipe(plan, sources, "bench", error) &&
           add_shipped(plan, *sources, ".", "share/srn/testbench", code_suffixes, error) &&
           add_shipped(plan, *sources, "srn", "include/srn", code_suffixes, error);
}

// The harness's key covers those of its parts, as its recipe lists them.
static bool plan_link(build_plan *plan, srn_error *error) {
    g_autoptr(GString) keys = g_string_new(NULL);
    for (int i = 0; i < PART_COUNT; i++) {
        part *each = &plan->parts[i];
        if (!each->sources)
            continue;
        each->key = recipe_key(each->sources);
        each->cache = plan->cache;
        each->blame = i == PART_DESIGN && plan->design->rtl ? SRN_BAD_INPUT : SRN_SYSTEM_FAILED;
        g_string_append_printf(keys, "../%s\n", each->key);
    }
    if (!begin_recipe(plan, &plan->link, "harness", error))
        return false;
    recipe_add_text(plan->link, "parts", keys->str);
    return add_shipped(plan, plan->link, "libsrn.a", "lib/libsrn.a", NULL, error);
}

static bool plan_all(build_plan *plan, srn_error *error) {
    plan->cache = cache_folder(plan->design->cache);
    plan->prefix = find_prefix(error);
    plan->toolchain = plan->prefix ? toolchain_describe(error) : NULL;
    return plan->toolchain && plan_design(plan, error) && plan_bench(plan, error) &&
           begin_recipe(plan, &plan->parts[PART_RUNTIME].sources, "runtime", error) &&
           (!plan->design->waveforms ||
            begin_recipe(plan, &plan->parts[PART_TRACER].sources, "tracer", error)) &&
           plan_link(plan, error);
}

static void make_part(void *task, void *unused) {
    (void)unused;
    part *each = task;
    cache_ensure(each->cache, each->key, each->sources, each->blame, &each->error);
}

static bool make_parts(build_plan *plan, srn_error *error) {
    const int jobs = MIN((int)g_get_num_processors(), PART_COUNT);
    GThreadPool *pool = g_thread_pool_new(make_part, NULL, jobs, true, NULL);
    for (int i = 0; i < PART_COUNT; i++)
        if (plan->parts[i].sources)
            g_thread_pool_push(pool, &plan->parts[i], NULL);
    g_thread_pool_free(pool, false, true);

    for (int i = 0; i < PART_COUNT; i++) {
        const srn_error *failure = &plan->parts[i].error;
        if (failure->status != SRN_OK)
            return srn_fail(error, failure->status, "%s", failure->message);
    }
    return true;
}

char *harness_build(const harness_design *design, srn_error *error) {
    g_auto(build_plan) plan = {.design = design};
    if (!check_design(design, error) || !plan_all(&plan, error))
        return NULL;
    g_autofree char *key = recipe_key(plan.link);
    g_autofree char *path = g_build_filename(plan.cache, key, NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        fprintf(stderr, "srn: building the %d-bit RTL harness in %s\n", design->format.state_bits,
                plan.cache);
        if (!make_parts(&plan, error) ||
            !cache_ensure(plan.cache, key, plan.link, SRN_SYSTEM_FAILED, error))
            return NULL;
    }
    return g_steal_pointer(&path);
}
