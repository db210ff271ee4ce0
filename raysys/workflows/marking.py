"""The one way in which every command is told where a file keeps its marks."""

from collections.abc import Sequence
from dataclasses import replace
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


def read_marking(
    source: Source, options: MarkOptions, known: Sequence[Prompt], progress: Progress
) -> tuple[Marking, Source]:
    """The marking, and the source that keeps its columns. What the options leave unsaid is as a model's `known`
    prompts were marked, where the file has those columns."""
    main, *traits = given.listed(options.get("score_column")) or [""]
    raters, rule = given.listed(options.get("rater_columns")), options.get("resolve")
    if raters and main:
        main, traits = "", [main, *traits]
    named_traits = [*((name, (name,)) for name in traits), *map(_trait, given.listed(options.get("trait")))]
    given.check_once_each("A trait's column", [name for name, _ in named_traits])
    columns = dict(named_traits)
    codes = [*given.listed(options.get("codes"))]
    if remembered := [prompt.marking for prompt in known if prompt.marking]:
        header = set(map(name_key, next(source.table())))
        codes += [code for own in remembered for code in own.codes]
        if len(rules := {own.resolve for own in remembered if _has_pairs(own)}) == 1:
            before = raters, list(columns)
            pairs = {tuple(own.raters) for own in remembered if own.raters and header >= set(map(name_key, own.raters))}
            raters = raters or (pairs.pop() if len(pairs) == 1 and not main else ())
            columns = columns or _traits_in(header, remembered)
            rule = rule or (rules.pop() if raters or any(len(own) > 1 for own in columns.values()) else None)
            if before != (raters, list(columns)):
                found = ", ".join([*raters, *(column for own in columns.values() for column in own)])
                progress.notice(f"Reading the marks as the model's were read, from {found}.")
        elif not rules:
            columns = columns or _traits_in(header, remembered)
    marking = Marking(raters, rule or "mean", list(columns), list(dict.fromkeys(codes)), None, columns)
    pairs_named = [own for own in (raters, *columns.values()) if len(own) > 1 or (own and own is raters)]
    if bool(pairs_named) != (rule in get_args(Resolve)) or any(
        len(set(own)) != 2 or len(own) != 2 for own in pairs_named
    ):
        raise InputError("Give --rater-columns two names, as FIRST,SECOND, and a rule in --resolve.")
    named = {**source.columns.named, "score": main or None}
    return marking, replace(source, columns=replace(source.columns, named=named, keep=marking.columns))


def _trait(argument: str) -> tuple[str, tuple[str, ...]]:
    name, _, columns = map(str.strip, argument.partition("="))
    return name, tuple(map(str.strip, columns.split(","))) if columns else (name,)


def _has_pairs(marking: Marking) -> bool:
    return any(marking.rule(trait) for trait in (None, *marking.traits))


def _traits_in(header: set[str], markings: Sequence[Marking]) -> dict[str, tuple[str, ...]]:
    each = ((trait, tuple(own.columns_of(trait))) for own in markings for trait in own.traits)
    return {trait: columns for trait, columns in each if header >= set(map(name_key, columns))}
