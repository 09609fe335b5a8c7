// One figure of a study: its cells, the value that each has in it, and its plots.
#ifndef SRN_SIM_REPORT_FIGURE_DRAWING_H
#define SRN_SIM_REPORT_FIGURE_DRAWING_H

#include "study/figure.h"
#include "study/records.h"

// More plots than this are left out, and the figure says so.
enum { MOST_PLOTS = 24 };

typedef struct {
    const cell_result *own;
    estimate value;
} mark;

typedef struct {
    const store *results;
    const GArray *cells; // what store_summarise gave
    json_t *figure;

    GArray *marks;    // in the order of the cells
    char *value_name; // in words
    GPtrArray *svgs;
    GString *remarks; // sentences for the caption
} drawing;

// The first three members are set, and the rest are zeros.
bool drawing_make(drawing *self, srn_error *error);
void drawing_clear(drawing *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(drawing, drawing_clear)

// The rest is for the kinds of figure.

// Marks that agree on some axes.
typedef struct {
    char *name; // in words, from the axes on which the groups differ
    GArray *marks;
} mark_group;

// Groups by all axes but `ignored`, which is NULL-terminated; or if `only` is not NULL, by that
// one.
GPtrArray *marks_group(const GArray *marks, const char *const *ignored, const char *only);

// The values of an axis that the marks have, in the study's order.
GPtrArray *marks_values(const drawing *self, const GArray *marks, const char *key);

// Whether there is room for one more plot. If not, says so once.
bool drawing_has_room(drawing *self);
// Takes the SVG. NULL is a failure.
bool drawing_add(drawing *self, char *svg);

bool draw_curves(drawing *self, srn_error *error);
bool draw_map(drawing *self, srn_error *error);
bool draw_trials(drawing *self, srn_error *error);
bool draw_examples(drawing *self, srn_error *error);

// Draws a few marks, each from its cell's data. Where that has gone, the figure says so.
bool draw_each_cell(drawing *self,
                    bool (*draw)(drawing *self, const cell_result *own, srn_error *error),
                    srn_error *error);

static inline const char *mark_at(const mark *own, const char *key) {
    return json_text_at(own->own->place, key);
}

// Whether the values span decades, and are better on a logarithmic scale.
static inline bool shows_logarithm(const json_t *figure) {
    return figure_statistic_of(figure) < SHOW_CAPACITY;
}

#endif
