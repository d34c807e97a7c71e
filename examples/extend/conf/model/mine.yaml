_target_: my_model.MyModel
width: 32
trainer:  # this model's defaults for the training loop
  learning_rate: 1.0e-2
  batch_size: 32
