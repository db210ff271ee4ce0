"""Turn a column of dates, or of batches' names, into periods in the order of time."""

import calendar
import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta

from raysys.evaluation.judged import Period
from raysys.evaluation.labels import Labels
from raysys.support.errors import InputError

MOST_PERIODS = 60
_FEWEST_MONTHS = 3  # with fewer, dates go by day or by week
_MOST_DAYS = 14
_TIME_OF_DAY = re.compile(r"[T ,]+\d{1,2}:\d\d.*")
_DAY_FIRST = ("%d/%m/%Y", "%d/%m/%y", "%d-%m-%Y")
_MONTH_FIRST = ("%m/%d/%Y", "%m/%d/%y", "%m-%d-%Y")
_PLAIN_DAYS = ("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d.%m.%y")
_WORDED_DAYS = ("%d %b %Y", "%d %B %Y", "%d-%b-%Y", "%d-%b-%y", "%b %d, %Y", "%B %d, %Y")
_MONTHS = ("%Y-%m", "%Y/%m", "%m/%Y", "%b %Y", "%B %Y", "%b-%y", "%b-%Y")
_MONTH_NUMBERS = {
    name.casefold(): number
    for names in (calendar.month_name, calendar.month_abbr)
    for number, name in enumerate(names)
    if name
}


def periods_of(cells: Sequence[str], column: str) -> list[Period | None]:
    """The period of each cell, or None for a blank one."""
    labels = Labels(blank="")
    spelt = [labels.of(cell) for cell in cells]
    values = [value for value in dict.fromkeys(spelt) if value]
    if not values:
        raise InputError(f"The column {column!r} is empty. Give --period-column one with a date or a batch.")
    dates = _dates(values, column)
    if dates:
        names = _period_names(dates)
        in_order = sorted(set(names.values()))
    else:
        names = {value: value for value in values}
        in_order = _batches_in_order(values)
    if len(in_order) > MOST_PERIODS:
        raise InputError(
            f"The column {column!r} has {len(in_order):,} different values, and may have {MOST_PERIODS}. "
            "If they are dates, write them as 2025-03-31."
        )
    periods = {name: Period(place, name) for place, name in enumerate(in_order)}
    return [periods[names[value]] if value else None for value in spelt]


def _dates(values: Sequence[str], column: str) -> dict[str, date] | None:
    """The date that each value spells, or None if this is a column of names."""
    days = {value: _TIME_OF_DAY.sub("", value) for value in values}
    readings = []
    for unclear in (_DAY_FIRST, _MONTH_FIRST):
        read = {text: _date(text, (*_PLAIN_DAYS, *_WORDED_DAYS, *unclear, *_MONTHS)) for text in set(days.values())}
        readings.append({value: day for value, text in days.items() if (day := read[text])})
    fullest = max(readings, key=len)
    if len(fullest) <= len(values) / 2:
        return None
    if len(fullest) < len(values):
        odd = next(value for value in values if value not in fullest)
        raise InputError(f"The column {column!r} holds dates, but {odd[:30]!r} is none. Correct it, or leave it empty.")
    day_first, month_first = readings
    if len(day_first) == len(month_first) and day_first != month_first:
        odd = next(value for value in values if day_first[value] != month_first[value])
        raise InputError(
            f"In the column {column!r}, {odd[:30]!r} could have its day or its month first. Write dates as 2025-03-31."
        )
    return fullest


def _date(text: str, formats: Iterable[str]) -> date | None:
    """The date by the first of these formats that fits."""
    for form in formats:
        try:
            return datetime.strptime(text, form).date()
        except ValueError:
            continue
    return None


def _period_names(dates: dict[str, date]) -> dict[str, str]:
    """Each date's month; or its day, week or year, where months would be too few or too many. The names sort."""
    days = set(dates.values())
    months = {(day.year, day.month) for day in days}
    if len(months) > MOST_PERIODS:
        return {value: f"{day:%Y}" for value, day in dates.items()}
    if len(months) >= _FEWEST_MONTHS or all(day.day == 1 for day in days):
        return {value: f"{day:%Y-%m}" for value, day in dates.items()}
    if len(days) <= _MOST_DAYS:
        return {value: day.isoformat() for value, day in dates.items()}
    return {value: f"week of {day - timedelta(day.weekday())}" for value, day in dates.items()}


def _batches_in_order(names: Sequence[str]) -> list[str]:
    """Months by the calendar, numbered names by their number, and any others as the file has them."""
    if all(name.casefold() in _MONTH_NUMBERS for name in names):
        return _months_in_order(names)
    numbers = {name: re.findall(r"\d{1,18}", name) for name in names}
    if len({re.sub(r"\d+", "#", name).casefold() for name in names}) > 1:
        return list(names)
    # A year counts first, wherever it stands, so that Q4 2024 comes before Q1 2025.
    return sorted(names, key=lambda name: [int(number) for number in sorted(numbers[name], key=lambda n: len(n) != 4)])


def _months_in_order(names: Sequence[str]) -> list[str]:
    """Sort months' names, starting after the longest gap, so that a school year runs on through the new year."""
    numbers = {name: _MONTH_NUMBERS[name.casefold()] for name in names}

    def months_from(start: int) -> list[int]:
        return [(number - start) % 12 for number in numbers.values()]

    first = min(numbers.values(), key=lambda start: max(months_from(start)))
    return sorted(names, key=lambda name: (numbers[name] - first) % 12)
