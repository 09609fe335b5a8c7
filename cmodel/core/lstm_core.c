#include "srn/lstm_core.h"

#include "check.h"
#include "core/control.h"
#include "core/setting.h"

// All that a reset sets.
typedef struct {
    srn_lstm_network network;
    srn_stimulus stimulus;
    uint32_t image;
    int weights; // how far the list has come
} core_registers;

typedef struct {
    srn_core control;
    srn_lstm_parameters parameters;
    core_registers now;
    int16_t *weight;
    uint8_t *pixels;
    srn_lstm *lstm; // of the settings as they stand, or NULL
    srn_saturations clipped;
} lstm_core;

static srn_lstm_shape largest_shape(const srn_lstm_parameters *built) {
    return (srn_lstm_shape){built->max_pixels, built->max_units, built->max_classes, 1};
}

bool srn_lstm_parameters_check(const srn_lstm_parameters *parameters, srn_error *error) {
    return check_lstm_format(parameters->bits, parameters->rounding, error) &&
           srn_lstm_shape_check(largest_shape(parameters), error) &&
           srn_check_range("TAPS", parameters->taps, 0, 1, error);
}

const srn_lstm_network *srn_lstm_core_network(const srn_core *core) {
    return &((const lstm_core *)core)->now.network;
}

const srn_stimulus *srn_lstm_core_stimulus(const srn_core *core) {
    return &((const lstm_core *)core)->now.stimulus;
}

static void release(srn_core *control) {
    lstm_core *core = (lstm_core *)control;
    srn_lstm_destroy(core->lstm);
    core->lstm = NULL;
}

static void reset(srn_core *control) {
    lstm_core *core = (lstm_core *)control;
    release(control);
    core->now = (core_registers){.network = {.bits = core->parameters.bits,
                                             .rounding = core->parameters.rounding,
                                             .shape = {1, 1, 1, 1},
                                             .weight = core->weight},
                                 .stimulus.gain = 1 << SRN_LSTM_GAIN_FRACTION_BITS};
}

static setting setting_at(const srn_lstm_parameters *built, uint32_t address) {
    // clang-format off
    switch (address) {
    case SRN_REG_STEP: return ANY(image);
    case SRN_REG_PIXELS: return SETTING(network.shape.pixels, 1, built->max_pixels);
    case SRN_REG_UNITS: return SETTING(network.shape.units, 1, built->max_units);
    case SRN_REG_CLASSES: return SETTING(network.shape.classes, 1, built->max_classes);
    case SRN_REG_SEQUENCE: return SETTING(network.shape.steps, 1, SRN_LSTM_MAX_STEPS);
    case SRN_REG_DRIVE_SHIFT: return SHIFT(network.drive_shift);
    case SRN_REG_RECURRENT_SHIFT: return SHIFT(network.recurrent_shift);
    case SRN_REG_READOUT_SHIFT: return SHIFT(network.readout_shift);
    case SRN_REG_GATE_POINT: return SETTING(network.gate_point, 0, built->bits - 2);
    case SRN_REG_SEED: return ANY(stimulus.seed);
    case SRN_REG_CONTRAST: return SETTING(stimulus.contrast, 0, (1 << SRN_LSTM_CONTRAST_BITS) - 1);
    case SRN_REG_GAIN: return SETTING(stimulus.gain, 0, (1 << SRN_LSTM_GAIN_BITS) - 1);
    case SRN_REG_NOISE_KIND: return SETTING(stimulus.noise_kind, 0, SRN_NOISE_CONSTANT);
    default: return NO_SETTING;
    }
    // clang-format on
}

static uint32_t loaded(const srn_core *control) {
    const core_registers *now = &((const lstm_core *)control)->now;
    return now->weights == srn_lstm_weight_count(now->network.shape) ? ALL_LOADED : 0;
}

static bool read_register(const srn_core *control, uint32_t address, uint32_t *data) {
    const lstm_core *core = (const lstm_core *)control;
    switch (address) {
        SRN_LSTM_PARAMETERS(READ_PARAMETER)
    case SRN_REG_ID:
        return store(data, SRN_ID_LSTM);
    default:
        return read_setting(setting_at(&core->parameters, address), &core->now, data);
    }
}

static bool set_level(srn_stimulus *stimulus, uint32_t step, uint32_t level) {
    if (step >= SRN_LSTM_MAX_STEPS || level >> SRN_LSTM_LEVEL_BITS)
        return false;
    stimulus->level[step] = (int)level;
    return true;
}

static bool append_weight(lstm_core *core, int32_t weight) {
    if (loaded(&core->control) || !fits(weight, core->parameters.bits))
        return false;
    core->weight[core->now.weights++] = (int16_t)weight;
    return true;
}

static bool write_register(srn_core *control, uint32_t address, uint32_t data) {
    lstm_core *core = (lstm_core *)control;
    release(control);
    if (address == SRN_REG_LEVEL)
        return set_level(&core->now.stimulus, data / SRN_LEVEL_STEP, data % SRN_LEVEL_STEP);
    if (address == SRN_REG_WEIGHT)
        return append_weight(core, (int32_t)data);
    const bool clears = address == SRN_REG_CLEAR;
    if (clears ? data > SRN_CLEAR_MATRIX
               : !write_setting(setting_at(&core->parameters, address), &core->now, data))
        return false;
    if (clears
            ? data != 0
            : address == SRN_REG_PIXELS || address == SRN_REG_UNITS || address == SRN_REG_CLASSES)
        core->now.weights = 0;
    return true;
}

static int packet_beats(const srn_core *control) {
    return srn_lstm_core_network(control)->shape.pixels;
}

bool srn_lstm_core_compute(srn_core *core, const srn_lstm_visitor *visitor, srn_word *y,
                           srn_error *error) {
    lstm_core *own = (lstm_core *)core;
    const srn_lstm_shape shape = own->now.network.shape;
    if (!own->lstm && !(own->lstm = srn_lstm_create(&own->now.network, error)))
        return false;
    for (int i = 0; i < shape.pixels; i++) {
        const srn_word beat = core->packet[i];
        own->pixels[i] = (uint8_t)(beat < 0 ? 0 : beat > UINT8_MAX ? UINT8_MAX : beat);
    }
    int16_t results[SRN_LSTM_MAX_CLASSES + 1];
    srn_lstm_test test = {
        &own->now.stimulus, visitor ? *visitor : (srn_lstm_visitor){0}, results, {0}};
    srn_lstm_classify(own->lstm, (srn_images){own->pixels, own->now.image, 1}, &test, 1);
    own->clipped = test.clipped;
    for (int k = 0; k <= shape.classes; k++)
        y[k] = results[k];
    return true;
}

static bool compute(srn_core *core, srn_word *y, srn_error *error) {
    return srn_lstm_core_compute(core, NULL, y, error);
}

static srn_saturations end_step(srn_core *control) {
    lstm_core *core = (lstm_core *)control;
    core->now.image++;
    return core->clipped;
}

static const core_datapath LSTM = {.reset = reset,
                                   .release = release,
                                   .read = read_register,
                                   .write = write_register,
                                   .loaded = loaded,
                                   .packet_beats = packet_beats,
                                   .compute = compute,
                                   .end_step = end_step};

srn_core *srn_lstm_core_create(const srn_lstm_parameters *parameters, srn_error *error) {
    if (!srn_lstm_parameters_check(parameters, error))
        return NULL;
    lstm_core draft = {.control.datapath = &LSTM, .parameters = *parameters};
    srn_arena *arena = &draft.control.arena;
    draft.control.packet = ARENA_NEW(arena, srn_word, parameters->max_pixels);
    draft.weight = ARENA_NEW(arena, int16_t, srn_lstm_weight_count(largest_shape(parameters)));
    draft.pixels = ARENA_NEW(arena, uint8_t, parameters->max_pixels);
    lstm_core *core = ARENA_NEW(arena, lstm_core, 1);
    if (!srn_arena_check(arena, error))
        return NULL;
    *core = draft;
    srn_core_reset(&core->control);
    return &core->control;
}
