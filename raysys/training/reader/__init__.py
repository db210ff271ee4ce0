"""Train the reader on essays with labelled elements."""
