// Figures that run a trial again, and so have room for only a few cells.
#include "report/figure/drawing.h"
#include "study/place.h"

enum { MOST_CELLS = 6 };

static int by_value(const void *left, const void *right) {
    const mark *a = left, *b = right;
    return (a->value.value > b->value.value) - (a->value.value < b->value.value);
}

// Of many cells, the best, the middle one and the worst say the most.
static void keep_few(drawing *self) {
    GArray *marks = self->marks;
    if (marks->len <= MOST_CELLS)
        return;
    g_string_append_printf(
        self->remarks, " These are the best, the middle and the worst of %u cells.", marks->len);
    g_array_sort(marks, by_value);
    g_array_index(marks, mark, 1) = g_array_index(marks, mark, marks->len / 2);
    g_array_index(marks, mark, 2) = g_array_index(marks, mark, marks->len - 1);
    g_array_set_size(marks, 3);
}

// A data file may since have gone, which costs the report this figure alone.
bool draw_each_cell(drawing *self,
                    bool (*draw)(drawing *self, const cell_result *own, srn_error *error),
                    srn_error *error) {
    keep_few(self);
    for (guint m = 0; m < self->marks->len; m++) {
        const cell_result *own = g_array_index(self->marks, mark, m).own;
        srn_error cause;
        if (draw(self, own, &cause))
            continue;
        if (cause.status != SRN_BAD_INPUT)
            return place_blame(own->cell, own->place, &cause, error);
        g_string_append_printf(self->remarks, " Cell %d is not drawn: %s.", own->cell,
                               cause.message);
        fprintf(stderr, "srn: cell %d is not drawn: %s\n", own->cell, cause.message);
    }
    return true;
}
