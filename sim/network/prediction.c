#include "network/prediction.h"

#include <errno.h>
#include <math.h>

#include "io/output_file.h"

enum { BLOCK_STEPS = 512, USUAL_FORECASTS = 100 };

typedef struct {
    const trained_network *trained;
    task_shape shape;
    const channel *targets;
    chip device;
    feed source;
    FILE *csv;
    int digits[SRN_MAX_CHANNELS];

    // The output of step n is for row n + horizon, and waits here until then.
    long horizon, steps, written;
    double *waiting;
    GChecksum *hash;

    long washout;
    double early_squares[SRN_MAX_CHANNELS];
    prediction_summary *result;
} predictor;

static bool has_targets(const predictor *self) {
    return self->source.width > self->shape.drivers;
}

static double *waiting_for(const predictor *self, long row) {
    return self->waiting + row % (self->horizon + 1) * self->shape.outputs;
}

static void put_header(predictor *self) {
    fputs("row", self->csv);
    if (self->source.label_name) {
        fputc(',', self->csv);
        csv_put_text(self->csv, self->source.label_name);
    }
    for (int k = 0; k < self->shape.outputs; k++) {
        const channel *own = &self->targets[k];
        g_autofree char *name = g_strconcat(own->name, " predicted", NULL);
        for (int is_prediction = !has_targets(self); is_prediction < 2; is_prediction++) {
            fputc(',', self->csv);
            csv_put_text(self->csv, is_prediction ? name : own->name);
        }
        // A large offset takes digits of its own.
        self->digits[k] = (int)fmin(17, 9 + ceil(log10(1 + fabs(own->offset) * own->gain / 4)));
    }
    fputc('\n', self->csv);
}

// `index` is that of the row in the feed's part, or -1 beyond the table.
static void put_row(predictor *self, long index) {
    const feed *source = &self->source;
    const long row = self->written++, first = index * source->width + self->shape.drivers;
    fprintf(self->csv, source->label_name ? "%ld," : "%ld", row + 1);
    if (source->label_name && index >= 0)
        csv_put_text(self->csv, source->rows->label[index]);
    for (int k = 0; k < self->shape.outputs; k++) {
        const bool is_known = has_targets(self) && index >= 0;
        if (is_known)
            csv_put_number(self->csv, 15, source->given[first + k]);
        else if (has_targets(self))
            fputc(',', self->csv);
        const double y = waiting_for(self, row)[k];
        if (row >= self->horizon)
            csv_put_number(self->csv, self->digits[k], channel_to_user(&self->targets[k], y));
        else
            fputc(',', self->csv);
        if (!is_known || row < self->horizon)
            continue;
        const double miss = y - source->rows->value[first + k];
        (row < self->horizon + self->washout ? self->early_squares : self->result->squares)[k] +=
            miss * miss;
    }
    fputc('\n', self->csv);
}

static bool run_block(predictor *self, const engine_block *block, srn_error *error) {
    if (!chip_run(&self->device, block, error))
        return false;
    g_checksum_update(self->hash, (const guchar *)block->y,
                      (gssize)sizeof(double) * block->steps * self->shape.outputs);
    return !ferror(self->csv) || srn_fail(error, SRN_SYSTEM_FAILED,
                                          "cannot write the predictions: %s", g_strerror(errno));
}

static void keep_output(predictor *self, const double *y) {
    memcpy(waiting_for(self, self->steps++ + self->horizon), y,
           sizeof *y * (size_t)self->shape.outputs);
}

// A network with no drivers is given its targets. One with drivers and feedback runs on its own
// outputs, from where its training left them.
static bool run_part(predictor *self, srn_error *error) {
    const series *rows = self->source.rows;
    const task_shape shape = self->shape;
    const long given = shape.drivers ? shape.drivers : shape.targets;
    double values[BLOCK_STEPS * SRN_MAX_CHANNELS], y[BLOCK_STEPS * SRN_MAX_CHANNELS];
    for (long first = 0, steps; first < rows->count; first += steps) {
        const bool is_started = shape.drivers && shape.fed_back && self->steps == 0;
        steps = is_started ? 1 : MIN(BLOCK_STEPS, rows->count - first);
        for (long n = 0; n < steps; n++)
            memcpy(values + n * given, rows->value + (first + n) * self->source.width,
                   sizeof *values * (size_t)given);
        const double *teacher = is_started ? self->trained->teacher : shape.inputs ? NULL : values;
        if (!run_block(self,
                       &(engine_block){(int)steps, shape.inputs ? values : NULL, teacher, NULL, y},
                       error))
            return false;
        for (long n = 0; n < steps; n++) {
            keep_output(self, y + n * shape.outputs);
            put_row(self, first + n);
        }
    }
    return true;
}

static bool run_table(predictor *self, srn_error *error) {
    while (self->source.rows)
        if (!run_part(self, error) || !feed_next(&self->source, error))
            return false;
    self->result->rows = self->written;
    while (self->written < self->steps + self->horizon)
        put_row(self, -1);
    return true;
}

// With no table, the first step is given the last sample of the training.
static bool run_free(predictor *self, long forecasts, srn_error *error) {
    double y[BLOCK_STEPS * SRN_MAX_CHANNELS];
    while (self->written < self->result->rows + forecasts) {
        const bool is_first = self->steps == 0;
        const long steps =
            is_first ? 1 : MIN(BLOCK_STEPS, self->result->rows + forecasts - self->written);
        if (!run_block(self,
                       &(engine_block){(int)steps, NULL, is_first ? self->trained->teacher : NULL,
                                       NULL, y},
                       error))
            return false;
        for (long n = 0; n < steps; n++) {
            keep_output(self, y + n * self->shape.outputs);
            put_row(self, -1);
        }
    }
    return true;
}

// A table that ends within the washout is scored whole.
static void finish(predictor *self) {
    prediction_summary *result = self->result;
    const long predicted = has_targets(self) ? MAX(result->rows - self->horizon, 0) : 0;
    result->forecasts = self->written - result->rows;
    result->skipped = self->source.skipped;
    result->scored = predicted > self->washout ? predicted - self->washout : predicted;
    if (predicted <= self->washout)
        memcpy(result->squares, self->early_squares, sizeof result->squares);
    g_checksum_get_digest(self->hash, result->digest, &(gsize){DIGEST_BYTES});
}

static bool check(const settings *all, const settings *asked, srn_error *error) {
    if (all->task == TASK_MEMORY)
        return srn_fail(error, SRN_BAD_INPUT,
                        "a network of the memory task has nothing to predict");
    if (shape_of(all).inputs > 0 && !asked->data)
        return srn_fail(error, SRN_BAD_INPUT, "the network needs its inputs: give --data");
    if (shape_of(all).inputs > 0 && asked->free_steps > 0)
        return srn_fail(
            error, SRN_BAD_INPUT,
            "--steps needs a network that runs free with no inputs, from --mode generate");
    return asked->data || !(asked->column || asked->inputs.count || asked->targets.count) ||
           srn_fail(error, SRN_BAD_INPUT, "a column is named, but there is no --data");
}

bool prediction_run(const trained_network *trained, const settings *asked, FILE *csv,
                    prediction_summary *result, srn_error *error) {
    const settings *all = &trained->setup.settings;
    *result = (prediction_summary){0};
    if (!check(all, asked, error))
        return false;
    const task_shape shape = shape_of(all);
    g_autoptr(GChecksum) hash = g_checksum_new(G_CHECKSUM_SHA256);
    g_autofree double *waiting = g_new0(double, (all->horizon + 1L) * shape.outputs);
    predictor self = {.trained = trained,
                      .shape = shape,
                      .targets = trained->setup.data.channels + shape.drivers,
                      .csv = csv,
                      .horizon = asked->data ? all->horizon : 0,
                      .waiting = waiting,
                      .hash = hash,
                      .washout = asked->washout == AUTO ? all->washout : asked->washout,
                      .result = result};
    const long forecasts = asked->free_steps != AUTO ? asked->free_steps
                           : asked->data             ? 0
                                                     : USUAL_FORECASTS;
    bool ran = (!asked->data || (feed_open(&self.source, trained, asked, error) &&
                                 feed_next(&self.source, error))) &&
               trained_open(trained, &self.device, error);
    if (ran) {
        put_header(&self);
        ran = run_table(&self, error) && run_free(&self, forecasts, error);
        finish(&self);
    }
    feed_clear(&self.source);
    return chip_close(&self.device, ran, &result->totals, error);
}
