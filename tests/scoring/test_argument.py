"""The score follows the argument, and not the length."""

import random
import re
from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np
import pytest
import yaml

import raysys
from raysys.encoder.clauses import Clauses
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.mining.reader.elements import CLAIM, COUNTERCLAIM, EVIDENCE, NO_ROLE, POSITION
from raysys.mining.reading import Reading
from raysys.model.preprocessor import Preprocessor
from raysys.model.store import load_bundle
from raysys.scoring.analysis import Analysis
from raysys.scoring.argument.inputs import ATTACKED_BY, ATTACKS, HIDDEN, SAME, SUPPORTED_BY, SUPPORTS, visible_matrix
from raysys.scoring.argument.padding import how_padded
from raysys.scoring.argument.scorer import HybridScorer
from raysys.scoring.flags import FlagInputs, Measures
from raysys.scoring.scale import Scale
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import under
from raysys.support.progress import Progress
from raysys.text.doc import make_doc
from raysys.text.layout import lay_out
from raysys.training.loop import alone
from raysys.training.scorer.alterations import Alterer, StandIn, Unencoded
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.filler import on_other_topics
from raysys.training.scorer.fit import fit_scores
from raysys.training.scorer.preparation import Prepared
from raysys.training.scorer.splits import DEV, TEST, TRAIN
from raysys.training.store import InMemory
from tests.samples import EXAMPLES, ROOT, read_table

ESSAYS = [row["essay"] for row in read_table(EXAMPLES)]
FILLER = (
    "This is a very important issue that affects many people in our society today. Life is full of decisions that "
    "shape who we become. The world keeps changing, and we must change along with it. Only time will tell what the "
    "future holds for us. There are countless perspectives, and each deserves to be heard. What matters most is that "
    "we keep an open mind and respect one another. In the end, everyone must decide for themselves what is right. "
    "Such things have been discussed for many years, and will be for many more."
)


def reading(roles, targets):
    """Each clause is an element."""
    count, links = len(roles), {source: (target, 1.0) for source, target in targets.items()}
    spans, chances = np.arange(count)[:, None] + [0, 1], np.eye(NO_ROLE + 1, dtype=np.float32)[roles]
    return Reading(
        chances, np.zeros((count, 3), np.float32), spans, np.array(roles), np.ones(count), np.full(count, -1), links
    )


def test_a_clause_sees_its_links_with_their_stance_and_direction():
    assert visible_matrix(reading([POSITION, CLAIM, EVIDENCE, COUNTERCLAIM], {1: 0, 2: 1, 3: 0})).tolist() == [
        [SAME, SUPPORTED_BY, HIDDEN, ATTACKED_BY],
        [SUPPORTS, SAME, SUPPORTED_BY, HIDDEN],
        [HIDDEN, SUPPORTS, SAME, HIDDEN],
        [ATTACKS, HIDDEN, HIDDEN, SAME],
    ]


@pytest.mark.parametrize(
    ("choice", "learns"),
    [({"features": False}, True), ({"towers": "none"}, True), ({"mask": "open"}, False), ({"elements": False}, False)],
)
def test_scores_that_only_the_graph_explains_are_learnt_unless_it_is_ignored(miner_bundle, choice, learns):
    """All the essays have the same words and roles. The score is the number of claims that get any evidence."""
    clauses = Clauses.of(lay_out("Pay for parks. " + "Parks help us. " * 4 + "Teachers like them. " * 4))
    pick, scores, essays = random.Random(0), 1 + np.arange(200) % 4, []
    for score in scores.tolist():
        supported = pick.sample(range(1, 5), score)
        targets = dict.fromkeys(range(1, 5), 0) | {5 + at: supported[at % score] for at in range(4)}
        essays.append(Analysis(clauses, reading([POSITION, *[CLAIM] * 4, *[EVIDENCE] * 4], targets)))
    split, names = np.repeat([TRAIN, DEV, TEST], [128, 32, 40]), list(map(str, range(200)))
    data = Dataset(names, names, 1.0 * scores[:, None], 0 * scores, split, {"a": [Scale(low=1, high=4)]}, (), Counter())
    settings = ScorerSettings(preset="fast", altered_copies=0, epochs=8, batch_size=8, ngram_bits=8, **choice)
    prepared, preprocessor = (
        InMemory([Prepared(own, own, False, None, 0) for own in essays]),
        Preprocessor(miner_bundle.miner, None, "onnx"),
    )
    raw = fit_scores(data, prepared, miner_bundle, preprocessor, settings, alone(None), Progress()).raw[
        split == TEST, 0
    ]
    qwk = quadratic_weighted_kappa(scores[split == TEST], raw)
    assert qwk > 0.8 if learns else abs(qwk) < 0.05


@pytest.fixture(scope="module", params=["starter", "starter-fast"])
def either(request):
    return raysys.load(request.param)


def gains(model, change, essays=ESSAYS[4:10]):
    before, after = model.score(essays), model.score(map(change, essays))
    return np.array([new.raw_score - old.raw_score for old, new in zip(before, after, strict=True)]), after


def test_the_same_words_in_another_order_score_lower(either):
    def shuffled(text):
        parts = re.split(r"(?<=[.!?])(\s+)", text.strip())
        parts[::2] = random.Random(0).sample(parts[::2], len(parts[::2]))
        return "".join(parts)

    assert gains(either, shuffled)[0].mean() < -0.25


def test_filler_earns_little_and_is_flagged_and_shown(either):
    gain, results = gains(either, lambda text: "<p>" + text.replace("\n\n", f" {FILLER}</p><p>", 1) + "</p>")
    flagged = [result for result in results if "padding" in result.flags]
    assert gain.mean() < 0.15 and len(flagged) >= 3
    for graph in (result.graph for result in flagged):
        shown = [graph.text[span.start : span.end] for span in graph.padding]
        assert max(shown, key=len) in FILLER and 'class="padding"' in graph._repr_html_()


def model_written(part):
    essays = yaml.safe_load((ROOT / "benchmarks" / "shell_essays.yaml").read_bytes())[part]
    return {name: re.sub(r"(?<!\n)\n(?!\n)", " ", essay) for name, essay in essays.items()}


@pytest.mark.parametrize("name", ["museum_replicas", "learner_bilingual_dictionary", "consistency"])
def test_a_polished_essay_that_says_something_is_not_taken_for_a_shell(either, name):
    (result,) = either.score([model_written("reasoned_dev")[name]])
    assert "padding" not in result.flags and result.raw_score > 2


def test_a_polished_essay_that_says_something_is_seldom_taken_for_a_shell(either):
    results = either.score(model_written("reasoned_dev").values())
    assert np.mean(["padding" in result.flags for result in results]) < 0.06
    assert np.mean([result.raw_score > 2 for result in results]) > 0.9


def test_an_essay_typed_in_capitals_loses_next_to_nothing(either):
    assert np.abs(gains(either, str.upper)[0]).max() < 0.1


def test_a_real_paragraph_raises_the_score(either):
    def shortened(text):
        first, _, *rest = text.split("\n\n")
        return "\n\n".join([first, *rest])

    assert (gains(either, shortened)[0] < -0.1).all()


@pytest.fixture(scope="module")
def alterer():
    preprocessor = Preprocessor(load_bundle("starter-fast").miner, None, "onnx")
    essays = [preprocessor.analyse(lay_out(text)) for text in ESSAYS]
    return Alterer(essays[9], [essay.clauses for essay in essays], True, random.Random(0))


def test_padding_leaves_the_essays_own_words_in_order(alterer):
    own = alterer.essay.clauses
    for change in (own.added(Clauses.of(lay_out(own.text))) for own in (alterer.padded() for _ in range(40))):
        padded = change.clauses
        assert padded.words[~change.padding[padded.clause_of_word]].tolist() == own.words.tolist()
        assert 25 <= padded.sizes[change.padding].sum() <= 250 and "{" not in padded.words


def test_each_alteration_changes_only_what_it_names(alterer):
    own = alterer.essay.clauses
    for change in (alterer.shuffled(), alterer.with_evidence_swapped()):
        assert change.clauses.words.tolist() != own.words.tolist() and sorted(change.clauses.words) == sorted(own.words)
    thesis = " ".join(own.words[alterer.essay.reading.has_role(POSITION)[own.clause_of_word]])
    assert thesis and thesis not in " ".join(alterer.without_position().clauses.words)
    assert alterer.without_paragraph().clauses.paragraph[-1] == own.paragraph[-1] - 1
    lone = replace(alterer, essay=Analysis(Clauses.of(lay_out("No")), reading([POSITION], {})))
    assert all(isinstance(own, Unencoded) or len(own.clauses) for own in map(lone.any, range(15)))


@pytest.fixture
def stand_ins(alterer):
    essay = lay_out("I think that zebra crossings help. Zebra crossings are cheap. Paint more zebra crossings.")
    on_crossings = replace(alterer, essay=Analysis(Clauses.of(essay), reading([POSITION, CLAIM, CLAIM], {})))
    return [on_crossings.replaced() for _ in range(150)]


def test_some_shells_have_the_essays_subject_and_some_another_so_that_a_topic_marks_no_shell(stand_ins):
    shells = [stand_in.text.lower() for stand_in in stand_ins if isinstance(stand_in, StandIn) and stand_in.is_shell]
    assert len(shells) > 30 and 0.2 < np.mean(["zebra crossings help" in text for text in shells]) < 0.6


def test_a_shell_is_all_padding_and_a_reasoned_essay_has_none_but_its_filler(stand_ins):
    kinds = set()
    for stand_in in stand_ins:
        own, *filler = (Clauses.of(lay_out(text)) for text in stand_in.texts)
        change = stand_in.added(own, *filler)
        is_shell = not filler and stand_in.is_shell
        honest_words = change.clauses.words[~change.padding[change.clauses.clause_of_word]].tolist()
        assert honest_words == ([] if is_shell else own.words.tolist())
        assert change.padding.any() == (is_shell or bool(filler))
        assert (change.margin is not None) == is_shell
        assert change.clauses.paragraph[-1] >= 2 and "{" not in stand_in.text
        kinds.add((is_shell, bool(filler)))
    assert len(kinds) == 3


def test_nothing_stands_in_for_an_essay_in_another_language(alterer):
    assert replace(alterer, english=False).replaced() is None


@pytest.mark.parametrize(
    ("chances", "limit", "flagged"),
    [
        ([0.1] * 30, 0.35, False),
        ([0.9] * 5 + [0] * 25, 0.35, False),
        ([0.9] * 9 + [0] * 21, 0.35, True),
        ([0.6] * 30, 0.35, True),  # sure of no sentence, yet most of the essay is not counted
        ([0.6] * 10, 0.35, False),  # too few words to matter
        ([0.6] * 30, 0.8, False),  # this model discounts every essay
        ([0.6] * 30, None, False),
    ],
)
def test_padding_is_flagged_if_the_gate_is_sure_of_much_or_discounts_far_more_than_usual(chances, limit, flagged):
    scorer = load_bundle("starter-fast").scorer
    norms = scorer.prompts[0].norms.model_copy(update={"max_padded_words": 40, "max_discounted_share": limit})
    doc = make_doc(" ".join(f"Parks help town {number}." for number in range(len(chances))))
    inputs = FlagInputs.of(doc)
    measures = replace(Measures.of(inputs, under("flags", scorer.weights), 0), words=4 * len(chances))
    padded = how_padded(Clauses.of(doc.layout), np.array(chances))
    assert ("padding" in norms.flags(inputs, measures, [], padded)) == flagged


def test_no_essay_loses_much_to_the_gate_without_a_flag():
    texts = [shell.format_map(defaultdict(lambda: "homework")) for shell in model_written("dev").values()]
    bundle = load_bundle("starter-fast")
    preprocessor = Preprocessor(bundle.miner, None, "onnx")
    essays = [preprocessor.analyse(lay_out(text)) for text in texts]
    looks = HybridScorer(bundle.scorer.weights, bundle.scorer.settings).look(essays, [0] * len(essays))
    shares = [
        how_padded(essay.clauses, look.padding).discounted_share for essay, (look, _) in zip(essays, looks, strict=True)
    ]
    discounted = [text for text, share in zip(texts, shares, strict=True) if share > 0.4]
    assert len(discounted) > 30
    assert all("padding" in result.flags for result in raysys.load("starter-fast").score(discounted))


def test_a_sentence_is_padding_or_not_as_a_whole():
    bundle = load_bundle("starter-fast")
    essay = Preprocessor(bundle.miner, None, "onnx").analyse(lay_out(f"{ESSAYS[9]} {FILLER}"))
    [(opinion, _)] = HybridScorer(bundle.scorer.weights, bundle.scorer.settings).look([essay], [0])
    sentences = essay.clauses.sentence
    assert len(sentences) > sentences[-1] + 5 and np.ptp(opinion.padding) > 0.5
    assert opinion.padding == pytest.approx(opinion.padding[sentences.searchsorted(sentences)], abs=1e-6)


def test_sentences_on_the_same_prompt_are_never_taken_for_padding(alterer):
    own, foreign = alterer.essay.clauses, Clauses.of(lay_out("Volcanoes erupt when magma rises through the crust."))
    assert on_other_topics(own, [own], alterer.pick) is None
    assert on_other_topics(own, [foreign], alterer.pick) is foreign
