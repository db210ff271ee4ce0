"""All that fits weights."""
