"""Long work reports through a callback, so that only the command line prints."""


class Progress:
    """Hears nothing. Subclasses draw bars or record curves."""

    def advance(self, stage: str, done: int, total: int) -> None:
        """`done` of the `total` steps of a stage are finished."""

    def measure(self, name: str, value: float, step: int) -> None:
        """One point on a curve, such as the loss."""
