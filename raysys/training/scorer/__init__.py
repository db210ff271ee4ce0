"""Train a scorer on essays that people have marked."""
