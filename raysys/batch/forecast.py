"""What a batch would meet, and how long it would take, found without scoring any of it."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from raysys.essays.record import Essay
from raysys.model.pipeline import Model
from raysys.text.tags import markup_tags
from raysys.text.visible import word_count

# A made-up essay, by which this machine's speed is measured.
_SAMPLE = """Many towns have to choose between a new road and a better library. I believe that the library is the \
wiser choice, because it serves everyone who lives there.

First, a library helps children to learn. My neighbour's son could hardly read at seven, but he went every \
Saturday and now he finishes a novel each week. Teachers cannot give that much time to one pupil. A quiet room \
with good books does part of their work for them.

Second, it saves families money. For example, a printer, a computer and a shelf of textbooks would cost more than \
many parents earn in a month. However, some people say that a road brings shops and jobs. That may be true, but \
roads soon fill with traffic and the gain is lost.

In conclusion, the council should spend its money on the library, since knowledge lasts longer than tarmac."""


RAY_START_SECONDS, _RAY_SLOWDOWN = 20, 1.15
CHARACTERS_A_WORD = 5.5


@dataclass
class Contents:
    rows: int = 0
    words: int = 0
    html: int = 0
    prompts: Counter[str | None] = field(default_factory=Counter)
    problems: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))  # rows, by reason
    flags: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))  # those raised in reading
    repeated_ids: list[int] = field(default_factory=list)
    blank_ids: list[int] = field(default_factory=list)


def look_over(essays: Iterable[Essay]) -> Contents:
    contents, ids = Contents(), set()
    for essay in essays:
        contents.rows += 1
        if not essay.id.strip():
            contents.blank_ids.append(essay.row)
        elif essay.id in ids:
            contents.repeated_ids.append(essay.row)
        ids.add(essay.id)
        for flag in essay.flags:
            contents.flags[flag].append(essay.row)
        if essay.problem:
            contents.problems[essay.problem].append(essay.row)
        else:
            contents.prompts[essay.prompt] += 1
            contents.words += word_count(essay.text)
            contents.html += bool(markup_tags(essay.text))
    return contents


def seconds_on_ray(seconds_alone: float, workers: int) -> float:
    return RAY_START_SECONDS + _RAY_SLOWDOWN * seconds_alone / workers


def seconds_a_word(model: Model) -> float:
    """On one core of this machine. An essay's time grows in step with its length."""
    times = []
    for _ in range(5):
        started = time.perf_counter()
        model.score([_SAMPLE], model.prompts[0]) if model.prompts else model.mine(_SAMPLE)
        times.append(time.perf_counter() - started)
    return sorted(times)[2] / word_count(_SAMPLE)
