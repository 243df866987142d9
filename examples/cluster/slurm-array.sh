#!/usr/bin/env bash
# One shard of a sweep or a check for each task of a Slurm job array:
#
#   sbatch --array=1-32 slurm-array.sh shards sweep -a uk,ak -n 100,1000 --samples 200
#   ringleader merge shards/*.csv --out all.csv
#
# Number the first array from 1: its size is the number of shards, and is kept in FOLDER/.shards. To finish tasks that
# were stopped, submit the same line again, or those tasks alone (--array=2,3). Set RINGLEADER if the command is not on
# the nodes' PATH.

#SBATCH --job-name=ringleader
#SBATCH --array=1-8
#SBATCH --cpus-per-task=1
#SBATCH --time=04:00:00
#SBATCH --requeue

set -euo pipefail

if (($# < 2)) || [[ -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
  echo 'usage: sbatch --array=1-N slurm-array.sh FOLDER sweep|check ARGUMENTS...' >&2
  exit 2
fi
folder=$1
shift
if [[ $1 == sweep ]]; then extension=csv; else extension=json; fi

mkdir -p "$folder"
record=$folder/.shards
last=${SLURM_ARRAY_TASK_MAX:-$SLURM_ARRAY_TASK_COUNT}
if [[ ! -e $record ]]; then
  if ((${SLURM_ARRAY_TASK_MIN:-1} != 1 || last != SLURM_ARRAY_TASK_COUNT)); then
    echo "the number of shards is not known: submit --array=1-N first, or write N into $record" >&2
    exit 2
  fi
  # Renamed, so that no other task reads half of it.
  echo "$last" >"$record.$SLURM_ARRAY_TASK_ID"
  mv -f "$record.$SLURM_ARRAY_TASK_ID" "$record"
fi
shards=$(<"$record")
if ((last > shards)); then
  echo "the job in $folder has $shards shards, so it has no task $last: choose another folder" >&2
  exit 2
fi

exec "${RINGLEADER:-ringleader}" "$@" \
  --shard "$SLURM_ARRAY_TASK_ID/$shards" \
  --jobs "${SLURM_CPUS_PER_TASK:-1}" \
  --out "$folder/$SLURM_ARRAY_TASK_ID.$extension"
