defaults:
  - common
  - logger: wandb
  - _self_

dataset: ???  # a prepared data set, or [A,B]
limit: 3000  # screens on which skew, guessers and ambiguity are measured; null takes all
checkpoint: null  # a text-only training run: writes OUT/dataset without the commands it finds easy
confidence: 0.9  # a right answer counts as easy from this probability up
device: auto  # for the checkpoint: cpu, cuda or cuda:N
allow_import: false  # let a checkpoint of your own model import its class, which runs that code

hydra:
  help:
    header: |
      Look for skew, shortcuts, ambiguity and leaks between splits in a data set.

      Example:
        uiground audit dataset=data/sample
