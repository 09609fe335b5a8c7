#include "experiment/import.h"

#include <math.h>

#include "experiment/draw.h"

static const char *const PART_KEYS[] = {"recurrent", "input",   "feedback",    "bias",
                                        "state",     "readout", "readout_bias"};

static bool check_parts(const settings *all, srn_error *error) {
    const task_shape shape = shape_of(all);
    const char *const *given = all->weights;
    const bool has_ways_in = (shape.inputs == 0 || given[WEIGHTS_INPUT]) &&
                             (shape.fed_back == 0 || given[WEIGHTS_FEEDBACK]);
    const char *fault = NULL;
    if (!given[WEIGHTS_RECURRENT])
        fault = "imported weights need W: give --weights";
    else if (given[WEIGHTS_INPUT] && shape.inputs == 0)
        fault = "this network runs free, so it has no inputs: give the matrix as weights.feedback, "
                "or give --mode predict";
    else if (given[WEIGHTS_FEEDBACK] && shape.fed_back == 0)
        fault = "weights.feedback needs --mode generate";
    else if (!has_ways_in && (given[WEIGHTS_INPUT] || given[WEIGHTS_FEEDBACK]))
        fault = "this network has both inputs and feedback: give both matrices, or neither";
    else if (!has_ways_in && given[WEIGHTS_READOUT])
        fault = "weights.readout needs the input or feedback weights that it was trained with";
    else if (given[WEIGHTS_READOUT_BIAS] && !given[WEIGHTS_READOUT])
        fault = "weights.readout_bias needs weights.readout";
    else if (given[WEIGHTS_READOUT] && all->task == TASK_MEMORY)
        fault = "the memory task fits its own readouts, so it takes no weights.readout";
    return !fault || srn_fail(error, SRN_BAD_INPUT, "%s", fault);
}

static bool read_part(settings *all, weights_part which, matrix *part, srn_error *error) {
    if (!matrix_read(all->weights[which], all->decimal, part, error))
        return false;
    if (which == WEIGHTS_RECURRENT && !settings_given(all, &all->neurons))
        all->neurons = part->columns;
    const task_shape shape = shape_of(all);
    const int n = all->neurons;
    const int sizes[][2] = {{n, n}, {n, shape.inputs},  {n, shape.fed_back}, {n, 1},
                            {n, 1}, {shape.outputs, n}, {shape.outputs, 1}};
    if (matrix_shape_as(part, sizes[which][0], sizes[which][1]))
        return true;
    const bool may_hold_bias = (which == WEIGHTS_READOUT || which == WEIGHTS_INPUT) &&
                               part->rows * part->columns > sizes[which][0] * sizes[which][1];
    return srn_fail(error, SRN_BAD_INPUT,
                    "%s has %d rows and %d columns; as weights.%s of %d neurons it must have %d "
                    "and %d%s",
                    all->weights[which], part->rows, part->columns, PART_KEYS[which], n,
                    sizes[which][0], sizes[which][1],
                    may_hold_bias ? ". A bias goes in a file of its own" : "");
}

static double largest_in(const matrix *part) {
    double largest = 0;
    for (long i = 0; i < (long)part->rows * part->columns; i++)
        largest = fmax(largest, fabs(part->value[i]));
    return largest;
}

// Puts W's entries, times `gain`, after the leading ones of each row.
static void add_recurrent(srn_real_network *network, const matrix *recurrent, int entries,
                          double gain) {
    const long neurons = recurrent->rows, leading = network->topology.row_start[1];
    g_autofree const int32_t *old_column = network->topology.column;
    g_autofree const double *old_weight = network->weight;
    int32_t *row_start = (int32_t *)network->topology.row_start, *column = g_new(int32_t, entries);
    double *weight = g_new(double, entries);
    for (int i = 0, e = 0; i < neurons; row_start[++i] = e) {
        for (long k = i * leading; k < (i + 1) * leading; k++, e++) {
            column[e] = old_column[k];
            weight[e] = old_weight[k];
        }
        for (int j = 0; j < neurons; j++) {
            if (recurrent->value[i * neurons + j] == 0)
                continue;
            column[e] = SRN_COLUMN_STATE + j;
            weight[e++] = gain * recurrent->value[i * neurons + j];
        }
    }
    network->topology.column = column;
    network->weight = weight;
}

static srn_real_network *draw_without_recurrent(const settings *all, uint32_t seed) {
    settings bare = *all;
    bare.connectivity = 0;
    return network_draw(&bare, seed);
}

// A size is kept within its setting's range, so that the settings can be given again.
static void measure_parts(settings *all, imported_weights *imported) {
    const matrix *part = imported->part, *recurrent = &part[WEIGHTS_RECURRENT];
    const long places = (long)all->neurons * all->neurons;
    long entries = 0;
    for (long i = 0; i < places; i++)
        entries += recurrent->value[i] != 0;
    all->connectivity = (double)entries / (double)places;
    g_autoptr(srn_real_network) probe = draw_without_recurrent(all, 0);
    add_recurrent(probe, recurrent, network_entries(all), 1);
    const double input =
        fmax(largest_in(&part[WEIGHTS_INPUT]), largest_in(&part[WEIGHTS_FEEDBACK]));
    imported->radius = to_digits(fmin(network_radius(probe), 100), 6);
    imported->input = to_digits(CLAMP(input, 1e-6, 1000), 6);
    imported->bias = to_digits(fmin(largest_in(&part[WEIGHTS_BIAS]), 1000), 6);
}

bool import_load(settings *all, imported_weights *imported, srn_error *error) {
    bool has_any = false;
    for (weights_part which = 0; which < WEIGHTS_COUNT; which++)
        has_any |= all->weights[which] != NULL;
    if (!has_any)
        return true;
    if (!check_parts(all, error))
        return false;
    for (weights_part which = 0; which < WEIGHTS_COUNT; which++)
        if (all->weights[which] && !read_part(all, which, &imported->part[which], error))
            return false;
    measure_parts(all, imported);

    hyperparameters *tuned = &all->tuned;
    const bool has_input = all->weights[WEIGHTS_INPUT] || all->weights[WEIGHTS_FEEDBACK];
    if (isnan(tuned->radius))
        tuned->radius = imported->radius;
    if (isnan(tuned->input) && has_input)
        tuned->input = imported->input;
    if (isnan(tuned->bias) && (has_input || all->weights[WEIGHTS_BIAS]))
        tuned->bias = imported->bias;
    if (all->weights[WEIGHTS_READOUT]) {
        tuned->ridge = isnan(tuned->ridge) ? 0 : tuned->ridge;
        tuned->substeps = tuned->substeps == AUTO ? 1 : tuned->substeps;
    }
    return true;
}

void import_clear(imported_weights *imported) {
    for (weights_part which = 0; which < WEIGHTS_COUNT; which++)
        g_clear_pointer(&imported->part[which].value, g_free);
}

static double rescaling(double wanted, double measured) {
    return measured > 0 ? wanted / measured : 1;
}

// w v = (w / gain) (what the network sees of v) + w offset, and the last goes into the bias.
static void place_channels(const matrix *part, int neuron, double gain, const channel *channels,
                           double *weight, double *bias) {
    for (int k = 0; k < part->columns; k++) {
        const double own = gain * part->value[(long)neuron * part->columns + k];
        weight[k] = own / channels[k].gain;
        *bias += own * channels[k].offset;
    }
}

srn_real_network *import_network(const settings *all, const imported_weights *imported,
                                 const dataset *data, uint32_t seed) {
    const matrix *part = imported->part;
    const task_shape shape = shape_of(all);
    const double input_gain = rescaling(all->tuned.input, imported->input);
    srn_real_network *network = draw_without_recurrent(all, seed);
    double *state = (double *)network->initial_state;
    for (int i = 0; i < all->neurons; i++) {
        double *row = (double *)network->weight + network->topology.row_start[i];
        if (part[WEIGHTS_BIAS].value)
            row[0] = rescaling(all->tuned.bias, imported->bias) * part[WEIGHTS_BIAS].value[i];
        place_channels(&part[WEIGHTS_INPUT], i, input_gain, data->channels, row + 1, row);
        place_channels(&part[WEIGHTS_FEEDBACK], i, input_gain, data->channels + shape.drivers,
                       row + 1 + shape.inputs, row);
        if (part[WEIGHTS_STATE].value || part[WEIGHTS_READOUT].value)
            state[i] = part[WEIGHTS_STATE].value ? part[WEIGHTS_STATE].value[i] : 0;
    }
    add_recurrent(network, &part[WEIGHTS_RECURRENT], network_entries(all),
                  rescaling(all->tuned.radius, imported->radius));
    return network;
}

void import_readout(const settings *all, const imported_weights *imported, const dataset *data,
                    double *weight) {
    const task_shape shape = shape_of(all);
    const double *given = imported->part[WEIGHTS_READOUT].value;
    const double *bias = imported->part[WEIGHTS_READOUT_BIAS].value;
    for (int k = 0; k < shape.outputs; k++) {
        const channel *own = &data->channels[shape.drivers + k];
        *weight++ = channel_to_network(own, bias ? bias[k] : 0);
        for (int i = 0; i < all->neurons; i++)
            *weight++ = own->gain * *given++;
    }
}
