"""Read an essay in brat, labelled in the scheme of the Argument Annotated Essays (Stab and Gurevych, 2017)."""

import re
from dataclasses import dataclass
from pathlib import Path

from raysys.graph import Component, ComponentType, Graph, Relation, Stance, find_cycle, nearest_major_claim
from raysys.support.errors import InputError
from raysys.text.layout import lay_out

TYPES: dict[str, ComponentType] = {"majorclaim": "major_claim", "claim": "claim", "premise": "premise"}
STANCES: dict[str, Stance] = {
    "supports": "support",
    "support": "support",
    "for": "support",
    "attacks": "attack",
    "attack": "attack",
    "against": "attack",
}
_COMPONENT = re.compile(r"(?P<id>T\d+)\t(?P<type>\w+) (?P<offsets>\d+ (?:\d+;\d+ )*\d+)\t(?P<text>.*)")
_RELATION = re.compile(r"R\d+\t(\w+) Arg1:(T\d+) Arg2:(T\d+)\s*")
_CLAIM_STANCE = re.compile(r"A\d+\tStance (T\d+) (\w+)\s*")


@dataclass(frozen=True)
class AnnotatedEssay:
    name: str
    text: str
    graph: Graph


def read_annotated(path: Path) -> AnnotatedEssay:
    stored = read_utf8(path.with_suffix(".txt"))
    lines = list(enumerate(read_utf8(path).split("\n"), 1))
    found = {number: match for number, line in lines if (match := _COMPONENT.fullmatch(line.rstrip("\r")))}

    def mismatches(text: str) -> list[int]:
        return [number for number, match in found.items() if not _quotes(match, text)]

    # Line ends may have been converted after the offsets were counted.
    text = min((stored, stored.replace("\r\n", "\n")), key=lambda text: len(mismatches(text)))
    if wrong := mismatches(text):
        raise fault(path, wrong[0], "the offsets do not match the text")
    if not any(character.isalpha() for character in text):
        raise InputError(f"{path.with_suffix('.txt')} holds no text. Remove it from the corpus.")

    layout = lay_out(text)
    components: list[Component] = []
    index: dict[str, int] = {}
    for number, match in sorted(found.items(), key=lambda item: _offsets(item[1])[0]):
        # A component in fragments is read from its first word to its last.
        start, end, kind = min(_offsets(match)), max(_offsets(match)), TYPES.get(match["type"].lower())
        if kind is None:
            raise fault(path, number, f"{match['type']} is not MajorClaim, Claim or Premise")
        if components and start < components[-1].end:
            raise fault(path, number, "this component overlaps another")
        index[match["id"]] = len(components)
        components.append(Component(start, end, kind, int(layout.paragraph_of_word[layout.words_in(start, end)[0]])))
    links = [(number, line) for number, line in lines if line.strip() and number not in found and line[0] != "#"]
    return AnnotatedEssay(path.stem, text, _link(path, tuple(components), index, links))


def _offsets(component: re.Match[str]) -> list[int]:
    """The start and the end of each fragment, in turn."""
    return list(map(int, re.findall(r"\d+", component["offsets"])))


def _quotes(component: re.Match[str], text: str) -> bool:
    offsets = _offsets(component)
    fragments = " ".join(text[start:end] for start, end in zip(offsets[::2], offsets[1::2], strict=True))
    return bool(fragments.split()) and fragments.split() == component["text"].split()


def _link(path: Path, components: tuple[Component, ...], index: dict[str, int], lines: list[tuple[int, str]]) -> Graph:
    relations: dict[int, Relation] = {}
    for number, line in lines:
        try:
            if match := _RELATION.fullmatch(line):
                source, target, stance = index[match[2]], index[match[3]], STANCES[match[1].lower()]
            elif match := _CLAIM_STANCE.fullmatch(line):
                source, stance = index[match[1]], STANCES[match[2].lower()]
                if (major := nearest_major_claim(components, source)) is None:
                    continue
                target = major
            else:
                raise fault(path, number, "this is not a component, a relation or a stance")
        except KeyError as error:
            raise fault(path, number, f"{error} is not known") from error
        if source in relations:
            raise fault(path, number, "this component already has a target")
        relations[source] = Relation(source, target, stance)
        if find_cycle({relation.source: relation.target for relation in relations.values()}):
            raise fault(path, number, "this link closes a cycle")
    return Graph(components, tuple(relations[source] for source in sorted(relations)))


def read_utf8(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise InputError(f"Cannot read {path}. It must exist, and be saved as UTF-8.") from error


def fault(path: Path, line: int, problem: str) -> InputError:
    return InputError(f"{path}, line {line}: {problem}. Correct that line.")
