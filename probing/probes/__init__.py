"""The probes themselves: many small classifiers, trained as one."""
