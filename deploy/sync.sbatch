#!/usr/bin/env bash
# Runs `listreader sync` as a Slurm job array. The tasks share out the books through the database.
#   LISTREADER_DB=postgresql://host/library sbatch --array=1-16 sync.sbatch INBOX --out DIR
#SBATCH --job-name=listreader-sync
#SBATCH --array=1-4
#SBATCH --cpus-per-task=1
#SBATCH --requeue
#SBATCH --output=listreader-sync-%A-%a.log
set -euo pipefail

: "${LISTREADER_DB:?set it to a PostgreSQL that every node can reach}"
exec "${LISTREADER:-listreader}" sync --threads "${SLURM_CPUS_PER_TASK:-1}" "$@"
