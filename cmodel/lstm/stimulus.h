// An image on its way in:
//   sample = sat(round(contrast pixel) + round(level noise))
//   x      = clip(round(gain sample), 0, 1)
#ifndef SRN_LSTM_STIMULUS_H
#define SRN_LSTM_STIMULUS_H

#include "fixed/arithmetic.h"
#include "noise/gauss.h"
#include "srn/lstm.h"

static void uniform_fill(srn_noise_address address, int count, int32_t *restrict samples) {
    _Alignas(64) uint32_t r0[NOISE_CHUNK];
    for (int first = 0; first < count; first += NOISE_CHUNK) {
        const int length = count - first < NOISE_CHUNK ? count - first : NOISE_CHUNK;
        threefry_fill(address, first, length, r0);
        for (int i = 0; i < length; i++)
            samples[first + i] = (int32_t)(r0[i] >> (32 - SRN_GAUSS_FRACTION_BITS));
    }
}

__attribute__((always_inline)) static inline int mix_samples(const srn_lstm_network *network,
                                                             int contrast, int level, int count,
                                                             const int32_t *restrict pixel,
                                                             const int32_t *restrict noise,
                                                             int16_t *restrict sample) {
    const int point = network->bits - SRN_SAMPLE_INTEGER_BITS;
    const narrow_rounder of_pixel =
        make_narrow_rounder(SRN_LSTM_CONTRAST_FRACTION_BITS - point, network->rounding);
    const narrow_rounder of_noise =
        make_narrow_rounder(2 * SRN_GAUSS_FRACTION_BITS - point, network->rounding);
    const int32_t max = (int32_t)word_max(network->bits);
    int clipped = 0;
    for (int i = 0; i < count; i++) {
        const int32_t whole = (contrast ? narrow_rounded(contrast * pixel[i], of_pixel) : 0) +
                              (level ? narrow_rounded(level * noise[i], of_noise) : 0);
        int32_t limited = whole < max ? whole : max;
        limited = limited > ~max ? limited : ~max;
        clipped += limited != whole;
        sample[i] = (int16_t)limited;
    }
    return clipped;
}

// A term that is 0 is compiled out.
static int lstm_samples(const srn_lstm_network *network, int contrast, int level, int count,
                        const int32_t *pixel, const int32_t *noise, int16_t *sample) {
    return contrast == 0 ? mix_samples(network, 0, level, count, pixel, noise, sample)
           : level == 0  ? mix_samples(network, contrast, 0, count, pixel, noise, sample)
                         : mix_samples(network, contrast, level, count, pixel, noise, sample);
}

// In place. Returns the largest.
static int lstm_pixels(const srn_lstm_network *network, int gain, int count, int16_t *restrict x) {
    const narrow_rounder by = make_narrow_rounder(SRN_LSTM_GAIN_FRACTION_BITS, network->rounding);
    const int16_t one = (int16_t)(1 << (network->bits - SRN_SAMPLE_INTEGER_BITS));
    int16_t largest = 0;
    if (gain != 1 << SRN_LSTM_GAIN_FRACTION_BITS) {
        for (int i = 0; i < count; i++) {
            const int32_t amplified = narrow_rounded(gain * x[i], by);
            x[i] = (int16_t)(amplified < 0 ? 0 : amplified < one ? amplified : one);
        }
    }
    for (int i = 0; i < count; i++) {
        const int16_t positive = (int16_t)(x[i] > 0 ? x[i] : 0);
        x[i] = (int16_t)(positive < one ? positive : one);
        largest = (int16_t)(x[i] > largest ? x[i] : largest);
    }
    return largest;
}

#endif
