#include "kernel/kernels.h"

extern const srn_kernels srn_kernels_baseline_64, srn_kernels_baseline_128;
extern const srn_kernels srn_kernels_avx2_64, srn_kernels_avx2_128;
extern const srn_kernels srn_kernels_avx512_64, srn_kernels_avx512_128;

const srn_kernels *srn_kernels_of(srn_isa isa, bool wide_sums) {
#ifdef __x86_64__
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    if (isa == SRN_ISA_AVX2 && avx2)
        return wide_sums ? &srn_kernels_avx2_128 : &srn_kernels_avx2_64;
    if (isa == SRN_ISA_AVX512 && avx2 && __builtin_cpu_supports("avx512f") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512bw"))
        return wide_sums ? &srn_kernels_avx512_128 : &srn_kernels_avx512_64;
#endif
    if (isa == SRN_ISA_BASELINE)
        return wide_sums ? &srn_kernels_baseline_128 : &srn_kernels_baseline_64;
    return NULL;
}

// At these widths the largest sums are a square, 2^62; a full row, below 2^14 * 2^17 * 2^31; and
// the sigmoid's argument, 2^17 * 2^12 * 2^31.
bool srn_needs_wide_sums(const srn_format *format) {
    return format->sample_bits > 32 || format->weight_bits > 18 || format->constant_bits > 18 ||
           format->integer_bits > 0;
}

const srn_kernels *srn_kernels_best(const srn_format *format) {
    const srn_kernels *kernels = NULL;
    for (int isa = SRN_ISA_COUNT - 1; !kernels; isa--)
        kernels = srn_kernels_of((srn_isa)isa, format && srn_needs_wide_sums(format));
    return kernels;
}
