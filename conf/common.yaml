# Shared by every command: Hydra works in the run's folder, and writes nothing there unless asked.
defaults:
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none
  - _self_

out: null  # where to write; null makes a fresh folder under outputs/
seed: 0  # the same seed gives the same result

hydra:
  output_subdir: null
  run:
    dir: ""  # the same as out
  sweep:
    dir: ""
    subdir: ${hydra.job.num}
  callbacks:
    uiground:
      _target_: grounding.cli.hydra.job.QuietFailures
