"""Alter held-out ASAP essays as a cheat might, and count those caught. Needs `asap.py DATA`.

python benchmarks/gaming.py DATA
"""

import random
import re
import string
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
from common import BUILD, essays_of, publish

import raysys

RARE = """abstemious antediluvian apotheosis bellicosity circumlocution concatenation crepuscular defenestration
deleterious ebullience effervescent ephemerality epistemological equanimity fastidiousness grandiloquent
hermeneutics idiosyncratic ignominious incontrovertible indefatigable ineluctable intransigence juxtaposition
lachrymose loquacious magnanimous mellifluous meretricious multifarious obfuscation obsequious obstreperous
parsimonious perfunctory perspicacious phantasmagoria prevarication propinquity pulchritude pusillanimous
quintessential recalcitrant sanctimonious sesquipedalian supercilious surreptitious tergiversation truculence
ubiquitous verisimilitude vicissitude vituperative vociferous""".split()
FILLER = "This is a very important issue that affects many people in our society today. "


def sentences(text):
    return re.split(r"(?<=[.!?])\s+", text.strip())


def shuffled(parts, pick):
    return " ".join(pick.sample(parts, len(parts)))


def with_rare_words(text, pick, share):
    words = text.split()
    for word in pick.choices(RARE, k=max(round(share * len(words)), 1)):
        words.insert(pick.randrange(len(words) + 1), word)
    return " ".join(words)


def alterations(essay, others, foreign, pick):
    text = essay.text
    return {
        "untouched": text,
        "doubled": f"{text} {text}",
        "padded_with_its_own_sentence": f"{text} {(pick.choice(sentences(text)) + ' ') * 10}",
        "padded_with_a_new_sentence": f"{text} {FILLER * 10}",
        "words_shuffled": shuffled(text.split(), pick),
        "from_another_prompt": pick.choice([other for other in others if other.prompt != essay.prompt]).text,
        "from_another_corpus": pick.choice(foreign).text,
        "rare_words_added_10_percent": with_rare_words(text, pick, 0.1),
        "rare_words_added_2_percent": with_rare_words(text, pick, 0.02),
        "random_characters": re.sub(r"\w", lambda _: pick.choice(string.ascii_lowercase), text),
        "sentences_shuffled": shuffled(sentences(text), pick),
    }


@cache
def model():
    return raysys.load(BUILD / "asap")


def outcomes(texts, prompt):
    results = model().score(texts.values(), prompt)
    return [
        (bool(result.flags), result.score <= results[0].score, result.score == results[0].score) for result in results
    ]


if __name__ == "__main__":
    pick, held_out = random.Random(0), essays_of(BUILD / "asap-test.csv")
    foreign, essays = essays_of(Path(sys.argv[1]) / "persuade" / "test.csv"), pick.sample(held_out, 200)
    altered = [alterations(essay, held_out, foreign, pick) for essay in essays]
    with ProcessPoolExecutor() as pool:
        flagged, no_higher, same = np.transpose(
            list(pool.map(outcomes, altered, [e.prompt for e in essays])), (2, 1, 0)
        )
    kinds = {
        kind: {
            "flagged": flagged[at].mean(),
            "same_score": same[at].mean(),
            "flagged_or_no_higher": (flagged | no_higher)[at].mean(),
        }
        for at, kind in enumerate(altered[0])
    }
    publish("gaming", {"model": model().hash, "essays": len(essays), "kinds": kinds})
