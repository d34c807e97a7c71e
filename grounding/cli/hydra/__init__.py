"""What launches and sweeps the verbs that take `key=value` options."""
