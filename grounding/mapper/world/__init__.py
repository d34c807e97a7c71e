"""The learned model of an application, look-ahead and exploration."""
