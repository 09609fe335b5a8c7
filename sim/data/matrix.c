#include "data/matrix.h"

#include <cblas.h>

#include "data/columns.h"

// pandas puts each row's number, under no name, ahead of its values.
static bool has_index(const table *file) {
    if (file->layout.columns < 2 || layout_name(file->file, &file->layout, 0) ||
        !layout_name(file->file, &file->layout, 1))
        return false;
    g_autoptr(series) first = table_column(file, 0, NULL);
    return first && counts_rows(first);
}

bool matrix_read(const char *path, decimal_choice decimal, matrix *result, srn_error *error) {
    g_autoptr(table) file = table_open(path, "", decimal, error);
    if (!file || !columns_check_heading(file, error))
        return false;
    const int first = file->layout.kind[0] == CELL_WORD || file->layout.kind[0] == CELL_EMPTY
                          ? file->layout.chosen
                          : has_index(file);
    const int count = file->layout.columns - first;
    g_autofree int *columns = g_new(int, count);
    for (int c = 0; c < count; c++)
        columns[c] = first + c;
    g_autoptr(series) rows = table_columns(file, columns, count, error);
    if (rows)
        *result = (matrix){rows->count, count, g_steal_pointer(&rows->value)};
    return rows != NULL;
}

bool matrix_shape_as(matrix *self, int rows, int columns) {
    if (self->rows != rows && self->rows == columns && self->columns == rows) {
        g_autofree double *old = self->value;
        *self = (matrix){rows, columns, g_new(double, (gsize)rows *columns)};
        cblas_domatcopy(CblasRowMajor, CblasTrans, columns, rows, 1, old, rows, self->value,
                        columns);
    }
    return self->rows == rows && self->columns == columns;
}
