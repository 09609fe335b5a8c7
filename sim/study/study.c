#include "study/study.h"

#include "rtl/installation.h"
#include "settings/arguments.h"
#include "settings/ini_file.h"
#include "sorted_map.h"
#include "study/figure.h"
#include "tuning/defaults.h"
#include "tuning/search.h"

enum { USUAL_TRIALS = 20, USUAL_MODELS = 5 };

typedef struct {
    study *self;
    char *folder;
    GArray *grid, *quick;
    bool has_lines, is_narrowed;
    int section; // the line of the latest [case] or [figure]
} reading;

static void case_clear(void *own) {
    g_array_unref(((study_case *)own)->axes);
}

static study_case *case_at(const study *self, guint index) {
    return &g_array_index(self->cases, study_case, index);
}

static void add_case(study *self, const char *name) {
    const study_case added = {g_intern_string(name), axes_new(), 1};
    g_array_append_vals(self->cases, &added, 1);
}

static bool add_axis(reading *file, GArray *axes, const ini_line *line, srn_error *error) {
    study_axis *axis =
        &g_array_index(g_array_set_size(axes, axes->len + 1), study_axis, axes->len - 1);
    if (!axis_read(line->name, line->value, file->folder, axis, error))
        return false;
    if (axes_find(axes, axis->key) != axis)
        return srn_fail(error, SRN_BAD_INPUT, "%s comes twice in this section", axis->key);
    const bool is_size =
        axes == file->quick && axis->values->len == 1 && axis->row->commands & FOR_SWEEP;
    return is_size || setting_decides_trial(axis->row, DATAPATH_RESERVOIR) ||
           setting_decides_trial(axis->row, DATAPATH_LSTM) ||
           srn_fail(error, SRN_BAD_INPUT, "%s cannot vary from cell to cell", axis->key);
}

static bool take_case(reading *file, const char *name, const ini_line *line, srn_error *error) {
    study *self = file->self;
    if (file->section != line->section_number) {
        for (guint c = 0; c < self->cases->len; c++)
            if (strcmp(case_at(self, c)->name, name) == 0)
                return srn_fail(error, SRN_BAD_INPUT, "there are two cases named '%s'", name);
        add_case(self, name);
        file->section = line->section_number;
    }
    return add_axis(file, case_at(self, self->cases->len - 1)->axes, line, error);
}

static bool take_figure(reading *file, const char *title, const ini_line *line, srn_error *error) {
    json_t *figures = json_object_get(file->self->description, "figures");
    if (file->section != line->section_number)
        json_array_append_new(figures, figure_new(title, line->section_number));
    file->section = line->section_number;
    return figure_take(json_array_get(figures, json_array_size(figures) - 1), line, error);
}

static bool take_setting(reading *file, const ini_line *line, srn_error *error) {
    g_autofree char *key = ini_key(line);
    if (!g_ascii_strcasecmp(key, "study.title") || !g_ascii_strcasecmp(key, "study.about")) {
        g_autofree char *name = g_ascii_strdown(key + strlen("study."), -1);
        description_append(file->self->description, name, line->value);
        return true;
    }
    const setting *row = setting_of_key(key, error);
    if (!row)
        return false;
    if (!(row->commands & FOR_SWEEP) || row->offset == offsetof(settings, junit))
        return srn_fail(error, SRN_BAD_INPUT, "%s does not belong in a study's file", row->key);
    g_autofree char *text = ini_value(row, line->value);
    g_autofree char *path =
        row->type == TYPE_PATH && *text ? g_canonicalize_filename(text, file->folder) : NULL;
    srn_error cause;
    return setting_give(row, key, path ? path : text, &file->self->base, &cause) ||
           srn_fail(error, SRN_BAD_INPUT, "%s%s", cause.message,
                    strchr(text, ',') ? ". A list of values goes under [grid]" : "");
}

// What follows a section's first word, if that is `kind`.
static const char *section_of_kind(const char *section, const char *kind) {
    const size_t length = strcspn(section, " \t");
    const bool matches = length == strlen(kind) && !g_ascii_strncasecmp(section, kind, length);
    return matches ? section + length + strspn(section + length, " \t") : NULL;
}

static bool take_line(void *context, const ini_line *line, srn_error *error) {
    reading *file = context;
    const char *name;
    file->has_lines = true;
    if (section_of_kind(line->section, "grid"))
        return add_axis(file, file->grid, line, error);
    if (section_of_kind(line->section, "quick"))
        return add_axis(file, file->quick, line, error);
    if ((name = section_of_kind(line->section, "case")))
        return *name ? take_case(file, name, line, error)
                     : srn_fail(error, SRN_BAD_INPUT, "a case needs a name, as in [case SR]");
    if ((name = section_of_kind(line->section, "figure")))
        return take_figure(file, name, line, error);
    return take_setting(file, line, error);
}

static bool replace_values(study_axis *axis, const study_axis *by) {
    if (!axis)
        return false;
    g_ptr_array_unref(axis->values);
    axis->values = g_ptr_array_ref(by->values);
    return true;
}

// A line of [quick] replaces the lists of its setting, or else is a common setting.
static bool apply_quick(reading *file, srn_error *error) {
    study *self = file->self;
    if (file->quick->len == 0)
        return srn_fail(error, SRN_BAD_INPUT, "%s has no [quick] section", self->path);
    for (guint a = 0; a < file->quick->len; a++) {
        const study_axis *quick = &g_array_index(file->quick, study_axis, a);
        bool is_axis = replace_values(axes_find(file->grid, quick->key), quick);
        for (guint c = 0; c < self->cases->len; c++) {
            study_axis *own = axes_find(case_at(self, c)->axes, quick->key);
            is_axis |= own && own->values->len > 1 && replace_values(own, quick);
        }
        if (!is_axis && quick->values->len > 1)
            return srn_fail(error, SRN_BAD_INPUT,
                            "%s: [quick] has a list of %s, but the grid has none", self->path,
                            quick->key);
        if (!is_axis)
            setting_give(quick->row, quick->key, quick->values->pdata[0], &self->base, NULL);
    }
    return true;
}

// srn digits replaces a setting's lists with its own, or else adds it to the grid.
static bool apply_list(reading *file, const char *key, const char *list, srn_error *error) {
    g_autoptr(GArray) own = g_array_set_size(axes_new(), 1);
    study_axis *axis = &g_array_index(own, study_axis, 0);
    if (!axis_read(key, list, ".", axis, error))
        return false;
    for (guint c = 0; c < file->self->cases->len; c++)
        replace_values(axes_find(case_at(file->self, c)->axes, axis->key), axis);
    if (!replace_values(axes_find(file->grid, axis->key), axis)) {
        g_ptr_array_ref(axis->values);
        g_array_append_vals(file->grid, axis, 1);
    }
    return file->is_narrowed = true;
}

static bool has_axis(const reading *file, const char *key) {
    bool found = axes_find(file->grid, key);
    for (guint c = 0; c < file->self->cases->len; c++)
        found |= axes_find(case_at(file->self, c)->axes, key) != NULL;
    return found;
}

// To srn digits, a setting that the study varies is a list of one.
static bool apply_lists(reading *file, settings *asked, srn_error *error) {
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++) {
        if (!asked->given[row - SETTINGS] || setting_has_names(row) || !has_axis(file, row->key))
            continue;
        g_autofree char *value = setting_text(row, asked);
        settings_forget(asked, (char *)asked + row->offset);
        if (!apply_list(file, row->key, value, error))
            return false;
    }
    const study_settings *own = &asked->study;
    return (!own->kinds || apply_list(file, "digits.noise", own->kinds, error)) &&
           (!own->contrasts || apply_list(file, "digits.contrast", own->contrasts, error)) &&
           (!own->levels || apply_list(file, "digits.level", own->levels, error));
}

static bool check_datapath(const reading *file, srn_error *error) {
    const settings *base = &file->self->base;
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++) {
        const bool belongs =
            row->commands & (is_of_lstm(base) ? FOR_DIGITS : FOR_RUN) ||
            (g_str_has_prefix(row->key, "study.") &&
             !(is_of_lstm(base) && row->offset == offsetof(settings, study.tuning)));
        if (!belongs && (base->given[row - SETTINGS] || has_axis(file, row->key)))
            return srn_fail(error, SRN_BAD_INPUT,
                            "%s does not apply to %s, where study.datapath is %s", row->key,
                            file->self->path, is_of_lstm(base) ? "lstm" : "reservoir");
    }
    return true;
}

static int usual_trials(const reading *file) {
    const settings *base = &file->self->base;
    if (is_slow(base) || base->lstm.model || has_axis(file, "lstm.model"))
        return 1;
    return is_of_lstm(base) ? USUAL_MODELS : USUAL_TRIALS;
}

static void note_value(json_t *axes, const char *key, const char *value) {
    if (!json_object_get(axes, key))
        json_object_set_new(axes, key, json_object());
    g_autofree char *valid = g_utf8_make_valid(value, -1);
    json_object_set_new(json_object_get(axes, key), valid, json_true());
}

// An axis is a setting of the grid, or one that some case has a list of.
static bool is_axis(const reading *file, const char *key) {
    bool found = axes_find(file->grid, key);
    for (guint c = 0; c < file->self->cases->len; c++) {
        const study_axis *own = axes_find(case_at(file->self, c)->axes, key);
        found |= own && own->values->len > 1;
    }
    return found;
}

static bool complete_case(reading *file, study_case *own, const settings *asked, srn_error *error) {
    study *self = file->self;
    json_t *axes = json_object_get(self->description, "axes");
    for (guint a = 0; a < file->grid->len; a++) {
        study_axis shared = g_array_index(file->grid, study_axis, a);
        if (axes_find(own->axes, shared.key))
            continue;
        g_ptr_array_ref(shared.values);
        g_array_append_vals(own->axes, &shared, 1);
    }
    if (own->name)
        note_value(axes, "case", own->name);
    for (guint a = 0; a < own->axes->len; a++) {
        const study_axis *axis = &g_array_index(own->axes, study_axis, a);
        if (asked->given[axis->row - SETTINGS])
            return srn_fail(error, SRN_BAD_INPUT, "%s sets %s cell by cell, so no option can",
                            self->path, axis->key);
        for (guint v = 0; is_axis(file, axis->key) && v < axis->values->len; v++)
            note_value(axes, axis->key, axis->values->pdata[v]);
        own->cells = MIN(own->cells * axis->values->len, MAX_CELLS_OF_STUDY + 1);
    }
    self->cells += own->cells;
    return self->cells <= MAX_CELLS_OF_STUDY ||
           srn_fail(error, SRN_BAD_INPUT, "%s has more cells than the limit of %d", self->path,
                    MAX_CELLS_OF_STUDY);
}

// A store outlasts the folder that it was started from.
static void make_paths_absolute(settings *all) {
    for (const setting *row = SETTINGS; row < SETTINGS + SETTING_COUNT; row++) {
        g_autofree char *text = row->type == TYPE_PATH ? setting_text(row, all) : NULL;
        g_autofree char *path = text && *text ? g_canonicalize_filename(text, NULL) : NULL;
        if (path)
            setting_parse(row, row->key, path, all, NULL);
    }
}

static void describe_command(study *self, command_set by, const char *operand,
                             const settings *asked) {
    settings shown = *asked;
    void *const of_the_run[] = {&shown.threads, &shown.out,         &shown.json,
                                &shown.junit,   &shown.study.shard, &shown.study.is_quick};
    for (size_t i = 0; i < G_N_ELEMENTS(of_the_run); i++)
        settings_forget(&shown, of_the_run[i]);
    g_autoptr(GString) command = g_string_new(by == FOR_DIGITS ? "srn digits" : "srn sweep");
    g_autofree char *arguments = arguments_text(by, &shown);
    arguments_append(command, operand);
    g_string_append_printf(command, "%s%s", self->base.study.is_quick ? " --quick" : "", arguments);
    json_object_set_new(self->description, "command", json_of_text(command->str));
}

static bool complete(reading *file, command_set by, settings *asked, srn_error *error) {
    study *self = file->self;
    if (!file->has_lines)
        return srn_fail(error, SRN_BAD_INPUT, "%s holds no setting", self->path);
    if ((asked->study.is_quick || self->base.study.is_quick) && !apply_quick(file, error))
        return false;
    if (by == FOR_DIGITS && !is_of_lstm(&self->base))
        return srn_fail(
            error, SRN_BAD_INPUT,
            "%s is no study of the LSTM, as its study.datapath is not lstm; srn sweep runs it",
            self->path);
    if (by == FOR_DIGITS && !apply_lists(file, asked, error))
        return false;
    settings_overlay(&self->base, asked);
    if (!check_datapath(file, error))
        return false;
    make_paths_absolute(&self->base);
    if (self->base.trials == AUTO)
        self->base.trials = usual_trials(file);
    if (self->cases->len == 0)
        add_case(self, NULL);
    for (guint c = 0; c < self->cases->len; c++)
        if (!complete_case(file, case_at(self, c), asked, error))
            return false;
    g_autofree char *stem = g_path_get_basename(self->path);
    if (g_str_has_suffix(stem, ".ini"))
        stem[strlen(stem) - strlen(".ini")] = '\0';
    self->name = g_strconcat(stem, self->base.study.is_quick ? "-quick" : "", NULL);
    return figures_settle(self->description, self->base.study.datapath, file->is_narrowed,
                          self->path, error);
}

char **shipped_studies(void) {
    g_autofree char *folder = installed_path("share/srn/studies");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    GPtrArray *names = g_ptr_array_new();
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_str_has_suffix(name, ".ini"))
            g_ptr_array_add(names, g_strndup(name, strlen(name) - strlen(".ini")));
    g_ptr_array_sort(names, compare_texts);
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, FALSE);
}

static char *find_file(const char *operand) {
    g_auto(GStrv) shipped = shipped_studies();
    if (g_file_test(operand, G_FILE_TEST_IS_REGULAR) ||
        !g_strv_contains((const char *const *)shipped, operand))
        return g_strdup(operand);
    g_autofree char *name = g_strconcat("share/srn/studies/", operand, ".ini", NULL);
    return installed_path(name);
}

study *study_read(command_set by, const char *operand, const settings *asked, srn_error *error) {
    g_autoptr(study) self = g_new(study, 1);
    *self = (study){.path = find_file(operand),
                    .base = settings_default(),
                    .cases = g_array_new(false, false, sizeof(study_case)),
                    .description = json_pack("{s{} s[]}", "axes", "figures")};
    g_array_set_clear_func(self->cases, case_clear);
    g_autofree char *absolute = g_canonicalize_filename(self->path, NULL);
    g_autofree char *folder = g_path_get_dirname(absolute);
    g_autoptr(GArray) grid = axes_new(), quick = axes_new();
    reading file = {.self = self, .folder = folder, .grid = grid, .quick = quick};
    settings left = *asked;
    if (!ini_file_read(self->path, take_line, &file, error) || !complete(&file, by, &left, error))
        return NULL;
    describe_command(self, by, operand, asked);
    return g_steal_pointer(&self);
}

void study_free(study *self) {
    g_free(self->path);
    g_free(self->name);
    g_array_unref(self->cases);
    json_decref(self->description);
    g_free(self);
}

json_t *study_cell(const study *self, long cell, settings *all) {
    const study_case *own = case_at(self, 0);
    for (cell--; cell >= own->cells; own++)
        cell -= own->cells;
    *all = self->base;
    json_t *place = json_object();
    if (own->name)
        json_object_set_new(place, "case", json_of_text(own->name));
    long stride = own->cells;
    for (guint a = 0; a < own->axes->len; a++) {
        const study_axis *axis = &g_array_index(own->axes, study_axis, a);
        stride /= axis->values->len;
        const char *value = axis->values->pdata[cell / stride % axis->values->len];
        setting_give(axis->row, axis->key, value, all, NULL);
        if (json_object_get(json_object_get(self->description, "axes"), axis->key))
            json_object_set_new(place, axis->key, json_of_text(value));
    }
    return place;
}

bool study_searches(const study *self) {
    if (is_of_lstm(&self->base))
        return false;
    bool searches = self->base.study.tuning == TUNING_SEARCH;
    for (long cell = 1; cell <= self->cells && !searches; cell++) {
        settings all;
        json_decref(study_cell(self, cell, &all));
        searches = needs_search(&all) && search_has_work(&all);
    }
    return searches;
}
