defaults:
  - common
  - logger: wandb
  - model: null
  - _self_

checkpoint: null  # a training run, or pretrained; model= in its place scores an untrained model
dataset: ???  # a prepared data set, or several as [A,B]
split: test  # test, dev, train or all
limit: null  # score a fixed, seeded sample of this many commands
allow_import: false  # let a checkpoint of your own model import its class, which runs that code

hydra:
  help:
    header: |
      Score a model by reasoning type, and write its prediction for each command.

      Example:
        uiground evaluate checkpoint=runs/minilm dataset=data/sample limit=1000
