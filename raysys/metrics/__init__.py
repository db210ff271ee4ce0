"""Agreement between scores, and between argument graphs."""
