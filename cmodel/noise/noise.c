#include "srn/noise.h"

#include "kernel/kernels.h"
#include "noise/gauss.h"

const uint32_t srn_gauss_table[] = {
#include "noise/gauss_table.inc"
};

uint64_t srn_noise_bits(srn_noise_address address, uint16_t neuron) {
    threefry2x32_ctr_t bits = threefry_at(address, neuron);
    return (uint64_t)bits.v[0] << 32 | bits.v[1];
}

int32_t srn_gauss_from_bits(uint64_t bits) {
    const uint32_t r0 = (uint32_t)(bits >> 32), position = gauss_position(r0, (uint32_t)bits);
    return gauss_sample(r0, position, srn_gauss_table[gauss_index(position)]);
}

void srn_gauss_fill(srn_noise_address address, int count, int32_t *samples) {
    srn_kernels_best(NULL)->gauss_fill(address, count, samples);
}
