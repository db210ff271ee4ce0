"""Scoring with the argument, after Yamaura, Fukuda and Uto, in a hybrid with features."""
