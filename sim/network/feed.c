#include "network/feed.h"

static bool names_targets(const settings *all) {
    return all->column || all->targets.count > 0;
}

static bool choose_columns(const settings *trained, const settings *asked, settings *wanted,
                           srn_error *error) {
    const task_shape shape = shape_of(trained);
    *wanted = *trained;
    if (asked->inputs.count > 0)
        wanted->inputs = asked->inputs;
    if (names_targets(asked)) {
        wanted->column = asked->column;
        wanted->targets = asked->targets;
    }
    const bool needs_targets = shape.drivers == 0 || names_targets(wanted);
    if (wanted->inputs.count == shape.drivers && !(asked->column && asked->targets.count) &&
        (!needs_targets || MAX(wanted->targets.count, 1) == shape.targets))
        return true;
    return srn_fail(error, SRN_BAD_INPUT,
                    "the network takes %d columns by --input, and has %d by --target",
                    shape.drivers, shape.targets);
}

bool feed_open(feed *self, const trained_network *trained, const settings *asked,
               srn_error *error) {
    const task_shape shape = shape_of(&trained->setup.settings);
    const int width = shape.drivers + shape.targets;
    settings wanted;
    if (!choose_columns(&trained->setup.settings, asked, &wanted, error) ||
        !(self->file = table_open_in_parts(asked->data, dataset_first_column(&wanted),
                                           asked->decimal, error)) ||
        !dataset_find_columns(&wanted, self->file, 0, shape.drivers, self->columns, error))
        return false;
    // New data often lacks the very column that is to be predicted.
    const bool is_optional = shape.drivers > 0 && !names_targets(asked);
    const bool has_targets =
        (!is_optional || names_targets(&wanted)) &&
        dataset_find_columns(&wanted, self->file, shape.drivers, width, self->columns, error);
    if (!has_targets && !is_optional)
        return false;
    self->width = has_targets ? width : shape.drivers;
    self->channels = trained->setup.data.channels;
    dataset_label_rows(self->file, self->columns, self->width);
    if (self->file->is_labelled) {
        const char *name = layout_name(self->file->file, &self->file->layout, 0);
        self->label_name = name ? name : "time";
    }
    self->checks_times = self->file->is_labelled && asked->times == TIMES_CHECK;
    self->times = time_check_start(self->file);
    fprintf(stderr, "srn: %s: reading column%s", asked->data, self->width > 1 ? "s" : "");
    for (int place = 0; place < self->width; place++)
        fprintf(stderr, " %d,", self->columns[place] + 1);
    fprintf(stderr, " from line %d%s\n", self->file->layout.first_row + 1,
            has_targets ? "" : "; it has no targets, so nothing is scored");
    return true;
}

bool feed_next(feed *self, srn_error *error) {
    do {
        g_autoptr(series) earlier = g_steal_pointer(&self->rows);
        if (earlier && !table_advance(self->file, earlier, error))
            return false;
        if (self->file->file->count == 0)
            return true;
        if (!(self->rows = table_columns(self->file, self->columns, self->width, error)))
            return false;
    } while (self->rows->count == 0);
    series *rows = self->rows;
    self->skipped += rows->skipped + (self->last_line ? rows->line[0] - self->last_line - 1 : 0);
    self->last_line = rows->line[rows->count - 1];
    g_free(self->given);
    self->given = g_memdup2(rows->value, sizeof(double) * (gsize)rows->count * (gsize)self->width);
    return (!self->checks_times || time_check_rows(&self->times, self->file->path, rows, error)) &&
           dataset_scale(self->channels, self->width, self->file->path, rows, rows->count, error);
}

void feed_clear(feed *self) {
    g_clear_pointer(&self->file, table_free);
    g_clear_pointer(&self->rows, series_free);
    g_free(self->given);
}
