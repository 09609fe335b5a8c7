#include <glib.h>
#include <gsl/gsl_cdf.h>

#include "assertions.h"
#include "cmodel/oracle.h"
#include "kernel/kernels.h"
#include "noise/gauss.h"

static const double LSB = 0x1p-13;

// The known answers that Random123 publishes for Threefry-2x32-20.
Test(gauss, threefry_gives_the_published_vectors) {
    cr_assert_eq(srn_noise_bits((srn_noise_address){0, 0, 0, 0}, 0), 0x6b20015999ba4efe);
    cr_assert_eq(srn_noise_bits((srn_noise_address){~0U, ~0U, ~0U, 0xffff}, 0xffff),
                 0x1cb996fcbb002be7);
    cr_assert_eq(
        srn_noise_bits((srn_noise_address){0x13198a2e, 0x03707344, 0x243f6a88, 0x85a3}, 0x08d3),
        0xc4923a9c483df7a0);
}

static double error_in_lsb(uint64_t bits) {
    const int32_t sample = srn_gauss_from_bits(bits);
    if (sample != oracle_gauss(bits) || srn_gauss_from_bits(bits | 1ULL << 63) != -sample)
        cr_assert_fail("bits %lx", bits);
    return fabs(sample - gsl_cdf_ugaussian_Qinv(ldexp((double)(2 * bits + 1), -65)) / LSB);
}

// A sample depends on the octave and the 17 bits below it. Both ends of each such cell are tried in
// the octaves that hold all but 1/256 of the probability, and of every seventh in the rest.
Test(gauss, every_segment_is_within_one_lsb_of_the_inverse_cdf) {
    double worst = 0;
    for (int octave = 0; octave < 64; octave++) {
        for (uint64_t cell = 1 << 17; cell < 1 << 18; cell += octave < 8 ? 1 : 7) {
            worst = fmax(worst, error_in_lsb(cell << 46 >> octave >> 1));
            worst = fmax(worst, error_in_lsb((((cell + 1) << 46) - 1) >> octave >> 1));
        }
    }
    cr_log_info("the worst error is %.3f LSB", worst);
    cr_assert_leq(worst, 1);
}

Test(gauss, the_tail_reaches_nine_sigma) {
    cr_assert_gt(srn_gauss_from_bits(0) * LSB, 9);
    cr_assert_lt(srn_gauss_from_bits(0), 1 << (SRN_GAUSS_BITS - 1));
}

Test(gauss, every_instruction_set_fills_the_same_samples) {
    enum { COUNT = 1003 };
    const srn_noise_address address = {7, 3, UINT32_MAX, 15};
    for (srn_isa isa = 0; isa < SRN_ISA_COUNT; isa++) {
        int32_t samples[COUNT];
        if (!srn_kernels_of(isa, false))
            continue;
        srn_kernels_of(isa, false)->gauss_fill(address, COUNT, samples);
        for (int i = 0; i < COUNT; i++)
            cr_assert_eq(samples[i], oracle_gauss(srn_noise_bits(address, (uint16_t)i)));
    }
}

// A fill takes another way past 2^-14 of the tail, which these draws cross about thirty times.
Test(gauss, a_fill_equals_the_specification_on_both_sides_of_the_far_tail) {
    enum { COUNT = 65536, STEPS = 8 };
    static int32_t samples[COUNT];
    int far = 0;
    for (uint32_t step = 0; step < STEPS; step++) {
        const srn_noise_address address = {11, 0, step, 0};
        srn_gauss_fill(address, COUNT, samples);
        for (int i = 0; i < COUNT; i++) {
            const uint64_t bits = srn_noise_bits(address, (uint16_t)i);
            far += bits << 1 >> 50 == 0;
            if (samples[i] != oracle_gauss(bits))
                cr_assert_fail("step %u, neuron %d", step, i);
        }
    }
    cr_assert_gt(far, 20);
}

Test(gauss, the_first_word_alone_gives_the_position_unless_it_is_far) {
    int far = 0;
    for (uint32_t seed = 0; seed < 100000; seed++) {
        const uint64_t bits = srn_noise_bits((srn_noise_address){.seed = seed}, 0);
        const uint32_t r0 = (uint32_t)(bits >> 32) >> seed % 32 | seed << 31, r1 = (uint32_t)bits;
        far += is_far(r0);
        if (!is_far(r0) && near_position(r0) != gauss_position(r0, r1))
            cr_assert_fail("%#x, %#x", r0, r1);
    }
    cr_assert_lt(far, 60000);
}

Test(gauss, the_moments_are_those_of_a_normal) {
    enum { STEPS = 1000, NEURONS = 4000 };
    const double count = (double)STEPS * NEURONS;
    double sum[5] = {0};
    for (uint32_t step = 0; step < STEPS; step++) {
        int32_t samples[NEURONS];
        srn_gauss_fill((srn_noise_address){.seed = 1, .step = step}, NEURONS, samples);
        for (int i = 0; i < NEURONS; i++) {
            const double z = samples[i] * LSB;
            sum[1] += z, sum[2] += z * z, sum[3] += z * z * z, sum[4] += z * z * z * z;
        }
    }
    // Four standard errors. The variances of z to z^4 are 1, 2, 15 and 96.
    assert_near(sum[1] / count, 0, 4 * sqrt(1 / count));
    assert_near(sum[2] / count, 1, 4 * sqrt(2 / count));
    assert_near(sum[3] / count, 0, 4 * sqrt(15 / count));
    assert_near(sum[4] / count, 3, 4 * sqrt(96 / count));
}
