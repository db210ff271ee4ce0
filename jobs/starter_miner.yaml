encoder:
  revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
data_note: >-
  The miner learnt from the training essays of the Argument Annotated Essays, version 2, collected and
  labelled by Christian Stab and Iryna Gurevych's team at TU Darmstadt (2017). That corpus is for
  non-commercial research.
