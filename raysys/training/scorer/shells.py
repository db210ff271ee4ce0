"""Whole essays of formula, with a topic dropped into their slots, as a student might learn one by heart.

The shells are model-written. So are the reasoned essays that are set against them, in the same voices. Without
those, the scorer would learn to tell a model's style from a student's, and accuse any polished essay.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

import yaml

from raysys.encoder.clauses import Clauses
from raysys.mining.reader.elements import POSITION
from raysys.scoring.analysis import Analysis
from raysys.text.words import IS_TOPIC, LETTERS
from raysys.training.scorer.filler import sentence_on_no_topic

_VOICES = ("child", "learner", "school", "coach", "orator")
# A shell that was written whole flows as an essay does. One that is assembled does not, but is new every time.
_WHOLE_SHELL_CHANCE = 0.3
_BODY_PARAGRAPHS = (1, 2, 2, 3, 3, 4)  # one of these is drawn
_MOST_SENTENCES_A_MOVE = (1, 2, 3)  # likewise, for the whole shell
_BODY_MOVES = ("support", "example", "support")
_OBJECTION_CHANCE = 0.5
# A shell is of one voice, but for these shares of its sentences. Students' own keep the bank from being learnt by rote.
_OTHER_VOICE_SHARES = (0, 0.3)
_BORROWED_SHARES = (0, 0.15, 0.4)
# Were shells always on the training prompts, and reasoned essays on others, the topic alone would tell them apart.
_OTHER_SUBJECT_CHANCE = 0.6
_COMMONEST_TOPICS = 3
_STANCE_WORDS = 12
_STANCE_OPENERS = {"i", "think", "believe", "feel", "that", "in", "my", "opinion", "personally", "so", "but", "yes"}


def shell(essay: Analysis, others: Sequence[Clauses], pick: Random) -> str:
    """Write a shell in place of an English essay. Some of its sentences may be borrowed from `others`."""
    voice = pick.choice(_VOICES)
    slots = _slots(essay, pick)
    if pick.random() < _WHOLE_SHELL_CHANCE:
        return pick.choice(_read_voice(voice)["shells"]).format_map(slots)
    return _assembled_shell(voice, slots, others, pick)


def _assembled_shell(voice: str, slots: dict[str, str], others: Sequence[Clauses], pick: Random) -> str:
    """Put a shell together from single sentences."""
    other_voice_share = pick.choice(_OTHER_VOICE_SHARES)
    borrowed_share = pick.choice(_BORROWED_SHARES)

    def sentence(move: str) -> str:
        if pick.random() < borrowed_share:
            return sentence_on_no_topic(others, pick)
        speaker = pick.choice(_VOICES) if pick.random() < other_voice_share else voice
        return pick.choice(_read_voice(speaker)["formula"][move]).format_map(slots)

    # No sentence comes twice in a paragraph, or the repeat would give the shell away.
    paragraphs = [dict.fromkeys(map(sentence, moves)) for moves in _outline(pick)]
    return "\n\n".join(" ".join(sentences) for sentences in paragraphs)


def reasoned_essay(pick: Random) -> str:
    """Draw an essay that has a shell's voice and signposts, and says something."""
    return pick.choice(_read_voice(pick.choice(_VOICES))["reasoned"])


def _outline(pick: Random) -> list[list[str]]:
    """The move that each sentence makes, paragraph by paragraph."""
    most = pick.choice(_MOST_SENTENCES_A_MOVE)

    def some(move: str) -> list[str]:
        return [move] * pick.randint(1, most)

    paragraphs = [[*some("opening"), "thesis"]]
    for _ in range(pick.choice(_BODY_PARAGRAPHS)):
        paragraphs.append(["reason", *(sentence for move in _BODY_MOVES for sentence in some(move))])
    if pick.random() < _OBJECTION_CHANCE:
        paragraphs.append(["objection", *some("objection")])
    return [*paragraphs, ["closing", *some("closing")]]


def _slots(essay: Analysis, pick: Random) -> dict[str, str]:
    """What goes into the slots, each with and without a capital."""
    if pick.random() < _OTHER_SUBJECT_CHANCE:
        topic, stance = pick.choice(_read_subjects())
    else:
        topic = _topic(essay.clauses, pick)
        stance = _stance(essay) or f"{topic} is a good idea"
    slots = {"topic": topic, "stance": stance}
    return slots | {name.capitalize(): text[:1].upper() + text[1:] for name, text in slots.items()}


def _topic(essay: Clauses, pick: Random) -> str:
    """One of the essay's commonest topic words, with the one that most often follows it, if any does twice."""
    words = [word.lower() for word in essay.words.tolist()]
    places = essay.facts[:, IS_TOPIC].nonzero()[0].tolist()
    if not places:
        return "this"
    topic_counts = Counter(words[place] for place in places)
    first, _ = pick.choice(topic_counts.most_common(_COMMONEST_TOPICS))
    followers = Counter(words[place] for place in places if place and words[place - 1] == first)
    if not followers:
        return first
    [(second, times)] = followers.most_common(1)
    return f"{first} {second}" if times > 1 else first


def _stance(essay: Analysis) -> str:
    """The first words of the essay's position, without an opener such as "I think that". Empty if it has none."""
    clauses = essay.clauses
    in_position = essay.reading.has_role(POSITION)[clauses.clause_of_word] & (clauses.facts[:, LETTERS] > 0)
    words = [word.lower() for word in clauses.words[in_position].tolist()]
    first = next((place for place, word in enumerate(words) if word not in _STANCE_OPENERS), len(words))
    return " ".join(words[first : first + _STANCE_WORDS])


@cache
def _read_voice(voice: str) -> dict[str, Any]:
    """One voice's sentences of `formula`, by move, its whole `shells`, and its `reasoned` essays."""
    return yaml.safe_load((files("raysys.training.scorer") / "voices" / f"{voice}.yaml").read_bytes())


@cache
def _read_subjects() -> list[tuple[str, str]]:
    """Topics of many kinds, each with a stance on it."""
    return list(yaml.safe_load((files("raysys.training.scorer") / "subjects.yaml").read_bytes()).items())
