"""Web pages to train on: made-up applications, and the examples of open packages."""
