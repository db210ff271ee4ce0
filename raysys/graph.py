"""The argument graph of one essay."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

ComponentType = Literal["major_claim", "claim", "premise"]
Stance = Literal["support", "attack"]
COMPONENT_TYPES: tuple[ComponentType, ...] = get_args(ComponentType)
Role = Literal["lead", "position", "claim", "counterclaim", "rebuttal", "evidence", "conclusion"]
Effectiveness = Literal["ineffective", "adequate", "effective"]
ROLES: tuple[Role, ...] = get_args(Role)
EFFECTIVENESS: tuple[Effectiveness, ...] = get_args(Effectiveness)


@dataclass(frozen=True)
class Span:
    start: int
    end: int


@dataclass(frozen=True)
class Element:
    """`text[start:end]` has this role. `probability` is the chance that a rater would mark it so too."""

    start: int
    end: int
    role: Role
    probability: float = 1.0
    effectiveness: Effectiveness | None = None


@dataclass(frozen=True)
class Component:
    """`text[start:end]` of the essay exactly as it was given. Paragraphs count from 0."""

    start: int
    end: int
    type: ComponentType
    paragraph: int
    probability: float = 1.0


@dataclass(frozen=True)
class Relation:
    """Component `source` supports or attacks component `target`. Both index `Graph.components`."""

    source: int
    target: int
    stance: Stance = "support"
    probability: float = 1.0


@dataclass(frozen=True)
class Graph:
    """Always a forest: a component has at most one target, and there is no cycle."""

    components: tuple[Component, ...] = ()
    relations: tuple[Relation, ...] = ()
    text: str | None = field(default=None, compare=False, repr=False)  # the essay; not in the JSON form
    elements: tuple[Element, ...] = ()  # none from a miner that has no roles
    padding: tuple[Span, ...] = ()  # what says nothing, if scoring raised the flag of that name
    left_out: tuple[Span, ...] = ()  # what is not the essay, and was not read

    def __post_init__(self) -> None:
        targets = {relation.source: relation.target for relation in self.relations}
        ends = [*targets, *targets.values()]
        if ends and (min(ends) < 0 or max(ends) >= len(self.components)):
            raise ValueError("a relation names a component that does not exist")
        if len(targets) < len(self.relations) or find_cycle(targets):
            raise ValueError("the relations do not form a forest")

    def counts(self) -> tuple[int, int, int]:
        """The numbers of its claims, major ones included, of its premises, and of its links."""
        premises = sum(component.type == "premise" for component in self.components)
        return len(self.components) - premises, premises, len(self.relations)

    def to_dict(self) -> dict[str, list[dict[str, Any]]]:
        """The graph's JSON form."""
        return {
            "components": [dict(vars(component)) for component in self.components],
            "relations": [dict(vars(relation)) for relation in self.relations],
            "elements": [dict(vars(element)) for element in self.elements],
            "padding": [dict(vars(span)) for span in self.padding],
            "left_out": [dict(vars(span)) for span in self.left_out],
        }

    def _repr_html_(self) -> str | None:
        """The marked text beside its tree, in a notebook."""
        from raysys.reports.argument import standalone_picture

        return None if self.text is None else standalone_picture(self.text, self)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Graph":
        return cls(
            tuple(Component(**component) for component in data["components"]),
            tuple(Relation(**relation) for relation in data["relations"]),
            elements=tuple(Element(**element) for element in data.get("elements") or ()),
            padding=tuple(Span(**span) for span in data.get("padding") or ()),
            left_out=tuple(Span(**span) for span in data.get("left_out") or ()),
        )


def find_cycle(targets: Mapping[int, int]) -> list[int]:
    """The nodes of one cycle, or none, given each node's only target."""
    first_reached_from: dict[int, int] = {}
    for start in targets:
        node = start
        path = []
        while node in targets and node not in first_reached_from:
            first_reached_from[node] = start
            path.append(node)
            node = targets[node]
        if path and first_reached_from.get(node) == start:
            return path[path.index(node) :]
    return []


def nearest_major_claim(components: tuple[Component, ...], claim: int) -> int | None:
    """The index of the major claim that lies closest to this claim. An essay may state its position twice."""
    majors = [index for index, component in enumerate(components) if component.type == "major_claim"]
    return min(majors, key=lambda major: abs(major - claim), default=None)
