"""The exceptions that raysys raises on purpose."""


class RaysysError(Exception):
    """A problem that the user can cure. The message is one line that names the cause and the cure."""


class InputError(RaysysError):
    """A problem in the essays, the marks, the settings or the place to write to."""


class ModelError(RaysysError):
    """A model or its encoder is missing, damaged or unfit for the job."""


class ClusterError(RaysysError):
    """Ray or its workers cannot do the job."""
