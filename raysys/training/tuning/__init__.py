"""Tuning the pretrained encoder: on marked elements for a reader, and on marks for a scorer."""
