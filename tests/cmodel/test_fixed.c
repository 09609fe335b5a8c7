#include <glib.h>

#include "assertions.h"
#include "cmodel/oracle.h"

static void check_round(int64_t value, int shift) {
    mpz_t exact;
    mpz_init(exact);
    for (srn_rounding mode = SRN_ROUND_EVEN; mode <= SRN_ROUND_TRUNCATE; mode++) {
        mpz_set_si(exact, value);
        oracle_round(exact, shift, mode);
        if (mpz_cmp_si(exact, srn_round(value, shift, mode)) != 0)
            cr_assert_fail("round(%ld, %d) in mode %d", value, shift, mode);
    }
    mpz_clear(exact);
}

static void check_saturate(int64_t value, int bits) {
    mpz_t exact;
    mpz_init_set_si(exact, value);
    if (oracle_saturate(exact, bits, &(bool){false}) != srn_saturate(value, bits))
        cr_assert_fail("sat(%ld, %d)", value, bits);
    mpz_clear(exact);
}

Test(fixed, ties_go_where_each_mode_says) {
    const int quarters[] = {-10, -6, -2, 2, 6, 10};
    const int even[] = {-2, -2, 0, 0, 2, 2}, up[] = {-2, -1, 0, 1, 2, 3};
    const int down[] = {-3, -2, -1, 0, 1, 2};
    for (size_t i = 0; i < G_N_ELEMENTS(quarters); i++) {
        cr_assert_eq(srn_round(quarters[i], 2, SRN_ROUND_EVEN), even[i]);
        cr_assert_eq(srn_round(quarters[i], 2, SRN_ROUND_HALF_UP), up[i]);
        cr_assert_eq(srn_round(quarters[i], 2, SRN_ROUND_TRUNCATE), down[i]);
    }
}

Test(fixed, every_14_bit_word_rounds_and_saturates_exactly) {
    for (int value = -(1 << 13); value < 1 << 13; value++) {
        for (int bits = 1; bits <= 16; bits++) {
            check_round(value, bits - 1);
            check_saturate(value, bits);
        }
    }
}

Test(fixed, words_beside_every_power_of_two_round_and_saturate_exactly) {
    for (int power = 0; power < 64; power++) {
        for (uint64_t multiple = -3UL; multiple != 4; multiple++) {
            for (uint64_t nudge = -1UL; nudge != 2; nudge++) {
                const int64_t value = (int64_t)((multiple << power) + nudge);
                for (int shift = 0; shift <= 126; shift++) {
                    check_round(value, shift);
                    check_saturate(value, 1 + shift % 64);
                }
            }
        }
    }
}

Test(fixed, a_bad_format_is_refused_with_its_range) {
    srn_error error;
    srn_format format = srn_format_default(49);
    assert_refused(srn_format_check(&format, &error), "12 to 48");
    format = srn_format_default(32);
    assert_ok(srn_format_check(&format, &error));
    format.sample_bits = 31;
    assert_refused(srn_format_check(&format, &error), "sample_bits");
}
