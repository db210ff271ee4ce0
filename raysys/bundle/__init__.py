"""A trained model on disk: JSON, safetensors and a model card. No pickle, and no essay text."""
