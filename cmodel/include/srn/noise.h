// Counter-based noise: every value is a pure function of its address.
#ifndef SRN_NOISE_H
#define SRN_NOISE_H

#include <stdint.h>

// Streams of one seed are independent. Those from SRN_STREAM_HOST up are free for callers.
enum { SRN_STREAM_NODE = 0, SRN_STREAM_ANALOGUE = 0x100, SRN_STREAM_HOST = 0x10000 };

typedef struct {
    uint32_t seed;
    uint32_t stream;
    uint32_t step;
    uint16_t substep;
} srn_noise_address;

// Threefry-2x32-20 at an address: its first word times 2^32, plus its second.
uint64_t srn_noise_bits(srn_noise_address address, uint16_t neuron);

// The standard normal sample for 64 uniform bits: 18 bits, 13 of them below the binary point.
int32_t srn_gauss_from_bits(uint64_t bits);

// The samples of neurons 0 to count - 1. `count` is at most 65536.
void srn_gauss_fill(srn_noise_address address, int count, int32_t *samples);

#endif
