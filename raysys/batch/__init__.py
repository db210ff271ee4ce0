"""A batch from input to output, apart from who does the work. Ray is not known here."""
