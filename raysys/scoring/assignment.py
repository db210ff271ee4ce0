"""Tell an essay that is off topic from the words of its assignment, for a model that knows no topic of its own."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from raysys.scoring.topic_words import stem_of, stem_weight, topic_counts
from raysys.text.hashing import plain_words

# Words with which any assignment may say how to write. They name no topic.
_INSTRUCTIONS = """
address advantage agree answer appropriate argue argument article author avoid based body carefully claim conclusion
convince counterclaim describe detail disagree discuss edit essay evaluate evidence example excerpt explain following
form include information introduction issue letter manage multiparagraph opinion overly paragraph passage persuade plan
position prompt provided read reader reason relevant relying response revise source space specific statement story
support text topic view write wrote
"""
_INSTRUCTION_STEMS = frozenset(map(stem_of, _INSTRUCTIONS.split()))
# Phrases by which an assignment asks for a story, or leaves the subject to the student in another way.
_ASKS_FOR_STORY = re.compile(r"\b(narrative|(a|true|short|own|fictional) story|a time (when|that|you))\b")
_LEAVES_SUBJECT_OPEN = re.compile(
    r"\b(favou?rite|memorable|your (own )?(choice|choosing)|(you would|would you|you d) (most )?like"
    r"|(describe|choose|select|pick|identify|name|think of|(tell|think|write) about) (a|an|one|some\w*|your))\b"
)
_QUOTATION = re.compile(r'"[^"\n]*"|“[^“”\n]*”')  # such phrases in one are not addressed to the student
_PAST_TENSE_WORDS = frozenset({"was", "were", "had", "did", "went", "said", "got"})

# These were chosen on essays that the published figures do not use.
_LEAST_WORDS = 10  # a bare title is too little to judge by
_LEAST_WEIGHT = 7.0  # of an assignment's topic stems together; about two rare ones
_FULL_WEIGHT = 25.0  # an assignment that names less than this asks for less in proportion
_LEAST_SHARE = 0.011  # of an essay's emphasis, which must lie on the stems of a full assignment
_STORY_PAST_TENSE_SHARE = 0.035  # of an essay's words, from which it is taken to tell a story
_BENEFIT_OF_DOUBT = 1.5  # emphasis that every essay is granted, so that one which says little is not flagged


@dataclass(frozen=True)
class Assignment:
    """What an assignment is about."""

    stems: frozenset[str]
    least_share: float  # of an essay's emphasis that must lie on them
    asks_for_story: bool

    def misses(self, words: Sequence[str]) -> bool:
        """Whether an essay of these words, in lower case, dwells on other things and hardly touches the assignment.

        Its emphasis on a stem grows with how rare the stem is and how often the essay uses it."""
        if self.asks_for_story and _tells_a_story(words):
            return False  # a story may show its theme and never name it
        on_assignment = _BENEFIT_OF_DOUBT
        total = 0.0
        for stem, count in topic_counts(words).items():
            emphasis = (stem_weight(stem) * count) ** 2
            total += emphasis
            if stem in self.stems:
                on_assignment += emphasis
        return on_assignment < self.least_share * total


@lru_cache(maxsize=64)
def assignment_of(text: str) -> Assignment | None:
    """Read an English assignment, with any source text.

    None if it says too little to judge an essay by, or lets students pick their own subject."""
    words = plain_words(text)
    stems = frozenset(topic_counts(words)) - _INSTRUCTION_STEMS
    weight = sum(map(stem_weight, sorted(stems)))
    if len(words) < _LEAST_WORDS or weight < _LEAST_WEIGHT:
        return None
    wording = " ".join(plain_words(_QUOTATION.sub(" ", text)))
    asks_for_story = bool(_ASKS_FOR_STORY.search(wording))
    if not asks_for_story and _LEAVES_SUBJECT_OPEN.search(wording):
        return None
    return Assignment(stems, _LEAST_SHARE * min(weight / _FULL_WEIGHT, 1), asks_for_story)


def misses_assignment(words: Sequence[str], prompt_text: str | None) -> bool:
    """Whether an essay of these words, in lower case, is off the topic of this assignment, if there is one."""
    assignment = assignment_of(prompt_text) if prompt_text else None
    return assignment is not None and assignment.misses(words)


def _tells_a_story(words: Sequence[str]) -> bool:
    """Whether the essay is mostly in the past tense."""
    return sum(word in _PAST_TENSE_WORDS for word in words) >= _STORY_PAST_TENSE_SHARE * len(words)
