defaults:
  - common
  - logger: wandb
  - model: minilm
  - trainer: default
  - _self_
  - experiment: null

dataset: null  # a prepared data set, or several as [A,B]
init: null  # start from this run's weights, or from pretrained; it decides the model
resume: null  # go on with this run; no other option is needed
hold_out: null  # a data set whose test screens are kept out of training and dev
allow_import: false  # let a checkpoint of your own model import its class, which runs that code

hydra:
  help:
    header: |
      Train a grounding model or a step extractor, and keep the weights that do best on dev.

      Example:
        uiground train model=minilm dataset=data/sample trainer.max_minutes=5 out=runs/minilm
