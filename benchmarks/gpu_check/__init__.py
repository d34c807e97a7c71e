"""`make gpu-check`: whether the models are right on this machine's GPU, and how fast they are."""
