#include "lstm/reference.h"

protocol_core LstmReference::attach(const Reader &read, Bins *bins) {
    if (allow_.tolerance > 0 || allow_.own_noise || allow_.fraction_bits > 0)
        throw Failure(SRN_BAD_INPUT, "an LSTM is checked bit for bit, so it takes no --tolerance, "
                                     "--own-noise or format.fraction_bits");
    check_identity(read, SRN_ID_LSTM);
    srn_lstm_parameters built{};
    SRN_LSTM_PARAMETERS(READ_PARAMETER)
    srn_error error;
    adopt(srn_lstm_core_create(&built, &error), error, built.taps != 0, bins);
    network_ = srn_lstm_core_network(model());
    if (bins != nullptr)
        bins_.emplace(*bins, built, *model());
    return {{}, built, !streams_.probe[PROBE_XI].empty(), !streams_.probe[PROBE_NOISE].empty()};
}

StepPlan LstmReference::begin_step() {
    for (auto &answers : answers_)
        answers.clear();
    const srn_lstm_shape shape = network_->shape;
    const size_t pixels = shape.pixels, units = shape.units, classes = shape.classes;
    constexpr size_t passes = 2 * SRN_GATE_COUNT + 1, latency = 16;
    uint32_t image = 0;
    srn_core_read(model(), SRN_REG_STEP, &image);
    return {image,
            classes + 1,
            network_->bits,
            {pixels, units, units},
            shape.steps * passes * (pixels + 2 * units + latency) + classes,
            {}};
}

// Cells, outputs and candidates have a scale that only the host knows.
Stage LstmReference::stage_of(srn_lstm_stage stage) const {
    const int bits = network_->bits;
    switch (stage) {
    case SRN_LSTM_NOISE:
        return {"noise", "pixel", SRN_GAUSS_BITS, SRN_GAUSS_FRACTION_BITS};
    case SRN_LSTM_SAMPLES:
        return {"sample", "pixel", bits, bits - SRN_SAMPLE_INTEGER_BITS};
    default:
        return {stage == SRN_LSTM_CELLS ? "cell" : "output", "unit", bits, 0};
    }
}

void LstmReference::visit(srn_lstm_stage stage, int step, int count, srn_word *words) {
    if (lacks_answer_)
        return;
    if (bins_)
        bins_->sample(stage, count, words);
    if (stage == SRN_LSTM_PIXELS)
        return;
    if (stage == SRN_LSTM_GATES) {
        const int units = network_->shape.units;
        for (const char *name : {"candidate", "input gate", "forget gate", "output gate"}) {
            const Stage gate{name, "unit", network_->bits, 0};
            check({streams_.probe[PROBE_INNER], gate, step, {words, words + units}}, nullptr);
            words += units;
        }
        return;
    }
    const int probe = stage == SRN_LSTM_NOISE     ? PROBE_NOISE
                      : stage == SRN_LSTM_SAMPLES ? PROBE_DRIVE
                      : stage == SRN_LSTM_CELLS   ? PROBE_XI
                                                  : PROBE_OUTPUT;
    Expectation vector{streams_.probe[probe], stage_of(stage), step, {words, words + count}};
    check(vector, nullptr);
    if (const srn_tap tap = srn_lstm_tap_at(stage); tap != SRN_TAP_COUNT) {
        vector.stream = streams_.tap[tap];
        vector.stage.name = tap_name(tap) + std::string(" tap");
        check(vector, nullptr);
        lacks_answer_ = !take_answer(tap, words);
    }
}

void LstmReference::finish_step() {
    const srn_lstm_visitor visitor{
        [](void *self, srn_lstm_stage stage, uint32_t, int step, int count, srn_word *words) {
            static_cast<LstmReference *>(self)->visit(stage, step, count, words);
        },
        this, ~0U};
    std::vector<srn_word> y(network_->shape.classes + 1);
    srn_error error;
    lacks_answer_ = false;
    if (!srn_lstm_core_compute(model(), &visitor, y.data(), &error))
        throw Failure(error);
    if (lacks_answer_)
        return;
    if (bins_)
        bins_->sample_results(y);
    const Stage logit{"logit", "class", network_->bits, 0},
        argmax{"argmax", nullptr, network_->bits, 0};
    check({streams_.output, logit, Expectation::whole_step, {y.begin(), y.end() - 1}}, nullptr);
    check({streams_.output, argmax, Expectation::whole_step, {y.back()}}, nullptr);
}
