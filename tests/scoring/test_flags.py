import random

import numpy as np
import pytest

from raysys.scoring.flags import FlagInputs, Measures, Norms
from raysys.scoring.scale import Scale
from raysys.text.doc import make_doc
from raysys.training.scorer.flags import fit_flags
from raysys.training.scorer.uncertainty import fit_uncertainty
from tests.samples import EXAMPLES, read_table

ESSAYS = [row["essay"] for row in read_table(EXAMPLES)]
ESSAY = ESSAYS[7]
SPANISH = "Los estudiantes necesitan dormir más porque las clases empiezan muy temprano cada mañana del año número {}. "


def test_ordinary_essays_raise_no_flag(starter):
    assert [result.flags for result in starter.score(ESSAYS[1:10])] == [()] * 9


@pytest.mark.parametrize(
    ("flag", "text"),
    [
        ("too_short", ESSAY[:200]),
        ("unusually_long", "\n".join(ESSAYS[8:])),
        ("repeated_text", ESSAY + " Homework is bad for all of us." * 20),
        ("gibberish", " ".join(random.Random(0).sample(ESSAY.split(), len(ESSAY.split())))),
        ("wrong_language", "".join(map(SPANISH.format, range(20)))),
        ("unusual_words", ESSAY + "".join(f" It is perspicac{c}ous and obstreper{c}ous." for c in "abcdefghijklmno")),
    ],
    ids=lambda value: value[:14],
)
def test_each_flag_is_raised_and_the_score_stays(starter, flag, text, monkeypatch):
    (flagged,) = starter.score([text])
    monkeypatch.setattr(Norms, "flags", lambda *arguments: ())
    (unflagged,) = starter.score([text])
    assert flag in flagged.flags and not unflagged.flags
    assert (flagged.score, flagged.raw_score) == (unflagged.score, unflagged.raw_score)


def test_padding_earns_nothing(starter):
    sentence = ESSAY.split(". ")[1] + ". "
    plain, *padded = starter.score([ESSAY, f"{ESSAY}\n\n{ESSAY}", f"{ESSAY} {sentence * 30}"])
    assert all((result.raw_score, result.graph) == (plain.raw_score, plain.graph) for result in padded)


def test_copying_the_source_is_flagged_but_restating_the_prompt_is_not(starter):
    question = "Should our school limit the homework that teachers may give to one hour a night for every student?"
    restated = f"{question} I think so. Sleep matters."
    copied, own, opening = starter.score([ESSAYS[8], ESSAY, restated], prompt_text=f"{question}\n{ESSAYS[8]}")
    assert ["copied_from_prompt" in result.flags for result in (copied, own, opening)] == [True, False, False]


def test_off_topic_is_fitted_for_each_prompt():
    pick = random.Random(0)
    vocabularies = [sorted(set(ESSAYS[at].lower().split())) for at in (10, 11)]

    def essay_on(prompt):
        return FlagInputs.of(make_doc(" ".join(pick.choices(vocabularies[prompt], k=120))))

    prompts = np.arange(120) % 2
    tables, norms = fit_flags([essay_on(prompt) for prompt in prompts], prompts, has_topics=True)
    for topic, prompt in [(0, 0), (0, 1), (1, 0), (1, 1)]:
        essay = essay_on(topic)
        assert ("off_topic" in norms[prompt].flags(essay, Measures.of(essay, tables, prompt), [])) == (topic != prompt)


def test_intervals_cover_nine_in_ten_and_priority_follows_the_noise():
    generator, scale = np.random.default_rng(0), Scale(low=0, high=30)
    raw, gap = generator.normal(15, 4, 4000), generator.uniform(0, 3, 4000)
    human = np.round(raw + generator.normal(0, 1 + gap)).clip(0, 30)
    fitted = fit_uncertainty(raw[:1000], gap[:1000], human[:1000], human.std(), scale)
    low, high, priority = np.transpose([fitted.assess(*pair, scale) for pair in zip(raw, gap, strict=True)])
    assert np.mean(((low <= human) & (human <= high))[1000:]) == pytest.approx(0.9, abs=0.025)
    assert np.corrcoef(priority, gap)[0, 1] > 0.8
