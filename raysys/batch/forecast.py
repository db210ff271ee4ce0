"""What a batch would meet, and how long it would take, found without scoring any of it."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from raysys.batch.tasks import MineTask, ScoreTask, Task
from raysys.essays.record import Essay
from raysys.model.pipeline import BATCH_SIZE, Model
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

CHARACTERS_A_WORD = 5.5
_RAY_START_SECONDS = 20
_RAY_SLOWDOWN = 1.15
_TIMINGS = 3
_SECONDS_A_TIMING = 0.05


@dataclass
class Contents:
    """What an input holds. The lists are of row numbers."""

    rows: int = 0
    words: int = 0
    html: int = 0
    prompts: Counter[str | None] = field(default_factory=Counter)
    problems: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))  # by reason
    flags: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))  # those raised in reading
    repeated_ids: list[int] = field(default_factory=list)
    blank_ids: list[int] = field(default_factory=list)


def look_over(essays: Iterable[Essay]) -> Contents:
    """Count the essays and their words, and note the rows that a user should know of."""
    contents = Contents()
    ids_seen = set()
    for essay in essays:
        contents.rows += 1
        if not essay.id.strip():
            contents.blank_ids.append(essay.row)
        elif essay.id in ids_seen:
            contents.repeated_ids.append(essay.row)
        ids_seen.add(essay.id)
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
    """How long work that takes one process `seconds_alone` would take on Ray, with its start."""
    return _RAY_START_SECONDS + _RAY_SLOWDOWN * seconds_alone / workers


def ray_pays(seconds_alone: float, workers: int) -> bool:
    """Whether Ray would finish sooner than one process, despite the time that it takes to start."""
    return seconds_on_ray(seconds_alone, workers) < seconds_alone


def seconds_a_word(model: Model) -> float:
    """Time the model on one core of this machine. An essay's time grows in step with its length."""
    task: Task = ScoreTask() if model.prompts else MineTask()
    essay = Essay(1, "", _SAMPLE, prompt=model.prompts[0] if model.prompts else None)

    def seconds_an_essay(copies: int) -> float:
        started = time.perf_counter()
        task.run(model, [essay] * copies)
        return (time.perf_counter() - started) / copies

    seconds_an_essay(1)  # the first call opens the networks
    # A fast model is faster still on many essays at once, and a slow one would keep the user waiting.
    copies = min(max(round(_SECONDS_A_TIMING / seconds_an_essay(1)), 1), BATCH_SIZE)
    return min(seconds_an_essay(copies) for _ in range(_TIMINGS)) / word_count(_SAMPLE)
