"""Two towers fused with features, and a lexical model."""
