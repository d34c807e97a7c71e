# Probe-Ably's probes. With standardise=false this is the paper's recipe.
family: mlp
count: 50  # probes per task
min_width: 4  # hidden units of the simplest probe
max_width: 31  # hidden units of the most complex
max_dropout: 0.5  # each probe draws its rate from 0 up to this
epochs: 25
batch_size: 32
learning_rate: 0.001
cooldown: 0.0  # the last share of the steps, over which the rate falls to zero
standardise: true  # give each dimension mean 0 and variance 1; false is Probe-Ably's raw recipe
