_target_: my_source.keypads
count: 40  # the function's argument; data.count=100 changes it
splits:  # shares, in any unit
  train: 50
  dev: 20
  test: 30
