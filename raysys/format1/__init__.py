"""What runs a bundle of format 1. Users' stored models depend on every number here, so none of it may change.

Its miner is that of Kinoshita, Uto and Ueno, which `raysys train-miner` also builds from a corpus with links.
"""
