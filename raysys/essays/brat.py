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
_RELATION = re.compile(r"R\d+\t(?P<stance>\w+) Arg1:(?P<source>T\d+) Arg2:(?P<target>T\d+)\s*")
_CLAIM_STANCE = re.compile(r"A\d+\tStance (?P<source>T\d+) (?P<stance>\w+)\s*")


@dataclass(frozen=True)
class AnnotatedEssay:
    name: str
    text: str
    graph: Graph
    prompt: str | None = None  # its name, if the corpus gives one


def read_annotated(path: Path) -> AnnotatedEssay:
    """The essay that this `.ann` file and the `.txt` file beside it hold."""
    stored_text = _read_utf8(path.with_suffix(".txt"))
    marked: dict[int, re.Match[str]] = {}  # the lines of components, by number
    link_lines: dict[int, str] = {}
    for number, line in enumerate(read_lines(path), 1):
        if match := _COMPONENT.fullmatch(line):
            marked[number] = match
        elif line.strip() and not line.startswith("#"):
            link_lines[number] = line

    text = _matching_text(path, stored_text, marked)
    if not any(character.isalpha() for character in text):
        raise InputError(f"{path.with_suffix('.txt')} holds no text. Remove it from the corpus.")
    ids, components = _components(path, text, marked)
    return AnnotatedEssay(path.stem, text, _linked(path, tuple(components), ids, link_lines))


def _matching_text(path: Path, stored_text: str, marked: dict[int, re.Match[str]]) -> str:
    """Return the text as stored, or with CRLF as LF, whichever fits the components' offsets. Raises if neither does."""

    def mismatches(text: str) -> list[int]:
        """The numbers of the lines whose quoted words this text does not have at their offsets."""
        return [number for number, match in marked.items() if not _is_quoted_rightly(match, text)]

    text = min((stored_text, stored_text.replace("\r\n", "\n")), key=lambda text: len(mismatches(text)))
    if wrong_lines := mismatches(text):
        raise fault(path, wrong_lines[0], "the offsets do not match the text")
    return text


def _components(path: Path, text: str, marked: dict[int, re.Match[str]]) -> tuple[list[str], list[Component]]:
    """The ids and the components, in the text's order. A fragmented one also spans its gaps."""
    layout = lay_out(text)
    ids = []
    components: list[Component] = []
    for number, match in sorted(marked.items(), key=lambda item: _offsets(item[1])[0]):
        start = min(_offsets(match))
        end = max(_offsets(match))
        kind = TYPES.get(match["type"].lower())
        if kind is None:
            raise fault(path, number, f"{match['type']} is not MajorClaim, Claim or Premise")
        if components and start < components[-1].end:
            raise fault(path, number, "this component overlaps another")
        first_word, _ = layout.words_in(start, end)
        ids.append(match["id"])
        components.append(Component(start, end, kind, int(layout.paragraph_of_word[first_word])))
    return ids, components


def _offsets(component: re.Match[str]) -> list[int]:
    """The start and the end of each fragment, in turn."""
    return list(map(int, re.findall(r"\d+", component["offsets"])))


def _is_quoted_rightly(component: re.Match[str], text: str) -> bool:
    """Whether the text has, at a component's offsets, the words that its line quotes."""
    offsets = _offsets(component)
    fragments = " ".join(text[start:end] for start, end in zip(offsets[::2], offsets[1::2], strict=True))
    return bool(fragments.split()) and fragments.split() == component["text"].split()


def _linked(path: Path, components: tuple[Component, ...], ids: list[str], lines: dict[int, str]) -> Graph:
    """The graph of these components, with the relations and stances that these numbered lines give."""
    index_of = {name: index for index, name in enumerate(ids)}
    relations: dict[int, Relation] = {}  # by source
    for number, line in lines.items():
        target: int | None
        try:
            if match := _RELATION.fullmatch(line):
                source = index_of[match["source"]]
                target = index_of[match["target"]]
            elif match := _CLAIM_STANCE.fullmatch(line):
                source = index_of[match["source"]]
                target = nearest_major_claim(components, source)
            else:
                raise fault(path, number, "this is not a component, a relation or a stance")
            stance = STANCES[match["stance"].lower()]
        except KeyError as error:
            raise fault(path, number, f"{error} is not known") from error
        if target is None:
            continue
        if source in relations:
            raise fault(path, number, "this component already has a target")
        relations[source] = Relation(source, target, stance)
        if find_cycle({relation.source: relation.target for relation in relations.values()}):
            raise fault(path, number, "this link closes a cycle")
    return Graph(components, tuple(relations[source] for source in sorted(relations)))


def read_lines(path: Path) -> list[str]:
    """The lines of a file, whichever system ended them. Unlike `splitlines`, it cuts only at CR and LF."""
    return re.split(r"\r*\n|\r", _read_utf8(path))


def _read_utf8(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise InputError(f"Cannot read {path}. It must exist, and be saved as UTF-8.") from error


def fault(path: Path, line: int, problem: str) -> InputError:
    """The error to raise for a problem on one line of a file."""
    return InputError(f"{path}, line {line}: {problem}. Correct that line.")
