preset: fast
epochs: 5
word_vectors:
  revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
data_note: >-
  The reader learnt its roles from the discourse elements that raters marked in PERSUADE 2.0 (Crossley et al.;
  CC BY-NC-SA 4.0). It learnt its links from the training essays of the Argument Annotated Essays, version 2, collected
  and labelled by Christian Stab and Iryna Gurevych's team at TU Darmstadt (2017). Both corpora are for non-commercial
  research. Its word table started from that of all-MiniLM-L6-v2 (Apache 2.0).
