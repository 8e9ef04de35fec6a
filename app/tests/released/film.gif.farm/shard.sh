#!/bin/sh
program=$1
shift
exec "$program" farm --task "$SLURM_ARRAY_TASK_ID" "$@"
