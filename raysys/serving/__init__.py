"""The HTTP API and its page, apart from who runs the model. Ray is not known here."""
