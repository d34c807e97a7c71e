"""The log-linear policy, with its word lists and rewards."""
