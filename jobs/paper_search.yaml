# raysys tune scorer prompt2.csv --split-column fold0 -o best.yaml --space jobs/paper_search.yaml --miner starter-fast
search: grid
folds_used: 1
space:
  paper.window: [256, 512]
  paper.learning_rate: [1.0e-4, 4.0e-4]
settings:
  preset: paper
  towers: base
  epochs: 4
  batch_size: 8
  learning_rate: 4.0e-3
  paper: {base: sentence-transformers/all-MiniLM-L6-v2, frozen_layers: 4}
