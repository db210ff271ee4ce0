pool_prompts: true
tune_encoder: false  # even on a GPU, so that the reader and the scorer share one pass of the encoder
scale: {low: 1, high: 6}
data_note: >-
  The starter gives a general score to argumentative essays. It learnt from 12 prompts of PERSUADE 2.0
  (Crossley et al.; CC BY-NC-SA 4.0), written in grades 6 to 12 in the United States and scored by that
  corpus's raters, using the training and dev parts of the split by Bexte et al. (2025). It is for
  non-commercial research and for trying raysys out. Real grading needs `raysys train` on your own essays.
