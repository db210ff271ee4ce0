"""The names in a column of groups, schools or raters, however each cell spells them."""

from raysys.scoring.prompts import prompt_key

NOT_GIVEN = "(not given)"  # the group of an essay whose cell is blank


class Labels:
    """Cells that differ only in case or spacing get one label: the first spelling that was met."""

    def __init__(self, blank: str = NOT_GIVEN) -> None:
        self._spellings = {"": blank}

    def of(self, cell: str) -> str:
        """The label for this cell."""
        return self._spellings.setdefault(prompt_key(cell), cell.strip())
