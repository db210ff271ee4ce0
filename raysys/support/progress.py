"""Long work reports through a callback, so that only the command line prints."""

import logging


class Progress:
    """Logs notices, and ignores the rest. Subclasses draw bars or record curves."""

    def advance(self, stage: str, done: int, total: int) -> None:
        """Report that `done` of the `total` steps of a stage are finished."""

    def measure(self, name: str, value: float, step: int) -> None:
        """Record one point on a curve, such as the loss."""

    def notice(self, text: str) -> None:
        """Give a line that the user should read, such as how the marks were understood."""
        logging.getLogger("raysys").warning(text)

    def finding(self, text: str) -> None:
        """Give a line that belongs with the result, such as what a batch did not read."""
        self.notice(text)


QUIET = Progress()
