# auto takes the value under `trainer` in the model's file, or else TrainerSettings' default.
learning_rate: auto  # the peak; auto is the model's own choice, here and below
batch_size: auto  # per update over all processes: pairs, commands (screen, seq2act) or instructions (steps)
epochs: auto  # passes over the data
min_steps: auto  # a small data set is repeated until this many updates are made
max_steps: null  # make this many updates, in place of epochs
max_minutes: null  # end by this time; the schedule shortens to fit
warmup: auto  # the share of the run in which the learning rate rises
weight_decay: auto  # AdamW's, on matrices only
max_grad_norm: auto  # clip the gradient to this length; null for no clipping
dev_limit: auto  # dev commands per check, as a fixed sample; null for all
dev_checks: auto  # how many, evenly spaced, the last at the end
patience: null  # stop after this many dev checks in a row without a new best
accumulation: 1  # split each batch in this many passes: the same update in less memory
device: auto  # cpu, cuda, cuda:N or mps; auto is a CUDA GPU if there is one
precision: auto  # fp32, bf16, fp16, or auto for the fastest that the hardware has
workers: 0  # processes that prepare batches
compile: false  # use torch.compile, with the models that support it
gradient_checkpointing: false  # recompute activations to save memory
save_minutes: 5.0  # how often the state for resume= is saved
