#include "regress/coverage.h"

#include <glib/gstdio.h>
#include <math.h>

#include "regress/waivers.h"

const char *const COVERAGE_NAMES[] = {"line", "toggle", "functional", NULL};

static void point_free(void *data) {
    coverage_point *point = data;
    g_free(point->file);
    g_free(point->name);
    g_free(point);
}

coverage *coverage_create(const settings *all, const rtl_source *source, srn_error *error) {
    g_autofree char *path = all->regress.waivers ? g_strdup(all->regress.waivers)
                                                 : rtl_source_companion(source, "waivers.txt");
    g_autoptr(GPtrArray) waivers = waivers_read(path, error);
    if (!waivers)
        return NULL;
    g_autofree char *scratch = g_build_filename(source->cache, "coverage.XXXXXX", NULL);
    if (!g_mkdtemp(scratch)) {
        srn_fail(error, SRN_SYSTEM_FAILED, "cannot make %s: %s", scratch, g_strerror(errno));
        return NULL;
    }
    coverage *self = g_new0(coverage, 1);
    g_mutex_init(&self->lock);
    self->points = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, point_free);
    self->scratch = g_steal_pointer(&scratch);
    self->waivers = g_steal_pointer(&waivers);
    return self;
}

void coverage_destroy(coverage *self) {
    g_mutex_clear(&self->lock);
    g_hash_table_unref(self->points);
    g_rmdir(self->scratch);
    g_free(self->scratch);
    g_ptr_array_unref(self->waivers);
    g_free(self);
}

char *coverage_scratch_file(const coverage *self, const char *name) {
    return g_build_filename(self->scratch, name, NULL);
}

enum { RISES = 1, FALLS = 2, WHOLLY = RISES | FALLS };

// `part` is what a count of `needed` covers.
static void count_point(coverage *self, coverage_point seen, int column, uint64_t needed,
                        int part) {
    char key[1024];
    g_snprintf(key, sizeof key, "%d %d %d %s %s", seen.kind, seen.line, column, seen.name,
               seen.file);
    coverage_point *point = g_hash_table_lookup(self->points, key);
    if (!point) {
        point = g_new(coverage_point, 1);
        *point =
            (coverage_point){.kind = seen.kind, .file = g_strdup(seen.file), .line = seen.line};
        point->name = seen.kind == COVER_LINE
                          ? g_strdup_printf("%s at line %d", seen.name, seen.line)
                          : g_strdup(seen.name);
        g_hash_table_insert(self->points, g_strdup(key), point);
    }
    point->count += seen.count;
    point->parts |= seen.count >= needed ? part : 0;
    point->is_covered = point->parts == WHOLLY;
}

// Verilator's line is: C '\001key\002value...' count
static void take_line(coverage *self, char *line, bool with_toggles) {
    char *end = strrchr(line, '\'');
    if (!g_str_has_prefix(line, "C '\001") || end < line + 3)
        return;
    *end = '\0';
    coverage_point seen = {
        .kind = COVER_KINDS, .file = "", .name = "", .count = g_ascii_strtoull(end + 1, NULL, 10)};
    int column = 0;
    for (char *rest = line + 4, *key; (key = strsep(&rest, "\002")) && rest;) {
        char *value = strsep(&rest, "\001");
        if (strcmp(key, "f") == 0)
            seen.file = value + (g_str_has_prefix(value, "./") ? 2 : 0);
        else if (strcmp(key, "l") == 0)
            seen.line = (int)g_ascii_strtoll(value, NULL, 10);
        else if (strcmp(key, "n") == 0)
            column = (int)g_ascii_strtoll(value, NULL, 10);
        else if (strcmp(key, "o") == 0)
            seen.name = value;
        else if (strcmp(key, "page") == 0)
            seen.kind = g_str_has_prefix(value, "v_toggle") ? COVER_TOGGLE : COVER_LINE;
    }
    // A bit must both rise and fall. Later Verilators have a point for each.
    char *edge = seen.kind == COVER_TOGGLE ? g_strrstr(seen.name, ":") : NULL;
    const int part = g_strcmp0(edge, ":0->1") == 0   ? RISES
                     : g_strcmp0(edge, ":1->0") == 0 ? FALLS
                                                     : WHOLLY;
    if (edge && part != WHOLLY)
        *edge = '\0';
    if (seen.kind == COVER_LINE || (seen.kind == COVER_TOGGLE && with_toggles))
        count_point(self, seen, column, seen.kind == COVER_TOGGLE && part == WHOLLY ? 2 : 1, part);
}

static void take_file(coverage *self, const char *path, bool with_toggles) {
    g_autofree char *counts = NULL;
    g_file_get_contents(path, &counts, NULL, NULL);
    g_remove(path);
    for (char *rest = counts, *line; (line = strsep(&rest, "\n"));)
        take_line(self, line, with_toggles);
}

void coverage_take(coverage *self, const char *path, const char *bins) {
    g_autofree char *at_power_up = g_strconcat(path, PROTOCOL_POWER_UP_SUFFIX, NULL),
                    *own_bins = g_strdup(bins);
    g_mutex_lock(&self->lock);
    take_file(self, at_power_up, false);
    take_file(self, path, true);
    for (char *rest = own_bins, *line; (line = strsep(&rest, "\n")) && *line;) {
        coverage_point seen = {.kind = COVER_FUNCTIONAL, .file = "-"};
        seen.count = g_ascii_strtoull(line, &seen.name, 10);
        seen.name++;
        count_point(self, seen, 0, 1, WHOLLY);
    }
    g_mutex_unlock(&self->lock);
}

static int compare_points(const void *left, const void *right) {
    const coverage_point *a = *(coverage_point *const *)left, *b = *(coverage_point *const *)right;
    const int by_file = strcmp(a->file, b->file);
    return by_file              ? by_file
           : a->line != b->line ? a->line - b->line
                                : strverscmp(a->name, b->name);
}

GPtrArray *coverage_conclude(coverage *self, coverage_score *scores) {
    GPtrArray *points = g_ptr_array_new();
    GHashTableIter each;
    g_hash_table_iter_init(&each, self->points);
    for (void *found; g_hash_table_iter_next(&each, NULL, &found);) {
        coverage_point *point = found;
        point->waiver = point->is_covered ? NULL : waivers_reason(self->waivers, point);
        scores[point->kind].points++;
        scores[point->kind].covered += point->is_covered;
        scores[point->kind].waived += point->waiver != NULL;
        g_ptr_array_add(points, point);
    }
    g_ptr_array_sort(points, compare_points);
    return points;
}

double coverage_percent(coverage_score score) {
    return score.points > score.waived ? 100.0 * score.covered / (score.points - score.waived)
                                       : NAN;
}
