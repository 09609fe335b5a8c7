#!/bin/bash
# Usage: sbatch --array=0-15 slurm-array.sh STUDY.ini [OPTION OF srn sweep]...
# Runs one shard of a study in each task of a Slurm job array, which counts from 0. Afterwards,
# srn merge joins them. SRN names the program, if it is not on the path. To run only some shards
# again, give their number in all: SHARDS=16 sbatch --array=3,7 slurm-array.sh STUDY.ini
#SBATCH --job-name=srn
#SBATCH --output=srn-%A-%a.log
#SBATCH --requeue
set -euo pipefail

index=${SLURM_ARRAY_TASK_ID:?submit this with sbatch --array=0-N}
if [[ -z ${SHARDS:-} && $SLURM_ARRAY_TASK_COUNT != $((SLURM_ARRAY_TASK_MAX + 1)) ]]; then
    echo "The array is not 0 to N - 1, so SHARDS must give N." >&2
    exit 2
fi
exec "${SRN:-srn}" sweep "$@" --shard "$index/${SHARDS:-$SLURM_ARRAY_TASK_COUNT}" \
    --threads "${SLURM_CPUS_PER_TASK:-1}"
