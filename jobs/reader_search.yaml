# raysys tune miner spans.csv -o best.yaml --space jobs/reader_search.yaml
folds: 4
folds_used: 1
space:
  lstm_size: [32, 96]
  context: [0, 2, essay]
settings:
  preset: fast
  epochs: 3
  batch_size: 8
