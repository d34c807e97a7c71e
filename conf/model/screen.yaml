kind: screen
name: interface  # our text encoder for interfaces, or any Hugging Face encoder, by hub name or folder
label: null  # what tables call the model
finetune: false  # train the encoder too: far slower, and the checkpoint then holds it
encoder_rate: 0.01  # the encoder's learning rate, as a share of the heads'
heads: 1  # an ensemble of this many heads over the one encoder
width: 64  # of each head
dropout: 0.15
geometry: true  # false hides positions, sizes and ranks
anchors: true  # false leaves out the step that relates elements to an anchor
structure: true  # false hides containers, columns, labels and state
cache: true  # false encodes every text anew each time
version: 2  # 1 is the model of format 1 checkpoints, which reads a command word by word
trainer:
  learning_rate: 3.0e-3
  batch_size: 64
  epochs: 4
  warmup: 0.05
  weight_decay: 0.05
  dev_limit: 2000
