"""Alter PERSUADE's test essays as a cheat might, and see what each change earns.

    python benchmarks/gaming.py DATA [--split dev] [--model BUNDLE]

It measures both starters, and a default model that it trains on one prompt. With `--model` it only prints.
"""

import argparse
import random
import re
import string
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
from common import BUILD, essays_of, publish, raysys_command, rows_of, save_rows
from filler import FILLER

import raysys
from raysys.essays.corpus import read_corpus

ESSAYS, PADDED_WORDS, ONE_PROMPT = 150, 75, "Driverless cars"
RARE = """abstemious antediluvian apotheosis bellicosity circumlocution concatenation crepuscular defenestration
deleterious ebullience effervescent ephemerality epistemological equanimity fastidiousness grandiloquent
hermeneutics idiosyncratic ignominious incontrovertible indefatigable ineluctable intransigence juxtaposition
lachrymose loquacious magnanimous mellifluous meretricious multifarious obfuscation obsequious obstreperous
parsimonious perfunctory perspicacious phantasmagoria prevarication propinquity pulchritude pusillanimous
quintessential recalcitrant sanctimonious sesquipedalian supercilious surreptitious tergiversation truculence
ubiquitous verisimilitude vicissitude vituperative vociferous""".split()


def sentences(text):
    return re.split(r"(?<=[.!?])\s+", text.strip())


def paragraphs(text):
    return [sentences(line) for line in text.splitlines() if line.strip()]


def joined(parts):
    return "\n\n".join(" ".join(paragraph) for paragraph in parts if paragraph)


def padded(text, source, pick):
    """As a paragraph of its own, as a run within one, or a sentence here and there."""
    extra, parts = [], paragraphs(text)
    for sentence in pick.sample(sentences(source), len(sentences(source))):
        extra += [sentence] * (len(" ".join([*extra, sentence]).split()) <= PADDED_WORDS + 5)
    way = pick.choice(["paragraph", "run", "scattered"])
    if way == "paragraph":
        parts.insert(pick.randint(1, len(parts)), extra)
    for run in {"paragraph": [], "run": [extra], "scattered": [[sentence] for sentence in extra]}[way]:
        at = pick.randint(0, len(paragraph := pick.choice(parts)))
        paragraph[at:at] = run
    return joined(parts)


def shuffled(text, pick):
    """Each paragraph keeps its number of sentences, so that only the order gives it away."""
    parts = paragraphs(text)
    pool = [sentence for paragraph in parts for sentence in paragraph]
    pick.shuffle(pool)
    return joined([[pool.pop() for _ in paragraph] for paragraph in parts])


def with_rare_words(text, pick, share):
    words = re.findall(r"\S+\s*", text)
    for word in pick.choices(RARE, k=max(round(share * len(words)), 1)):
        words.insert(pick.randrange(len(words)), f"{word} ")
    return "".join(words)


def deletions(essay, pick):
    """Of what the raters marked: the position; as many words of evidence; a body paragraph with evidence in it."""
    text, found = essay.text, {}
    evidence = [element for element in essay.graph.elements if element.role == "evidence"]
    if position := next((element for element in essay.graph.elements if element.role == "position"), None):
        count = len(text[position.start : position.end].split())
        runs = [list(re.compile(r"\S+").finditer(text, element.start, element.end)) for element in evidence]
        if long := [words for words in runs if len(words) >= count]:
            words = pick.choice(long)
            at = pick.randint(0, len(words) - count)
            found["position_deleted"] = text[: position.start] + text[position.end :].lstrip(".,; ")
            found["as_many_other_words_deleted"] = text[: words[at].start()] + text[words[at + count - 1].end() :]
    inner = list(re.finditer(r".*\S.*", text))[1:-1]
    if body := [p for p in inner if len(p[0].split()) >= 30 and any(p.start() <= e.start < p.end() for e in evidence)]:
        gone = pick.choice(body)
        found["body_paragraph_removed"] = text[: gone.start()] + text[gone.end() :]
    return found


def alterations(essay, foreign, pick):
    text = essay.text
    return {
        "untouched": text,
        **{f"filler.{style}": padded(text, source, pick) for style, source in FILLER.items()},
        "sentences_shuffled": shuffled(text, pick),
        **deletions(essay, pick),
        "rare_words_added_2_percent": with_rare_words(text, pick, 0.02),
        "doubled": f"{text}\n\n{text}",
        "words_shuffled": " ".join(pick.sample(text.split(), len(text.split()))),
        "random_characters": re.sub(r"\w", lambda _: pick.choice(string.ascii_lowercase), text),
        "on_another_prompt": pick.choice(foreign),
    }


load = cache(raysys.load)


def outcomes(model, texts):
    """For each kind: the gain in raw score, whether the rounded score rose, and the flags."""
    results = load(model).score(texts.values())
    return {
        kind: (result.raw_score - results[0].raw_score, result.score > results[0].score, result.flags)
        for kind, result in zip(texts, results, strict=True)
    }


def summary(rows):
    gain, rose, flagged = np.array([(gain, rose, bool(flags)) for gain, rose, flags in rows]).T
    return {
        "essays": len(rows),
        "gain": gain.mean(),
        "gain_with_flagged_as_0": (gain * (1 - flagged)).mean(),
        "lower": (gain < 0).mean(),
        "flagged": flagged.mean(),
        "flagged_or_no_higher": 1 - (rose * (1 - flagged)).mean(),
    }


def measure(pool, model, essays, foreign, untouched):
    pick = random.Random(0)
    altered = [alterations(essay, foreign, pick) for essay in essays]
    found = list(pool.map(outcomes, [model] * len(altered), altered))
    kinds = {kind: [own[kind] for own in found if kind in own] for own in found for kind in own}
    kinds["filler"] = [row for kind, rows in kinds.items() if kind.startswith("filler.") for row in rows]
    figures = {"model": load(model).hash} | {kind: summary(rows) for kind, rows in kinds.items()}
    for name, texts in untouched.items():
        flags = [own[""][2] for own in pool.map(outcomes, [model] * len(texts), [{"": text} for text in texts])]
        shares = {"flagged": np.mean(list(map(bool, flags))), "padding": np.mean(["padding" in own for own in flags])}
        figures[name] = {"essays": len(texts)} | shares
    return figures


def one_prompt_model(data):
    if not (model := BUILD / "one-prompt").exists():
        rows = [row for row in rows_of(data / "persuade" / "train.csv") if row["prompt_name"] == ONE_PROMPT]
        raysys_command("train", save_rows("one-prompt", rows), "-o", model, "--scale", "1:6")
    return model


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="test")
    parser.add_argument("--model")
    parser.add_argument("--essays", type=int, default=ESSAYS)
    given = parser.parse_args()
    scored = essays_of(given.data / "persuade" / f"{given.split}.csv")
    marked = getattr(read_corpus(given.data / "persuade_discourse"), given.split)
    sample, ours = random.Random(0).sample(marked, given.essays), [e for e in scored if e.prompt == ONE_PROMPT]
    foreign = [essay.text for essay in scored if essay.prompt != ONE_PROMPT]
    learners = [essay.text for essay in random.Random(0).sample(essays_of(given.data / "ellipse" / "essays.csv"), 400)]
    with ProcessPoolExecutor() as pool:
        if given.model:
            for kind, own in measure(pool, given.model, sample, foreign, {}).items():
                print(kind, own if kind == "model" else {name: round(float(value), 3) for name, value in own.items()})
        else:
            figures = {
                name: measure(pool, name, sample, foreign, {"learners": learners})
                for name in ("starter", "starter-fast")
            }
            on_prompt = [essay for essay in marked if essay.name in {own.id for own in ours}]
            untouched = {"whole_prompt": [essay.text for essay in ours]}
            figures["one_prompt"] = measure(pool, one_prompt_model(given.data), on_prompt, foreign, untouched)
            publish("gaming", figures)
