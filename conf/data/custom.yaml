# Your own commands: a table (CSV, TSV, .xlsx) of screen file, command and target, JSON Lines of
# screens, or a saved Hugging Face data set of them.
name: custom
splits:  # shares, in any unit; a "split" column or key overrides them
  train: 50
  dev: 20
  test: 30
