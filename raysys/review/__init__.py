"""Second reads: the sheets that go to raters and adjudicators, and the merging of their marks."""
