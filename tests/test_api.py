import os
import pickle
import subprocess
import sys
import tomllib
import unicodedata
from dataclasses import replace

import numpy as np
import pandas
import pyarrow
import pytest
import torch

import raysys
from raysys.essays.readers import Source
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.scoring.argument.scorer import HybridScorer
from tests.samples import EXAMPLES, ROOT, made_up_essay, read_table

ESSAYS = [row["essay"] for row in read_table(EXAMPLES)]


@pytest.mark.parametrize("name", ["starter", "starter-fast"])
def test_the_starters_rank_the_examples(name):
    raw = np.array([result.raw_score for result in raysys.load(name).score(ESSAYS)])
    assert (np.diff(raw.reshape(6, 2).mean(axis=1)) > 0).all() and raw[0] < 2 and raw[-1] > 4.5


def test_the_starter_finds_a_thesis_and_offsets_point_into_the_text_as_given(starter):
    text = "😀 " + ESSAYS[7].replace("\n", "\r\n")
    graph = starter.mine(text)
    theses = [text[c.start : c.end] for c in graph.components if c.type == "major_claim"]
    assert any("our school should limit homework to one hour a night" in thesis for thesis in theses)
    assert graph == starter.score([text])[0].graph and len(graph.relations) > 5


def test_an_essay_gets_the_same_result_alone_in_any_batch_and_on_any_threads(starter):
    alone = [starter.score([essay])[0] for essay in ESSAYS[:6]]
    assert starter.score(ESSAYS[:6]) == alone
    assert raysys.load(threads=2).score(["", *reversed(ESSAYS[:6])])[:0:-1] == alone


def test_a_batch_moves_no_digit_of_what_the_networks_give():
    """Rounding would hide most of what a neighbour did, until the day that it crossed a threshold."""
    model = raysys.load("starter-fast")
    cut_short = [essay[: len(essay) * share // 8] for essay in ESSAYS for share in (1, 3, 5, 7)]
    submissions = [model.submission(text, None) for text in [*ESSAYS, "Hi", "a b. c d", *cut_short]]
    for submission, in_batch in zip(submissions, model.assess(submissions), strict=True):
        (alone,) = model.assess([submission])
        assert np.array_equal(in_batch.reading.clause_roles, alone.reading.clause_roles)
        assert np.array_equal(in_batch.reading.chances, alone.reading.chances)
        assert np.array_equal(in_batch.assessment.members, alone.assessment.members)


def test_the_counts_are_the_same_without_the_graphs():
    model = raysys.load("starter-fast")
    submissions = [model.submission(text, None) for text in [*ESSAYS, "Hi"]]
    for bare, whole in zip(model.score_batch(submissions, graphs=False), model.score_batch(submissions), strict=True):
        assert (bare.claims, bare.premises, bare.links) == whole.graph.counts()
        assert bare == replace(whole, graph=None)


def test_an_essay_that_fails_its_batch_fails_alone(monkeypatch):
    model = raysys.load("starter-fast")
    sound = model.score(ESSAYS[:3])
    look = HybridScorer.look

    def fussy(self, essays, heads):
        if any("POISON" in essay.text for essay in essays):
            raise KeyError
        return look(self, essays, heads)

    monkeypatch.setattr(HybridScorer, "look", fussy)
    first, failed, *others = model.score([ESSAYS[0], "POISON", *ESSAYS[1:3]])
    assert failed.status == "error" and [first, *others] == sound


def test_how_a_text_is_saved_does_not_move_its_score(starter):
    text = ESSAYS[4] + " A café is nice."
    saved = [text.replace("\n", "\r\n"), text.replace("\n\n", "\n\t"), text.replace("'", "’"), f"\ufeff {text}\n"]
    assert len({r.raw_score for r in starter.score([text, unicodedata.normalize("NFD", text), *saved])}) == 1


def test_a_data_frames_empty_cells_are_empty():
    results = raysys.load("starter-fast").score([float("nan"), pandas.NA, "Parks help."], [None, None, pandas.NA])
    assert [result.reason for result in results] == ["empty", "empty", None]


def test_int8_follows_fp32(starter):
    tuned, reference = ([r.raw_score for r in m.score(ESSAYS)] for m in (starter, raysys.load(backend="torch")))
    gaps = [abs(ours - theirs) for ours, theirs in zip(tuned, reference, strict=True)]
    assert max(gaps) < 0.2 and sum(gaps) / len(gaps) < 0.08


@pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")
def test_cuda_follows_the_cpu():
    on_gpu = raysys.load(backend="cuda")
    together, cpu = ([r.raw_score for r in model.score(ESSAYS)] for model in (on_gpu, raysys.load(backend="torch")))
    assert together == pytest.approx(cpu, abs=0.1)
    assert together == [on_gpu.score([essay])[0].raw_score for essay in ESSAYS]


def test_the_gpus_batches_keep_each_essay_apart_from_its_neighbours(model, model_folder, monkeypatch):
    """The GPU's code, with the CPU in its place."""
    monkeypatch.setattr("raysys.encoder.networks.torch_device", lambda gpu: torch.device("cpu"))
    monkeypatch.setattr("raysys.encoder.devices.has_bf16", lambda device: True)
    texts, batched = [*ESSAYS[:4], "", "word " * 300], raysys.load(model_folder, backend="cuda")
    together = [result.raw_score for result in batched.score(texts, "Town")]
    assert together == [batched.score([text], "Town")[0].raw_score for text in texts]
    assert together == pytest.approx([result.raw_score for result in model.score(texts, "Town")], abs=0.1)


def test_the_end_of_a_long_essay_counts(starter):
    body = "\n\n".join(ESSAYS[:5])
    first, second = starter.score([f"{body}\n\n{ESSAYS[9]}", f"{body}\n\n{ESSAYS[5]}"])
    assert len(body.split()) > 512 and first.raw_score > second.raw_score
    assert first.graph.components[-1].start > len(body)
    assert "unusually_long" in starter.score(["\n\n".join(ESSAYS[6:10])])[0].flags


@pytest.mark.parametrize(
    "text",
    [
        "a",
        "É",
        "好" * 500,
        "a" * 5000,
        "a " + "! " * 700,
        "a\n" * 400,
        "[CLS] [SEP]",
        "\u0301a\xad",
        "_ a _",
        "a \xad . \xad",
    ],
    ids=lambda text: ascii(text[:8]),
)
def test_odd_text_is_scored_low_and_flagged(starter, text):
    (result,) = starter.score([text])
    assert result.status == "scored" and result.raw_score < 2 and "too_short" in result.flags


def test_an_essay_at_the_limit_is_scored(model):
    words = " ".join(made_up_essay(seed)[0].replace(".", f" {seed}.") for seed in range(500)).split()
    assert [r.status for r in model.score([" ".join(words[:n]) for n in (20_000, 20_001)], "Town")] == [
        "scored",
        "unscorable",
    ]


def test_a_fault_of_ours_is_an_error_that_does_not_quote_the_essay(model, monkeypatch):
    def broken(self, essays, heads):
        raise KeyError(essays[0].text)

    monkeypatch.setattr(HybridScorer, "look", broken)
    fault, empty = model.score(["SECRET words", None], "Town")
    assert (fault.status, fault.score, empty.status) == ("error", None, "unscorable")
    assert "KeyError" in fault.reason and "SECRET" not in fault.reason


def test_the_fast_starter_needs_no_download(tmp_path):
    program = "import raysys; print(raysys.load('starter-fast').score(['Parks help us all.'])[0].status)"
    bare = os.environ | {"HF_HOME": str(tmp_path / "hub"), "HF_HUB_CACHE": str(tmp_path / "hub"), "HF_HUB_OFFLINE": "1"}
    run = subprocess.run([sys.executable, "-c", program], env=bare, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("scored\n", "")


def test_prompts(model, starter, miner_bundle, miner_folder):
    assert model.prompts == ("School", "Town")
    assert [r.prompt for r in model.score(["One", "Two"], [" town", "School"])] == ["Town", "School"]
    assert starter.score(["One"], "anything")[0].prompt == "general"
    for prompt, message in [(None, "several prompts"), ("Farm", "Unknown prompt 'Farm'")]:
        with pytest.raises(raysys.RaysysError, match=message):
            model.score(["One"], prompt)
    with pytest.raises(raysys.RaysysError, match="only mines"):
        raysys.load(miner_folder).score(["One"])
    with pytest.raises(TypeError, match="list of essays"):
        starter.score("One essay")


def test_columns_of_a_data_frame_are_scored_and_the_frame_itself_is_refused(model):
    frame = pandas.DataFrame({"essay": ["<p>Parks help us.</p>", "Buses too."], "prompt": ["Town", "School"]})
    results = model.score(frame.essay, prompt=frame.prompt)
    assert [(result.prompt, result.words) for result in results] == [("Town", 3), ("School", 2)]
    for whole in (frame, pyarrow.table(frame), {"a": "Parks help us."}):
        with pytest.raises(TypeError, match="the essays themselves"):
            model.score(whole, "Town")


def test_a_model_pickles_and_the_package_has_a_version(model):
    essays = [made_up_essay(3)[0]]
    assert pickle.loads(pickle.dumps(model)).score(essays, "Town") == model.score(essays, "Town")
    assert raysys.__version__ == tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]


def test_scoring_in_python_loads_none_of_the_heavy_libraries(model_folder):
    program = (
        f"import sys, raysys, raysys.cli; raysys.load({str(model_folder)!r}).score(['Parks help.'], 'Town');"
        "print({'ray', 'torch', 'mlflow', 'pulp', 'sklearn'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


def test_the_starter_agrees_with_raters_on_real_essays(starter, shared_data):
    essays = list(Source(shared_data / "persuade" / "dev.csv").read(scores=True))[::8]
    scores = [result.score for result in starter.score(essay.text for essay in essays)]
    assert quadratic_weighted_kappa([float(essay.score) for essay in essays], scores) > 0.78
