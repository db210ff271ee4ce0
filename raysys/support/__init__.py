"""Small helpers that know nothing of essays."""
