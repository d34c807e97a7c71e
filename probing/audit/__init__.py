"""An audit of a data set: its skew, shortcuts, ambiguity and leaks."""
