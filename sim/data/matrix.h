// A table that is all numbers, as NumPy's savetxt or MATLAB's writematrix leaves it.
#ifndef SRN_SIM_DATA_MATRIX_H
#define SRN_SIM_DATA_MATRIX_H

#include "settings/settings.h"

typedef struct {
    int rows, columns;
    double *value; // a row after a row; free it with g_free
} matrix;

bool matrix_read(const char *path, decimal_choice decimal, matrix *result, srn_error *error);

// Whether it has that shape. One that has it once transposed is transposed.
bool matrix_shape_as(matrix *self, int rows, int columns);

#endif
