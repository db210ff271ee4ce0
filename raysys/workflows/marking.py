"""The one way in which every command is told where a file keeps its marks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypedDict, get_args

from raysys.essays.columns import name_key
from raysys.essays.readers import Source
from raysys.scoring.marks import Marking, Resolve
from raysys.scoring.prompts import Prompt
from raysys.support.errors import InputError
from raysys.support.progress import Progress
from raysys.workflows import given


class MarkOptions(TypedDict, total=False):
    score_column: given.Names  # any after the first are traits
    rater_columns: given.Names
    resolve: Resolve | None
    trait: given.Names  # each as NAME=FIRST,SECOND
    codes: given.Names


@dataclass(frozen=True)
class _Said:
    """What is known of a file's marks so far. Any of it may be empty."""

    score_column: str | None
    raters: tuple[str, ...]
    rule: Resolve | None
    traits: dict[str, tuple[str, ...]]  # each one's columns
    codes: tuple[str, ...]

    @property
    def has_pairs(self) -> bool:
        return bool(self.raters) or any(len(columns) > 1 for columns in self.traits.values())

    @property
    def columns(self) -> list[str]:
        """Those of the raters and the traits."""
        return [*self.raters, *(column for columns in self.traits.values() for column in columns)]


def read_marking(
    source: Source, options: MarkOptions, known: Sequence[Prompt], progress: Progress
) -> tuple[Marking, Source]:
    """The marking, and the source that keeps its columns. What the options leave unsaid is as a model's `known`
    prompts were marked, where the file has those columns."""
    said = _from_options(options)
    remembered = [prompt.marking for prompt in known if prompt.marking]
    if remembered:
        header = set(map(name_key, next(source.table())))
        completed = _completed(said, remembered, header)
        if completed.columns != said.columns and any(marking.has_pairs for marking in remembered):
            progress.notice(f"Reading the marks as the model's were read, from {', '.join(completed.columns)}.")
        said = completed
    _check_pairs(said)
    marking = Marking(
        raters=said.raters,
        resolve=said.rule or "mean",
        traits=list(said.traits),
        codes=list(dict.fromkeys(said.codes)),
        trait_columns=said.traits,
    )
    named = {**source.columns.named, "score": said.score_column}
    return marking, replace(source, columns=replace(source.columns, named=named, keep=marking.columns))


def names_traits(options: MarkOptions) -> bool:
    """Whether the options ask for any trait."""
    return bool(_from_options(options).traits)


def refuse_machine_scores(source: Source) -> None:
    """Raise if the score column of a file from `raysys score` or `raysys merge` holds the machine's own scores,
    unless the user named `score` itself."""
    rows = source.table()
    header = next(rows)
    names = list(map(name_key, header))
    column = source.columns.find("score", header, required=True) or 0
    is_named = bool(source.columns.named.get("score"))
    is_the_machines = not is_named and names[column] == "score" and {"rawscore", "scorelow", "model"} <= set(names)
    if names[column] == "finalscore" and "scoresource" in names:
        place = names.index("scoresource")
        is_the_machines = any("machine" in str(cell).casefold() for row in rows for cell in row[place : place + 1])
    if is_the_machines:
        raise InputError(
            f"The column {header[column]!r} holds the machine's own scores, which would teach it its own errors. "
            "Give the review sheets that the raters returned."
        )


def _from_options(options: MarkOptions) -> _Said:
    score_columns = list(given.listed(options.get("score_column")))
    raters = given.listed(options.get("rater_columns"))
    score_column = score_columns.pop(0) if score_columns and not raters else None  # with raters, all are traits
    traits = [(name, (name,)) for name in score_columns] + list(map(_trait, given.listed(options.get("trait"))))
    given.check_once_each("A trait's column", [name for name, _ in traits])
    codes = given.listed(options.get("codes"))
    return _Said(score_column or None, raters, options.get("resolve"), dict(traits), codes)


def _trait(argument: str) -> tuple[str, tuple[str, ...]]:
    """A trait's name and columns, from `NAME=FIRST,SECOND` or a bare `NAME`."""
    name, _, columns = map(str.strip, argument.partition("="))
    return name, tuple(map(str.strip, columns.split(","))) if columns else (name,)


def _completed(said: _Said, remembered: Sequence[Marking], header: set[str]) -> _Said:
    """With the `remembered` codes, and the raters, traits and rule that were left unsaid. `header` has the keys of the
    file's columns."""

    def are_in_file(columns: Sequence[str]) -> bool:
        return header >= set(map(name_key, columns))

    said = replace(said, codes=(*said.codes, *(code for marking in remembered for code in marking.codes)))
    rules = {marking.resolve for marking in remembered if marking.has_pairs}
    if len(rules) > 1:  # the prompts were marked in different ways, so the user must say
        return said
    pairs = {tuple(marking.raters) for marking in remembered if marking.raters and are_in_file(marking.raters)}
    if len(pairs) == 1 and not said.raters and not said.score_column:
        said = replace(said, raters=pairs.pop())
    if not said.traits:
        # A teacher's gradebook has her marks for a trait under `human_NAME`. The remembered columns win.
        traits: list[tuple[str, tuple[str, ...]]]
        traits = [(trait, (f"human_{trait}",)) for marking in remembered for trait in marking.traits]
        traits += [(trait, tuple(marking.columns_of(trait))) for marking in remembered for trait in marking.traits]
        said = replace(said, traits={trait: columns for trait, columns in traits if are_in_file(columns)})
    if rules and said.has_pairs and not said.rule:
        said = replace(said, rule=rules.pop())
    return said


def _check_pairs(said: _Said) -> None:
    """Raise unless raters come as two different columns, and there is a rule just when there are raters."""
    pairs = [columns for columns in said.traits.values() if len(columns) > 1]
    if said.raters:
        pairs.append(said.raters)
    are_two = all(len(pair) == 2 and pair[0] != pair[1] for pair in pairs)
    has_rule = said.rule in get_args(Resolve)
    if not are_two or has_rule != said.has_pairs:
        raise InputError("Give --rater-columns two names, as FIRST,SECOND, and a rule in --resolve.")
