encoder: &minilm
  revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
word_vectors: *minilm
topic_swap: 0.6
tune_encoder: true
tuning: {epochs: 1, rank: 32}
# So that benchmarks/reader.py can measure this very encoder on prompts that are new to it.
untuned_prompts: [Car-free cities, Community service, Facial action coding system]
data_note: >-
  The reader learnt its roles from the discourse elements that raters marked in PERSUADE 2.0 (Crossley et al.;
  CC BY-NC-SA 4.0). Its encoder was tuned on those of nine prompts, and on the traits that raters scored in the training
  part of ELLIPSE (Crossley et al., 2023; CC BY-NC-SA 4.0). It learnt its links from the training essays of the Argument
  Annotated Essays, version 2, collected and labelled by Christian Stab and Iryna Gurevych's team at TU Darmstadt (2017).
  All three corpora are for non-commercial research. Its word table started from that of all-MiniLM-L6-v2 (Apache 2.0).
