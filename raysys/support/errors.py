"""The one exception that raysys raises on purpose."""


class RaysysError(Exception):
    """A problem that the user can cure. The message is one line that names the cause and the cure."""
