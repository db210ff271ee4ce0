import re
from dataclasses import replace

import numpy as np
import pytest

from raysys import InputError
from raysys.essays.brat import AnnotatedEssay
from raysys.essays.corpus import Corpus
from raysys.graph import Element, Graph
from raysys.mining.settings import ReaderSettings
from raysys.support.progress import Progress
from raysys.training.make_miner import make_miner
from raysys.training.reader import network
from raysys.training.reader.labelled import label_for_training
from raysys.training.reader.topic_swap import swapped_copies, topic_words

TOPICS = {"Town": ("buses", "tickets"), "Space": ("venus", "probes"), "Food": ("crêpes", "sugar")}
TINY = {"preset": "fast", "word_vectors": None, "lstm_size": 4, "epochs": 2}


def essay_on(prompt, number, words=None):
    subject, detail = words or TOPICS[prompt]
    opener = "However" if prompt == "Town" else "So"
    position = f"{subject.capitalize()} matter, and people need {subject.upper()}."
    evidence = f"{opener} the {detail} cost {number} in {'x' * (number + 2)}{prompt}, and {subject}' friends know it"
    text = f"Hello.\n{position} {evidence}"
    elements = (Element(7, 7 + len(position), "position"), Element(8 + len(position), len(text), "evidence"))
    return AnnotatedEssay(f"{prompt}{number}", text, Graph(elements=elements), prompt)


ESSAYS = [essay_on(prompt, number) for prompt in TOPICS for number in range(8)]


def test_topic_words_are_neither_shared_nor_rare_nor_connectives():
    assert topic_words(ESSAYS) == {prompt: set(words) for prompt, words in TOPICS.items()}


def test_a_word_needs_six_times_the_share_that_it_has_elsewhere():
    def with_buses(count):
        return [
            replace(essay, text=f"{essay.text} buses") if int(essay.name[-1]) < count else essay for essay in ESSAYS
        ]

    assert "buses" in topic_words(with_buses(1))["Town"]
    assert "buses" not in topic_words(with_buses(2))["Town"]


def test_only_topic_words_change_and_the_elements_move_with_them():
    for essay, copy in zip(ESSAYS, swapped_copies(ESSAYS, seed=0), strict=True):
        subject, detail = re.search(r"need (\w+)\. \w+ the (\w+)", copy.text).groups()
        others = {word for prompt, words in TOPICS.items() if prompt != essay.prompt for word in words}
        assert subject.lower() != detail and {subject.lower(), detail} <= others
        expected = essay_on(essay.prompt, int(essay.name[-1]), (subject.lower(), detail))
        assert copy == expected


def test_an_offset_inside_a_swapped_word_stays_inside_its_substitute():
    essay = replace(ESSAYS[0], graph=Graph(elements=(Element(9, 11, "claim"),)))  # in "Buses"
    for seed in range(5):
        copy = swapped_copies([essay, *ESSAYS[1:]], seed)[0]
        (element,) = copy.graph.elements
        assert 7 < element.start < element.end <= copy.text.index(" matter")


def test_the_seed_decides_the_copies():
    assert swapped_copies(ESSAYS, seed=0) == swapped_copies(ESSAYS, seed=0) != swapped_copies(ESSAYS, seed=1)


def test_an_essay_with_no_prompt_stays_as_it_is():
    unknown = replace(ESSAYS[0], prompt=None)
    assert swapped_copies([*ESSAYS, unknown], seed=0)[-1] == unknown


@pytest.mark.parametrize("prompts", [[None], ["Town"], ["odd", "even"]], ids=["none", "one", "of no topic"])
def test_a_corpus_with_nothing_to_swap_is_refused(prompts):
    essays = [replace(essay, prompt=prompts[row % len(prompts)]) for row, essay in enumerate(ESSAYS)]
    with pytest.raises(InputError, match="two or more prompts"):
        swapped_copies(essays, seed=0)


def test_the_encoder_reads_the_swapped_text(tiny_settings):
    settings = ReaderSettings(encoder=tiny_settings, topic_swap=0.6)
    labelled = label_for_training(ESSAYS, settings, None, Progress())[0]
    assert labelled.swapped.spans.tolist() == labelled.spans.tolist()
    assert not np.allclose(labelled.swapped.essay.meanings, labelled.essay.meanings, atol=1e-2)


@pytest.mark.parametrize(("chance", "fewest", "most"), [(0, 0, 0), (0.6, 16, 34), (1, 42, 42)])
def test_training_reads_that_share_of_essays_swapped_and_no_dev_essay(chance, fewest, most, tmp_path, monkeypatch):
    originals = {" ".join(re.findall(r"\w+", essay.text)) for essay in ESSAYS}
    swapped = {True: [], False: []}  # by whether the network was learning
    losses = network._ReaderLearner._losses

    def watched(learner, essays):
        for labelled in essays:
            swapped[learner.training].append(
                " ".join(re.findall(r"\w+", " ".join(labelled.essay.words))) not in originals
            )
        return losses(learner, essays)

    monkeypatch.setattr(network._ReaderLearner, "_losses", watched)
    settings = ReaderSettings(**TINY, topic_swap=chance)
    bundle = make_miner(Corpus(ESSAYS, []), settings, tmp_path / "miner", False, Progress())
    assert bundle.miner.settings.topic_swap == chance
    assert len(swapped[True]) == 42 and fewest <= sum(swapped[True]) <= most
    assert swapped[False] == [False] * 6
