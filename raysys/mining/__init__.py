"""Find the elements of an essay and link them. Inference only."""
