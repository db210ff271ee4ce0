"""The miner that finds elements."""

from itertools import pairwise

import numpy as np
import pytest
import torch
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

import raysys
from raysys import Element, RaysysError
from raysys.cli import main
from raysys.encoder.clauses import Clauses
from raysys.encoder.networks import as_tensors
from raysys.essays.corpus import Corpus, read_corpus
from raysys.graph import ROLES
from raysys.metrics.elements import effectiveness_figures, element_figures
from raysys.mining.reader import links as linking
from raysys.mining.reader.elements import CLAIM, COUNTERCLAIM, EVIDENCE, POSITION, REBUTTAL, Candidates, choose_elements
from raysys.mining.reader.inputs import reader_inputs
from raysys.mining.reader.links import NEAREST, Pairs
from raysys.mining.reader.miner import Reader
from raysys.mining.reader.network import ReaderNetwork
from raysys.mining.settings import ReaderSettings
from raysys.model.preprocessor import Preprocessor
from raysys.model.store import load_bundle
from raysys.support.arrays import under
from raysys.support.progress import Progress
from raysys.text.clauses import MAX_CLAUSES
from raysys.text.layout import lay_out
from raysys.text.words import word_facts
from raysys.training.make_miner import make_miner
from raysys.training.reader.links import fit_links
from tests.samples import EXAMPLES, made_up_essay, read_table, write_table

ESSAYS = [row["essay"] for row in read_table(EXAMPLES)]


def test_clauses_end_at_pauses_and_joints_and_their_number_is_bounded():
    layout = lay_out("Yes, we need parks because they are green, they are calm and they cost us little. No.")
    bounds = layout.clauses.tolist()
    assert [" ".join(layout.words[a:b]) for a, b in pairwise(bounds)] == [
        "Yes , we need parks",
        "because they are green ,",
        "they are calm and they cost us little .",
        "No .",
    ]
    assert len(lay_out("a\n" * 20_000).clauses) <= MAX_CLAUSES + 1


def test_a_tiny_reader_learns_roles_and_effectiveness(miner_bundle, miner_folder, spans_file):
    entry = miner_bundle.manifest.miner
    assert (entry.train_essays, entry.test_essays) == (52, 8) and entry.figures["element_f1"] > 0.9
    printed = CliRunner().invoke(main, ["evaluate-miner", str(spans_file), "--model", str(miner_folder)]).stdout
    figures = {line.split()[0]: float(line.split()[1]) for line in printed.splitlines() if line.startswith("  ")}
    assert figures["position_found"] == 1 and figures["log_loss"] < figures["base_rate_log_loss"]


@pytest.mark.parametrize("context", ["essay", 0, 2])
def test_an_essay_is_read_the_same_alone_and_in_a_batch(context):
    network = ReaderNetwork(ReaderSettings(lstm_size=8, context=context, dropout=0), 1, 0).train()
    essays = [Clauses.of(lay_out(made_up_essay(seed, reasons)[0])) for seed, reasons in enumerate([3, 1, 6])]

    def read(group):
        return network(as_tensors(reader_inputs(group, np.zeros(1, int), context), "cpu"))[0]

    together = read(essays)
    network.eval()
    assert torch.allclose(together, torch.cat([read([essay]) for essay in essays]), atol=1e-5)


@pytest.mark.parametrize(("context", "felt"), [("essay", True), (1, False)])
def test_the_context_decides_how_far_a_clause_looks(context, felt):
    network = ReaderNetwork(ReaderSettings(lstm_size=8, context=context), 1, 0).eval()
    inputs = as_tensors(reader_inputs([Clauses.of(lay_out(made_up_essay(0, 2)[0]))], np.zeros(1, int), context), "cpu")
    (pull,) = torch.autograd.grad(
        network(inputs | {"places": inputs["places"].requires_grad_()})[0][0].sum(), inputs["places"]
    )
    assert pull[2].any() and bool(pull[3:].any()) == felt


def test_the_export_follows_torch(miner_bundle):
    essay = Preprocessor(miner_bundle.miner, None, "onnx").clauses([lay_out(ESSAYS[8])])[0]
    exported, stock = (Reader(miner_bundle.miner, backend).run_network([essay])[0] for backend in ("onnx", "torch"))
    for ours, theirs in zip(exported, stock, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-4)


def test_elements_do_not_overlap_and_keep_the_rules_of_their_roles():
    spans = [(0, 1), (1, 2), (2, 4), (3, 5), (4, 5), (5, 6), (6, 7)]
    roles = [POSITION, POSITION, REBUTTAL, CLAIM, EVIDENCE, COUNTERCLAIM, REBUTTAL]
    found = Candidates(np.array(spans), np.array(roles), np.array([[1.0], [2], [5], [3], [1], [1], [1]]))
    weights = {"weight": np.ones((8, 1)), "bias": np.zeros(8), "thresholds": np.full(7, 0.5)}
    ((chosen, _),) = choose_elements([found], weights)
    assert chosen == [1, 3, 5, 6]


@pytest.mark.parametrize("name", ["starter", "starter-fast"])
def test_components_and_relations_agree_with_the_elements(name):
    model, seen = raysys.load(name), set()
    types = {"position": "major_claim", "claim": "claim", "counterclaim": "claim", "rebuttal": "premise"}
    for graph in map(model.mine, ESSAYS):
        roles = [next(e.role for e in graph.elements if e.start <= c.start < c.end <= e.end) for c in graph.components]
        assert [part.type for part in graph.components] == [(types | {"evidence": "premise"})[role] for role in roles]
        seen |= {(roles[link.source], link.stance, roles[link.target]) for link in graph.relations}
        linked = {link.source for link in graph.relations}
        assert "position" not in roles or all(at in linked for at, role in enumerate(roles) if role != "position")
        assert all(element.effectiveness and 0 < element.probability < 1 for element in graph.elements)
    required = {("claim", "support", "position"), ("evidence", "support", "claim")}
    required |= {("counterclaim", "attack", "position"), ("rebuttal", "attack", "counterclaim")}
    assert required <= seen <= required | {("evidence", "support", role) for role in types}


def linked(weights, *elements, solver="branching"):
    """Each element is its role, paragraph and words."""
    words = [text.split() for _, _, text in elements]
    ends = np.cumsum([len(own) for own in words])
    spans = np.column_stack([ends - [len(own) for own in words], ends])
    roles, paragraphs = np.array([own[:2] for own in elements]).T
    pairs = Pairs.of(word_facts(word for own in words for word in own), spans, roles, paragraphs)
    return {source: target for source, (target, _) in pairs.link(weights, np.ones(len(roles)), solver).items()}


def test_evidence_finds_the_claim_that_the_introduction_listed():
    weights = under("links", load_bundle("starter-fast").miner.weights)
    assert linked(
        weights,
        (POSITION, 0, "we should ride bicycles"),
        (CLAIM, 0, "they save money"),
        (CLAIM, 0, "they clean smoggy streets"),
        (EVIDENCE, 1, "petrol costs money and we save that"),
        (EVIDENCE, 2, "smoggy streets became clean again"),
        (EVIDENCE, 3, "my uncle likes hills"),
    ) == {1: 0, 2: 0, 3: 1, 4: 2, 5: 0}


@given(
    st.lists(
        st.tuples(st.integers(0, len(ROLES) - 1), st.booleans(), st.sampled_from(ESSAYS[7].split("."))),
        min_size=1,
        max_size=12,
    )
)
def test_the_program_and_the_shortcut_link_alike(drawn):
    paragraphs = np.cumsum([opens for _, opens, _ in drawn])
    elements = [(role, paragraph, f"so {text}") for (role, _, text), paragraph in zip(drawn, paragraphs, strict=True)]
    weights = NEAREST | {"far": np.array([-1.0, 1, 1, 0])}
    assert linked(weights, *elements, solver="ilp") == linked(weights, *elements)


def test_a_batch_may_choose_the_solver(model_folder, tmp_path, monkeypatch):
    calls, solve = [], linking.solve_program
    monkeypatch.setattr(linking, "solve_program", lambda gains: calls.append(1) or solve(gains))
    essays = write_table(tmp_path / "a.csv", [["prompt", "essay"], ["Town", made_up_essay(5, 3)[0]]])
    for solver, count in (("branching", 0), ("ilp", 1)):
        options = ["-o", tmp_path / f"{solver}.csv", "--model", model_folder, "--solver", solver, "--graphs"]
        assert CliRunner().invoke(main, list(map(str, ["score", essays, *options]))).exit_code == 0
        assert len(calls) == count
    assert read_table(tmp_path / "ilp.csv") == read_table(tmp_path / "branching.csv")


def test_links_are_learnt_where_a_premise_has_a_choice(corpus_folder, tmp_path):
    for path in corpus_folder.glob("essay*"):  # as one paragraph, with the same offsets
        (tmp_path / path.name).write_text(
            path.read_text().replace("\nFirst", " First") if path.stem[-1] in "13579" else path.read_text()
        )
    weights = fit_links(read_corpus(tmp_path).train)
    essay = [(CLAIM, 0, "parks help"), (EVIDENCE, 0, "one"), (EVIDENCE, 0, "two"), (CLAIM, 0, "buses help")]
    assert linked(weights, *essay) == {1: 0, 2: 0} and linked(NEAREST, *essay) == {1: 0, 2: 3}
    with pytest.raises(RaysysError, match="two claims to choose from"):
        fit_links(read_corpus(corpus_folder).train)


def test_only_essays_that_the_reader_learnt_from_are_blurred():
    bundle = load_bundle("starter-fast")
    preprocessor = Preprocessor(bundle.miner, None, "onnx")
    essay = preprocessor.analyse(lay_out(ESSAYS[7]))
    assert not preprocessor.has_memorised(ESSAYS[7]) and len(bundle.miner.weights["seen"]) > 10_000
    assert np.abs(preprocessor.blurred(essay).reading.clause_roles - essay.reading.clause_roles).max() > 0.02


def test_too_few_marked_essays_are_refused(spans_file, reader_settings, tmp_path):
    with pytest.raises(RaysysError, match="Only 5 training essays"):
        make_miner(Corpus(read_corpus(spans_file).train[:5], []), reader_settings, tmp_path / "m", False, Progress())


def test_the_figures_by_hand():
    text = "aa bb cc dd ee ff gg hh"
    marked = [Element(0, 11, "position"), Element(12, 23, "claim")]
    found = [Element(0, 2, "position"), Element(12, 17, "claim"), Element(18, 23, "claim")]
    assert element_figures([text], [marked], [found]) == pytest.approx(
        {"element_f1": 1 / 3, "position_f1": 0, "claim_f1": 2 / 3, "position_found": 1}
    )
    figures = effectiveness_figures(np.array([0, 0, 1]), np.array([0, 1, 2]), np.full((3, 3), 1 / 3))
    assert figures == pytest.approx({"log_loss": np.log(3), "base_rate_log_loss": 2 / 3 * np.log(2)})
