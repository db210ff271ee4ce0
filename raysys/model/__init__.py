"""A trained model: its bundle on disk, which holds no pickle and no essay text, and the pipeline that runs it."""
