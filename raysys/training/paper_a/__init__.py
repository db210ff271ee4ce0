"""Fit the miner of Kinoshita, Uto and Ueno on a corpus with links."""
