"""From an essay's clauses to vectors: their words, their places, pretrained encoders, and how networks are run."""
