# raysys tune miner CORPUS -o best.yaml --space jobs/miner_search.yaml
search: optuna
trials: 30
metric: link_f1
space:
  claim_feature: [none, binary, softmax]
  link_svm_c: {low: 0.003, high: 0.3, log: true}
  link_bias: {low: 0.0, high: 4.0}
settings:
  lstm_size: 100
