"""Compare settings: cross-validation and sweeps."""
