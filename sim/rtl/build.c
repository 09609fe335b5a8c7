// A harness is linked from parts that are cached one by one, so a change compiles only its own.
#include "rtl/build.h"

#include <stdio.h>

#include "rtl/cache.h"
#include "rtl/installation.h"

enum { PART_DESIGN, PART_BENCH, PART_RUNTIME, PART_TRACER, PART_COUNTER, PART_COUNT };

typedef struct {
    recipe *sources; // NULL if this harness has no use for the part
    char *key;
    const char *cache;
    srn_status blame;
    srn_error error;
} part;

typedef struct {
    const harness_design *design;
    const rtl_source *source;
    part parts[PART_COUNT];
    recipe *link;
} build_plan;

static void plan_clear(build_plan *plan) {
    g_clear_pointer(&plan->link, recipe_destroy);
    for (int i = 0; i < PART_COUNT; i++) {
        g_clear_pointer(&plan->parts[i].sources, recipe_destroy);
        g_free(plan->parts[i].key);
    }
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(build_plan, plan_clear)

static int capacity(int needed, int least) {
    while (least < needed && least <= SRN_MAX_ENTRIES)
        least *= 2;
    return least;
}

srn_core_parameters core_for(srn_format format, int neurons, int entries, int inputs, int outputs,
                             bool has_taps) {
    enum { LEAST_NEURONS = 1024, LEAST_ENTRIES = 16384 };
    return (srn_core_parameters){.format = format,
                                 .max_neurons = capacity(neurons, LEAST_NEURONS),
                                 // An empty row takes the place of an entry.
                                 .max_entries = capacity(entries + neurons, LEAST_ENTRIES),
                                 .inputs = capacity(inputs, 1),
                                 .outputs = capacity(outputs, 1),
                                 .taps = has_taps,
                                 .has_sr = 1,
                                 .has_sigmoid = 1,
                                 .lanes = 1};
}

srn_lstm_parameters lstm_core_for(const srn_lstm_network *network, bool has_taps) {
    enum { LEAST_PIXELS = 1024 };
    const srn_lstm_shape shape = network->shape;
    return (srn_lstm_parameters){network->bits,
                                 network->rounding,
                                 capacity(shape.pixels, LEAST_PIXELS),
                                 shape.units,
                                 CLAMP(shape.units, shape.classes, SRN_LSTM_MAX_CLASSES),
                                 has_taps};
}

static void add_parameter(GString *text, const rtl_source *source, design_kind kind,
                          const char *name, int value) {
    if (source->kind == kind && rtl_source_takes(source, name))
        g_string_append_printf(text, "-G%s=%d\n", name, value);
}

// Verilator's options, one a line.
char *harness_design_text(const rtl_source *source, const harness_design *design) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < source->options->len; i++)
        g_string_append_printf(text, "%s\n", (const char *)source->options->pdata[i]);
#define ADD_OF_CORE(name, address, member)                                                         \
    add_parameter(text, source, DESIGN_RESERVOIR, #name, (int)design->core.member);
#define ADD_OF_LSTM(name, address, member)                                                         \
    add_parameter(text, source, DESIGN_LSTM, #name, (int)design->lstm.member);
    SRN_CORE_PARAMETERS(ADD_OF_CORE)
    SRN_LSTM_PARAMETERS(ADD_OF_LSTM)
    if (design->waveforms)
        g_string_append(text, "--trace-fst\n");
    if (design->coverage)
        g_string_append(text, "--coverage-line\n--coverage-toggle\n");
    return g_string_free(text, false);
}

// Adds a file or, given suffixes, a folder of the installation.
static bool add_shipped(recipe *sources, const char *name, const char *shipped,
                        const char *const *suffixes, srn_error *error) {
    g_autofree char *path = installed_path(shipped);
    return suffixes ? recipe_add_folder(sources, name, path, suffixes, error)
                    : recipe_add_file(sources, name, path, error);
}

static bool begin_recipe(const build_plan *plan, recipe **sources, const char *name,
                         srn_error *error) {
    *sources = recipe_create(name);
    recipe_add_text(*sources, "toolchain", plan->source->toolchain);
    return add_shipped(*sources, "compile.sh", "share/srn/testbench/compile.sh", NULL, error);
}

static const char *const code_suffixes[] = {".h", ".cpp", NULL};

static bool plan_design(build_plan *plan, srn_error *error) {
    recipe **sources = &plan->parts[PART_DESIGN].sources;
    if (!begin_recipe(plan, sources, "design", error))
        return false;
    g_autofree char *options = harness_design_text(plan->source, plan->design);
    (*sources)->folder = plan->source->folder;
    recipe_add_text(*sources, "options", options);
    recipe_add_text(*sources, "optimisation", plan->design->is_brief ? "-O1" : "-O2");
    recipe_add_text(*sources, "sources.sha256", plan->source->survey);
    return add_shipped(*sources, "device", "share/srn/testbench/device", code_suffixes, error);
}

static bool plan_bench(build_plan *plan, srn_error *error) {
    recipe **sources = &plan->parts[PART_BENCH].sources;
    return begin_recipe(plan, sources, "bench", error) &&
           add_shipped(*sources, ".", "share/srn/testbench", code_suffixes, error) &&
           add_shipped(*sources, "srn", "include/srn", code_suffixes, error);
}

// The harness's key covers those of its parts, as its recipe lists them.
static bool plan_link(build_plan *plan, srn_error *error) {
    g_autoptr(GString) keys = g_string_new(NULL);
    for (int i = 0; i < PART_COUNT; i++) {
        part *each = &plan->parts[i];
        if (!each->sources)
            continue;
        each->key = recipe_key(each->sources);
        each->cache = plan->source->cache;
        each->blame =
            i == PART_DESIGN && !plan->source->is_shipped ? SRN_BAD_INPUT : SRN_SYSTEM_FAILED;
        g_string_append_printf(keys, "../%s\n", each->key);
    }
    if (!begin_recipe(plan, &plan->link, "harness", error))
        return false;
    recipe_add_text(plan->link, "parts", keys->str);
    return add_shipped(plan->link, "libsrn.a", "lib/libsrn.a", NULL, error);
}

static bool plan_all(build_plan *plan, srn_error *error) {
    return plan_design(plan, error) && plan_bench(plan, error) &&
           begin_recipe(plan, &plan->parts[PART_RUNTIME].sources, "runtime", error) &&
           (!plan->design->waveforms ||
            begin_recipe(plan, &plan->parts[PART_TRACER].sources, "tracer", error)) &&
           (!plan->design->coverage ||
            begin_recipe(plan, &plan->parts[PART_COUNTER].sources, "counter", error)) &&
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

char *harness_build(const rtl_source *source, const harness_design *design, srn_error *error) {
    g_auto(build_plan) plan = {.design = design, .source = source};
    if ((source->kind == DESIGN_RESERVOIR && !srn_core_parameters_check(&design->core, error)) ||
        (source->kind == DESIGN_LSTM && !srn_lstm_parameters_check(&design->lstm, error)) ||
        !plan_all(&plan, error))
        return NULL;
    g_autofree char *key = recipe_key(plan.link);
    g_autofree char *path = g_build_filename(source->cache, key, NULL);
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        fprintf(stderr, "srn: building %s\n", path);
        if (!make_parts(&plan, error) ||
            !cache_ensure(source->cache, key, plan.link, SRN_SYSTEM_FAILED, error))
            return NULL;
    }
    return g_steal_pointer(&path);
}
