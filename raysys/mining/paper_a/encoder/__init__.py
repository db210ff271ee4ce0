"""A pretrained BERT in two parts: a frozen trunk, and above it a branch that low-rank adapters fit to a task."""
