// OpenBLAS, as a library with no threads of its own. Trials are the parallel unit, and its threads
// would change the last bits of a fit.
#ifndef SRN_SIM_BLAS_THREADS_H
#define SRN_SIM_BLAS_THREADS_H

#include "srn/error.h"

// Call it once, first. It fails under a cap on memory that leaves no room for one thread.
bool blas_prepare(srn_error *error);

// How many of `wanted` threads may call BLAS at once.
int blas_threads_allowed(int wanted);

#endif
