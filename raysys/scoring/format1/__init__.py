"""The scorer of bundle format 1: two towers fused with features, and a lexical model.

Nothing trains one any more, and only `model.formats` imports it. Stored models depend on every number here.
"""
