"""The scorer whose attention follows the argument, blended with a lexical model."""
