"""The recipe of the shipped weights; `make pretrained` runs it."""
