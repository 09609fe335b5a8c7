#include "blas_threads.h"

#include <cblas.h>
#include <glib.h>
#include <sys/mman.h>
#include <sys/resource.h>

// Each thread in OpenBLAS has a buffer. If it cannot get one, it tries again for ever.
enum { BUFFER_BYTES = 136 << 20, MOST_RESERVED = 64 };
void *blas_memory_alloc(int position);
void blas_memory_free(void *buffer);

static int reserved = INT_MAX;

// OpenBLAS asks this for OPENBLAS_NUM_THREADS as it loads, before main() could set that. It would
// start a thread on each core, to take a buffer and spin for a tenth of a second.
int openblas_num_threads_env(void) {
    return 1;
}

static bool has_room(size_t bytes) {
    void *trial = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return trial != MAP_FAILED && munmap(trial, bytes) == 0;
}

static bool is_capped(int resource) {
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

// Under a cap the buffers are taken now, and all but the first leave as much again for the work.
bool blas_prepare(srn_error *error) {
    openblas_set_num_threads(1);
    if (!is_capped(RLIMIT_AS) && !is_capped(RLIMIT_DATA))
        return true;
    void *buffers[MOST_RESERVED];
    const int wanted = MIN(MOST_RESERVED, (int)g_get_num_processors());
    for (reserved = 0; reserved < wanted && has_room((size_t)BUFFER_BYTES * (1 + 2 * reserved));
         reserved++)
        buffers[reserved] = blas_memory_alloc(0);
    for (int i = 0; i < reserved; i++)
        blas_memory_free(buffers[i]);
    return reserved > 0 ||
           srn_fail(error, SRN_SYSTEM_FAILED,
                    "out of memory: ulimit must allow at least 250 MB of addresses");
}

int blas_threads_allowed(int wanted) {
    return MIN(wanted, reserved);
}
