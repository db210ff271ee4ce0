"""Context-aware argument mining, after Kinoshita, Uto and Ueno."""
