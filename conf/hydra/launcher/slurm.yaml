# One Slurm job per model: -m hydra/launcher=slurm hydra.launcher.partition=NAME serve=true
defaults:
  - submitit_slurm

name: compass-bias
gpus_per_node: ${oc.select:job.gpus,0}  # each model's serve.gpus; 0 for an API model
cpus_per_task: 8
mem_gb: 64
timeout_min: 240
max_num_timeout: 10  # a job that runs out of time is requeued, and resumes from its store
additional_parameters:
  requeue: true  # as is one that is pre-empted
