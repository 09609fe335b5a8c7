// Marks a function that is compiled for each vector unit, and chosen among at run time.
#ifndef SRN_SIM_VECTORISED_H
#define SRN_SIM_VECTORISED_H

#ifdef __x86_64__
#define VECTORISED __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define VECTORISED
#endif

#endif
