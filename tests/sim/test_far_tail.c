#include "assertions.h"
#include "regress/far_tail.h"

Test(far_tail, the_generator_gives_the_wanted_bits_where_the_search_says) {
    GRand *random = g_rand_new_with_seed(1);
    for (int octave = 0; octave < TAIL_OCTAVES; octave += 9) {
        const uint64_t bits = tail_bits(random, octave, octave % 2);
        cr_assert_eq(__builtin_clzll(bits << 1 | 1), octave);
        const tail_place place = tail_find(random, bits, 4000, 16);
        cr_assert(place.neuron < 4000 && place.address.substep < 16);
        cr_assert_eq(srn_noise_bits(place.address, place.neuron), bits);
        cr_assert_eq(srn_gauss_from_bits(bits) < 0, octave % 2);
    }
    g_rand_free(random);
}
