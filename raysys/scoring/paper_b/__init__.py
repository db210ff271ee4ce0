"""The towers of Yamaura, Fukuda and Uto, as their paper has them."""
