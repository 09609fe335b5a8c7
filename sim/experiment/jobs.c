#include "experiment/jobs.h"

#include <omp.h>

#include "blas_threads.h"

int jobs_threads(const settings *all) {
    return blas_threads_allowed(all->threads == AUTO ? omp_get_max_threads() : all->threads);
}

long jobs_run(const settings *all, long count,
              bool (*run)(void *context, long job, srn_error *error), void *context,
              srn_error *error) {
    long first_failure = count;
#pragma omp parallel for schedule(dynamic) num_threads(MAX(1, MIN(count, jobs_threads(all))))
    for (long job = 0; job < count; job++) {
        long failed;
#pragma omp atomic read
        failed = first_failure;
        srn_error cause;
        if (job > failed || run(context, job, &cause))
            continue;
#pragma omp critical(job_failure)
        if (job < first_failure) {
#pragma omp atomic write
            first_failure = job;
            srn_fail(error, cause.status, "%s", cause.message);
        }
    }
    return first_failure;
}
