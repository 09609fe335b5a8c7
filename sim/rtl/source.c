#include "rtl/source.h"

#include <string.h>

#include "rtl/cache.h"
#include "rtl/installation.h"
#include "rtl/toolchain.h"
#include "sorted_map.h"
#include "srn/srn.h"

enum { DEEPEST_FOLDER = 16 };

// A designer's style is not srn's business, but an error that the design raises is.
static const char *const LANGUAGE_OPTIONS[] = {
    "--timescale-override", "1ns/1ns",          "--no-timing", "--relative-includes",
    "-Wno-fatal",           "-Wno-lint",        "-Wno-style",  "-Werror-USERERROR",
    "-Werror-USERFATAL",    "-Werror-MULTITOP", "+incdir+."};

static const char *list_name(const rtl_source *self) {
    return self->kind == DESIGN_LSTM ? "srn_lstm.f" : "srn.f";
}

static void add_option(rtl_source *self, const char *first, const char *rest) {
    g_ptr_array_add(self->options, g_strconcat(first, rest, NULL));
}

static bool has_suffix(const char *name, const char *one, const char *other) {
    return g_str_has_suffix(name, one) || g_str_has_suffix(name, other);
}

// Adds the sources at any depth to `files`, and each folder of headers to `headers`.
static void find_sources(const char *root, const char *relative, int depth, GPtrArray *files,
                         GPtrArray *headers) {
    g_autofree char *path = g_build_filename(root, relative, NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    bool has_header = false;
    for (const char *entry; folder && (entry = g_dir_read_name(folder));) {
        g_autofree char *name = g_build_filename(relative, entry, NULL);
        if (entry[0] == '.')
            continue;
        has_header |= has_suffix(entry, ".svh", ".vh");
        if (has_suffix(entry, ".sv", ".v"))
            g_ptr_array_add(files, g_steal_pointer(&name));
        else if (depth < DEEPEST_FOLDER)
            find_sources(root, name, depth + 1, files, headers);
    }
    if (has_header)
        g_ptr_array_add(headers, g_strdup(relative));
}

static bool holds_package(const char *folder, const char *name) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) &&
           g_regex_match_simple("^\\s*endpackage\\b", text, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

// Packages must come first.
static bool add_whole_folder(rtl_source *self, srn_error *error) {
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) headers = g_ptr_array_new_with_free_func(g_free);
    find_sources(self->folder, ".", 0, files, headers);
    g_ptr_array_sort(files, compare_texts);
    g_ptr_array_sort(headers, compare_texts);
    for (guint i = 0; i < headers->len; i++)
        add_option(self, "-I", headers->pdata[i]);
    for (int packages = 1; packages >= 0; packages--)
        for (guint i = 0; i < files->len; i++)
            if (holds_package(self->folder, files->pdata[i]) == packages)
                add_option(self, files->pdata[i], NULL);
    return files->len > 0 || srn_fail(error, SRN_BAD_INPUT, "%s holds no %s, and no .sv or .v file",
                                      self->folder, list_name(self));
}

static void add_list(rtl_source *self, const char *list) {
    add_option(self, "-F", NULL);
    add_option(self, "./", list);
}

static bool add_sources(rtl_source *self, const char *path, srn_error *error) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return srn_fail(error, SRN_BAD_INPUT, "--rtl is %s, which does not exist", path);
    if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
        self->folder = g_strdup(path);
        g_autofree char *list = rtl_source_companion(self, list_name(self));
        if (!list)
            return add_whole_folder(self, error);
        add_list(self, list_name(self));
        return true;
    }
    self->folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    if (has_suffix(name, ".sv", ".v"))
        add_option(self, "./", name);
    else
        add_list(self, name);
    return true;
}

static void add_pairs(rtl_source *self, const char *option, const name_list *pairs) {
    for (int i = 0; i < pairs->count; i++)
        g_ptr_array_add(self->options,
                        g_strconcat(option, pairs->item[i].name, *pairs->item[i].value ? "=" : NULL,
                                    pairs->item[i].value, NULL));
}

static void add_user_options(rtl_source *self, const rtl_settings *rtl) {
    for (size_t i = 0; i < G_N_ELEMENTS(LANGUAGE_OPTIONS); i++)
        add_option(self, LANGUAGE_OPTIONS[i], NULL);
    if (rtl->top || self->kind != DESIGN_BLOCK) {
        add_option(self, "--top-module", NULL);
        add_option(self,
                   rtl->top                    ? rtl->top
                   : self->kind == DESIGN_LSTM ? "srn_lstm_core"
                                               : "srn_core",
                   NULL);
    }
    for (int i = 0; i < rtl->includes.count; i++) {
        g_autofree char *folder = g_canonicalize_filename(rtl->includes.item[i].name, NULL);
        add_option(self, "-I", folder);
    }
    add_pairs(self, "-D", &rtl->defines);
    add_pairs(self, "-G", &rtl->parameters);
}

static bool survey(rtl_source *self, srn_error *error) {
#define NAME_OF(name, address, member) #name " "
    g_autofree char *script = installed_path("share/srn/testbench/survey.sh");
    const char *const head[] = {"/bin/bash", script, self->cache, self->toolchain,
                                self->kind == DESIGN_LSTM ? SRN_LSTM_PARAMETERS(NAME_OF)
                                                          : SRN_CORE_PARAMETERS(NAME_OF)};
    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    for (size_t i = 0; i < G_N_ELEMENTS(head); i++)
        g_ptr_array_add(arguments, (void *)head[i]);
    g_ptr_array_extend(arguments, self->options, NULL, NULL);
    g_ptr_array_add(arguments, NULL);
    g_free(self->survey);
    return (self->survey =
                toolchain_run(self->folder, (char **)arguments->pdata, "RTL",
                              self->is_shipped ? SRN_SYSTEM_FAILED : SRN_BAD_INPUT, error));
}

// Tools disagree on whether a list's paths start from its own folder or from the working one.
static bool survey_from_working_folder(rtl_source *self, const char *list, srn_error *error) {
    guint place;
    if (!strstr(error->message, "Cannot find") || g_file_test(list, G_FILE_TEST_IS_DIR) ||
        !g_ptr_array_find_with_equal_func(self->options, "-F", g_str_equal, &place))
        return false;
    g_free(self->folder);
    self->folder = g_get_current_dir();
    g_ptr_array_remove_range(self->options, place, 2);
    add_option(self, "-f", NULL);
    add_option(self, list, NULL);
    srn_error second;
    if (survey(self, &second))
        return true;
    if (!strstr(second.message, "Cannot find"))
        *error = second;
    return false;
}

rtl_source *rtl_source_open(const rtl_settings *rtl, design_kind kind, srn_error *error) {
    g_autoptr(rtl_source) self = g_new0(rtl_source, 1);
    self->options = g_ptr_array_new_with_free_func(g_free);
    self->is_shipped = !rtl->source && !rtl->top && rtl->parameters.count == 0;
    g_autofree char *path =
        rtl->source ? g_canonicalize_filename(rtl->source, NULL) : installed_path("share/srn/rtl");
    self->kind = kind;
    add_user_options(self, rtl);
    if (!(self->toolchain = toolchain_describe(error)) ||
        !(self->cache = cache_open(rtl->cache, error)) || !add_sources(self, path, error) ||
        !(survey(self, error) || survey_from_working_folder(self, path, error)))
        return NULL;
    return g_steal_pointer(&self);
}

void rtl_source_close(rtl_source *self) {
    g_free(self->folder);
    g_ptr_array_unref(self->options);
    g_free(self->survey);
    g_free(self->toolchain);
    g_free(self->cache);
    g_free(self);
}

bool rtl_source_takes(const rtl_source *self, const char *parameter) {
    g_autofree char *setting = g_strconcat("-G", parameter, "=", NULL);
    for (guint i = 0; i < self->options->len; i++)
        if (g_str_has_prefix(self->options->pdata[i], setting))
            return false;
    g_autofree char *word = g_strconcat(" ", parameter, " ", NULL);
    return !g_strstr_len(self->survey, (gssize)strcspn(self->survey, "\n"), word);
}

char *rtl_source_companion(const rtl_source *self, const char *name) {
    g_autofree char *path = g_build_filename(self->folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&path) : NULL;
}
