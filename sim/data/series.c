#include "data/series.h"

#include <string.h>

// Each cell is read with both decimal marks, until one of them has been ruled out.
typedef struct {
    const table *source;
    const int *columns;
    int width;
    double *value[2]; // as each of MARKS reads it, or NULL if it cannot
    series *data;
} reading;

static const char MARKS[] = ".,";

static bool read_cell(reading *self, const GPtrArray *cells, int place, srn_error *error) {
    const int column = self->columns[place];
    const char *cell = cell_at(cells, column);
    const size_t index = (size_t)self->data->count * (size_t)self->width + (size_t)place;
    for (int m = 0; m < 2; m++)
        if (self->value[m] && !cell_number(cell, MARKS[m], &self->value[m][index]))
            g_clear_pointer(&self->value[m], g_free);
    if (self->value[0] || self->value[1])
        return true;
    switch (cell_kind_of(cell)) {
    case CELL_NUMBER:
        return srn_fail(
            error, SRN_BAD_INPUT,
            "'%.60s' has another decimal mark than the numbers before it, or than data.decimal",
            cell);
    case CELL_EMPTY:
        return srn_fail(error, SRN_BAD_INPUT, "column %d has a gap", column + 1);
    default:
        return srn_fail(error, SRN_BAD_INPUT, "'%.60s' in column %d is not a finite number", cell,
                        column + 1);
    }
}

static bool check_shape(const GPtrArray *cells, const table_layout *layout, srn_error *error) {
    const int count = (int)cells->len;
    // Spaces leave no trace of an empty cell, so a short row may have slipped sideways.
    if ((count > layout->columns && cell_kind_of(cell_at(cells, layout->columns)) != CELL_WORD) ||
        (count < layout->columns && layout->delimiter == ' ' &&
         layout->kind[layout->columns - 1] != CELL_WORD))
        return srn_fail(error, SRN_BAD_INPUT, "it has %d cells, where most lines have %d", count,
                        layout->columns);
    return true;
}

static bool read_row(reading *self, const char *text, srn_error *error) {
    const table_layout *layout = &self->source->layout;
    series *data = self->data;
    g_autoptr(GPtrArray) cells = cells_of(text, layout->delimiter);
    for (int place = 0; place < self->width; place++)
        if (!read_cell(self, cells, place, error))
            return false;
    if (!check_shape(cells, layout, error))
        return false;
    if (self->columns[0] > 0 && layout->kind[0] != CELL_WORD &&
        cell_kind_of(cell_at(cells, 0)) == CELL_WORD)
        return srn_fail(
            error, SRN_BAD_INPUT,
            "it starts with '%.60s', unlike the rows of data; remove it if it is a total",
            cell_at(cells, 0));
    if (data->label)
        data->label[data->count] = g_string_chunk_insert(data->label_text, cell_at(cells, 0));
    data->count++;
    return true;
}

// 1,234 reads with either mark. So does 1.234, which is taken as written unless semicolons point to
// a locale that groups with points, and whole numbers stand beside it.
static bool settle_mark(const reading *self, srn_error *error) {
    const table *source = self->source;
    series *data = self->data;
    data->mark = self->value[0] ? DECIMAL_POINT : DECIMAL_COMMA;
    if (!self->value[0] || !self->value[1])
        return true;
    long differing = -1;
    bool has_whole = false;
    for (long i = (long)data->count * self->width - 1; i >= 0; i--) {
        differing = self->value[0][i] != self->value[1][i] ? i : differing;
        has_whole |= self->value[0][i] == self->value[1][i];
    }
    if (differing < 0) {
        data->mark = DECIMAL_AUTO;
        return true;
    }
    const int line = data->line[differing / self->width];
    g_autoptr(GPtrArray) cells =
        cells_of(source->file->lines[line - source->file->earlier - 1], source->layout.delimiter);
    const char *cell = cell_at(cells, self->columns[differing % self->width]);
    if (strchr(cell, '.') && !(has_whole && source->layout.delimiter == ';'))
        return true;
    return srn_fail(
        error, SRN_BAD_INPUT,
        "line %d: '%.60s' could be %.15g or %.15g; give --set data.decimal=point or --set "
        "data.decimal=comma",
        line, cell, self->value[0][differing], self->value[1][differing]);
}

static bool read_rows(reading *self, srn_error *error) {
    const text_file *file = self->source->file;
    series *data = self->data;
    srn_error cause;
    for (int i = self->source->layout.first_row; i < file->count; i++) {
        const int line = data->line[data->count] = file->earlier + i + 1;
        if (!layout_skips(file->lines[i]) && !read_row(self, file->lines[i], &cause))
            return srn_fail(error, SRN_BAD_INPUT, "line %d: %s", line, cause.message);
    }
    if (data->count == 0)
        return file->earlier > 0 || srn_fail(error, SRN_BAD_INPUT, "it holds no data");
    if (!settle_mark(self, error))
        return false;
    data->value = g_steal_pointer(&self->value[!self->value[0]]);
    data->skipped = data->line[data->count - 1] - data->line[0] + 1 - data->count;
    return true;
}

static void blame(const char *path, const srn_error *cause, srn_error *error) {
    srn_fail(error, SRN_BAD_INPUT, "%s%s %s", path,
             g_str_has_prefix(cause->message, "line ") ? "," : ":", cause->message);
}

static table *table_of(text_file *file, const char *path, const char *column,
                       decimal_choice decimal, srn_error *error) {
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

table *table_open(const char *path, const char *column, decimal_choice decimal, srn_error *error) {
    return table_of(text_file_read(path, MAX_TABLE_BYTES, error), path, column, decimal, error);
}

table *table_open_in_parts(const char *path, const char *column, decimal_choice decimal,
                           srn_error *error) {
    return table_of(text_file_open(path, error), path, column, decimal, error);
}

bool table_advance(table *self, const series *read, srn_error *error) {
    self->decimal = read->mark == DECIMAL_AUTO ? self->decimal : read->mark;
    self->layout.first_row = 0;
    return text_file_advance(self->file, error);
}

void table_free(table *self) {
    text_file_free(self->file);
    g_free(self);
}

bool table_find(const table *self, const char *name, int *column, srn_error *error) {
    srn_error cause;
    const bool found = layout_find(self->file, &self->layout, name, column, &cause);
    if (!found)
        blame(self->path, &cause, error);
    return found;
}

series *table_columns(const table *self, const int *columns, int count, srn_error *error) {
    const text_file *file = self->file;
    g_autoptr(series) data = g_new0(series, 1);
    data->column = columns[0] + 1;
    data->line = g_new(int, file->count);
    if (self->is_labelled) {
        data->label = g_new(const char *, file->count);
        data->label_text = g_string_chunk_new(1 << 16);
    }
    // No more rows than this can be whole, as each cell up to the last one read takes a byte.
    int reach = 1;
    for (int place = 0; place < count; place++)
        reach = MAX(reach, columns[place] + 1);
    const gsize room = MIN((gsize)file->count, file->used / (gsize)reach + 1) * (gsize)count;
    reading rows = {self,
                    columns,
                    count,
                    {self->decimal == DECIMAL_COMMA ? NULL : g_new(double, room),
                     self->decimal == DECIMAL_POINT ? NULL : g_new(double, room)},
                    data};
    srn_error cause;
    const bool is_read = read_rows(&rows, &cause);
    g_free(rows.value[0]);
    g_free(rows.value[1]);
    if (is_read)
        return g_steal_pointer(&data);
    blame(self->path, &cause, error);
    return NULL;
}

series *table_column(const table *self, int column, srn_error *error) {
    return table_columns(self, &column, 1, error);
}

series *series_read(const char *path, const char *column, decimal_choice decimal,
                    srn_error *error) {
    g_autoptr(table) whole = table_open(path, column, decimal, error);
    return whole ? table_column(whole, whole->layout.chosen, error) : NULL;
}

void series_free(series *data) {
    g_free(data->value);
    g_free(data->line);
    g_free(data->label);
    g_clear_pointer(&data->label_text, g_string_chunk_free);
    g_free(data);
}
