"""Validation of a scorer against human raters: figures, verdicts and the report."""
