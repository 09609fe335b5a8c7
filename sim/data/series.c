#include "data/series.h"

#include <string.h>

enum { MAX_FILE_BYTES = 1 << 30 };

// Each cell is read with both decimal marks, until one of them has been ruled out.
typedef struct {
    char mark;
    double *value;
    int refused_on; // the first line that this mark cannot read, or 0
} reading;

static bool check_row(const GPtrArray *cells, const table_layout *layout, srn_error *error) {
    const int count = (int)cells->len;
    const char *cell = cell_at(cells, layout->chosen);
    switch (cell_kind_of(cell)) {
    case CELL_NUMBER:
        break;
    case CELL_EMPTY:
        return srn_fail(error, SRN_BAD_INPUT, "column %d has a gap", layout->chosen + 1);
    default:
        return srn_fail(error, SRN_BAD_INPUT, "'%.60s' in column %d is not a finite number", cell,
                        layout->chosen + 1);
    }
    // Spaces leave no trace of an empty cell, so a short row may have slipped sideways.
    if ((count > layout->columns && cell_kind_of(cell_at(cells, layout->columns)) != CELL_WORD) ||
        (count < layout->columns && layout->delimiter == ' ' &&
         layout->kind[layout->columns - 1] != CELL_WORD))
        return srn_fail(error, SRN_BAD_INPUT, "it has %d cells, where most lines have %d", count,
                        layout->columns);
    if (layout->chosen > 0 && layout->kind[0] != CELL_WORD &&
        cell_kind_of(cell_at(cells, 0)) == CELL_WORD)
        return srn_fail(
            error, SRN_BAD_INPUT,
            "it starts with '%.60s', unlike the rows of data; remove it if it is a total",
            cell_at(cells, 0));
    return true;
}

static bool read_row(const char *text, const table_layout *layout, reading marks[2], series *data,
                     srn_error *error) {
    g_autoptr(GPtrArray) cells = cells_of(text, layout->delimiter);
    if (!check_row(cells, layout, error))
        return false;
    const char *cell = cell_at(cells, layout->chosen);
    for (reading *by = marks; by < marks + 2; by++)
        if (!by->refused_on && !cell_number(cell, by->mark, &by->value[data->count]))
            by->refused_on = data->line[data->count];
    if (marks[0].refused_on && marks[1].refused_on)
        return srn_fail(error, SRN_BAD_INPUT,
                        "'%.60s' has another decimal mark than the rest of the column, or than "
                        "data.decimal",
                        cell);
    data->count++;
    return true;
}

// 1,234 reads with either mark. So does 1.234, which is taken as written unless semicolons point to
// a locale that groups with points, and whole numbers stand beside it.
static bool settle_mark(const text_file *file, const table_layout *layout, reading marks[2],
                        const series *data, srn_error *error) {
    if (marks[0].refused_on || marks[1].refused_on)
        return true;
    int differing = -1;
    bool has_whole = false;
    for (int i = data->count - 1; i >= 0; i--) {
        differing = marks[0].value[i] != marks[1].value[i] ? i : differing;
        has_whole |= marks[0].value[i] == marks[1].value[i];
    }
    if (differing < 0)
        return true;
    g_autoptr(GPtrArray) cells =
        cells_of(file->lines[data->line[differing] - 1], layout->delimiter);
    const char *cell = cell_at(cells, layout->chosen);
    if (strchr(cell, '.') && !(has_whole && layout->delimiter == ';'))
        return true;
    return srn_fail(
        error, SRN_BAD_INPUT,
        "line %d: '%.60s' could be %.15g or %.15g; give --set data.decimal=point or --set "
        "data.decimal=comma",
        data->line[differing], cell, marks[0].value[differing], marks[1].value[differing]);
}

static bool read_rows(const text_file *file, const table_layout *layout, decimal_choice decimal,
                      series *data, srn_error *error) {
    g_autofree double *by_point = g_new(double, file->count),
                      *by_comma = g_new(double, file->count);
    reading marks[] = {{'.', by_point, decimal == DECIMAL_COMMA},
                       {',', by_comma, decimal == DECIMAL_POINT}};
    srn_error cause;
    for (int i = layout->first_row; i < file->count; i++) {
        data->line[data->count] = i + 1;
        if (!layout_skips(file->lines[i]) && !read_row(file->lines[i], layout, marks, data, &cause))
            return srn_fail(error, SRN_BAD_INPUT, "line %d: %s", i + 1, cause.message);
    }
    if (data->count == 0)
        return srn_fail(error, SRN_BAD_INPUT, "it holds no data");
    if (!settle_mark(file, layout, marks, data, error))
        return false;
    data->value = marks[0].refused_on ? g_steal_pointer(&by_comma) : g_steal_pointer(&by_point);
    data->column = layout->chosen + 1;
    data->skipped = data->line[data->count - 1] - data->line[0] + 1 - data->count;
    return true;
}

static void blame(const char *path, const srn_error *cause, srn_error *error) {
    srn_fail(error, SRN_BAD_INPUT, "%s%s %s", path,
             g_str_has_prefix(cause->message, "line ") ? "," : ":", cause->message);
}

table *table_open(const char *path, const char *column, decimal_choice decimal, srn_error *error) {
    text_file *file = text_file_read(path, MAX_FILE_BYTES, error);
    if (!file)
        return NULL;
    g_autoptr(table) self = g_new(table, 1);
    *self = (table){.path = path, .decimal = decimal, .file = file};
    srn_error cause;
    if (layout_recognise(file, column, decimal, &self->layout, &cause))
        return g_steal_pointer(&self);
    blame(path, &cause, error);
    return NULL;
}

void table_free(table *self) {
    text_file_free(self->file);
    g_free(self);
}

series *table_column(const table *self, int column, srn_error *error) {
    g_autofree table_layout *layout = g_memdup2(&self->layout, sizeof *layout);
    layout->chosen = column;
    g_autoptr(series) data = g_new0(series, 1);
    data->line = g_new(int, self->file->count);
    srn_error cause;
    if (read_rows(self->file, layout, self->decimal, data, &cause))
        return g_steal_pointer(&data);
    blame(self->path, &cause, error);
    return NULL;
}

series *series_read(const char *path, const char *column, decimal_choice decimal,
                    srn_error *error) {
    g_autoptr(table) whole = table_open(path, column, decimal, error);
    return whole ? table_column(whole, whole->layout.chosen, error) : NULL;
}

void series_free(series *data) {
    g_free(data->value);
    g_free(data->line);
    g_free(data);
}
