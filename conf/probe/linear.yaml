# Probe-Ably's linear probes, graded by a penalty on the nuclear norm.
family: linear
count: 50  # probes per task
max_dropout: 0.5  # each probe draws its rate from 0 up to this
epochs: 25
batch_size: 32
learning_rate: 0.001
cooldown: 0.0  # the last share of the steps, over which the rate falls to zero
standardise: true  # give each dimension mean 0 and variance 1; false is Probe-Ably's raw recipe
