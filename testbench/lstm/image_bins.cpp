#include "lstm/image_bins.h"

void ImageBins::sample_range(const std::string &name, const srn_word *words, int count,
                             srn_word top) {
    const srn_word *end = words + count;
    bins_.add(name + ": 0 or less",
              std::count_if(words, end, [](srn_word word) { return word <= 0; }));
    bins_.add(name + ": between",
              std::count_if(words, end, [top](srn_word word) { return word > 0 && word < top; }));
    bins_.add(name + ": at the top or above",
              std::count_if(words, end, [top](srn_word word) { return word >= top; }));
}

void ImageBins::sample(srn_lstm_stage stage, int count, const srn_word *words) {
    const int bits = network_.bits, units = network_.shape.units;
    const srn_word most = srn_saturate(INT64_MAX, bits);
    switch (stage) {
    case SRN_LSTM_NOISE:
        bins_.add_noise(words, stimulus_.noise_kind == SRN_NOISE_GAUSSIAN ? count : 0);
        break;
    case SRN_LSTM_SAMPLES:
        bins_.add_ends("sample", words, count, bits);
        break;
    case SRN_LSTM_PIXELS:
        sample_range("pixel", words, count, srn_word{1} << (bits - SRN_SAMPLE_INTEGER_BITS));
        break;
    case SRN_LSTM_GATES:
        bins_.add_ends("gate sum", words, count, bits);
        sample_range("candidate", words, units, most);
        for (const char *name : {"input gate", "forget gate", "output gate"})
            sample_range(name, words += units, units, srn_word{1} << network_.gate_point);
        break;
    default:
        sample_range(stage == SRN_LSTM_CELLS ? "cell" : "output", words, count, most);
    }
}

void ImageBins::sample_size(const std::string &name, int size, int most) {
    bins_.add("network: one " + name, size == 1);
    bins_.add("network: every " + name, size == most);
}

void ImageBins::sample_results(const std::vector<srn_word> &results) {
    const srn_lstm_shape shape = network_.shape;
    sample_size("pixel", shape.pixels, core_.max_pixels);
    sample_size("unit", shape.units, core_.max_units);
    sample_size("class", shape.classes, core_.max_classes);
    sample_size("step", shape.steps, SRN_LSTM_MAX_STEPS);
    bins_.add("gates: no fraction", network_.gate_point == 0);
    bins_.add("gates: the longest fraction", network_.gate_point == network_.bits - 2);
    for (unsigned kind = 0; kind <= SRN_NOISE_CONSTANT; kind++)
        bins_.add(printed("noise: kind %u", kind),
                  static_cast<unsigned>(stimulus_.noise_kind) == kind && stimulus_.level[0] > 0);
    uint32_t image = 0;
    srn_core_read(&model_, SRN_REG_STEP, &image);
    bins_.add("image count: rolls over", image == UINT32_MAX);

    const srn_word answer = results.back();
    bins_.add_ends("logit", results.data(), shape.classes, network_.bits);
    bins_.add("class: the first", answer == 0);
    bins_.add("class: the last", answer == core_.max_classes - 1);
    bins_.add("class: a tie", std::count(results.begin(), results.end() - 1, results[answer]) > 1);
}
