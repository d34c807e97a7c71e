defaults:
  - common
  - logger: wandb
  - probe: mlp
  - model: null
  - _self_

checkpoint: null  # a training run, or pretrained; model= takes an encoder never fine-tuned instead
vectors: null  # your own labelled vectors, .tsv or .npz, in place of a model and a data set
dataset: null  # a prepared data set, or [A,B]
split: test  # where the commands come from: test, dev, train or all
limit: 300  # commands, shared equally among reasoning types; null takes all
layers: last  # last, all, a number or a list; 0 is the embedding
pooling: first  # a pairwise model's first token, or mean for the mean over the element's tokens
tasks: null  # such as [AT1,x,y,distance,my_module.my_task]; null takes AT1 to AT4
point: centre  # what stands for a box: centre, or corner as in the paper's code
seeds: 3  # repeats, each with its own split, controls and initial weights
online_code: true  # also measure description length
text_baseline: true  # also measure the gain over a probe that sees the element's text alone
device: auto  # cpu, cuda or cuda:N
cache: null  # where vectors are kept; null is ~/.cache/uiground/vectors, and false keeps none
allow_import: false  # let a checkpoint of your own model import its class, which runs that code

hydra:
  help:
    header: |
      Train probes that read an element's position from frozen vectors.

      Examples:
        uiground probe checkpoint=pretrained dataset=data/sample probe=fast
        uiground probe --multirun model=bert,roberta dataset=data/sample layers=all
        uiground probe vectors=vectors.tsv
