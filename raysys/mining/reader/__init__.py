"""The reader: a network tells each clause's role, and small models choose the elements and link them."""
