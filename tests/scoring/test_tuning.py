"""A scorer whose encoder has learnt from the marks."""

import json
from dataclasses import replace

import numpy as np
import pytest
import torch

import raysys
from raysys.encoder.files import EncoderSettings
from raysys.encoder.networks import as_tensors
from raysys.encoder.pretrained import Pretrained
from raysys.model.store import load_bundle
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import under
from raysys.support.progress import Progress
from raysys.training.scorer.splits import TEST, TRAIN
from raysys.training.tuning.encoder import Difference
from raysys.workflows.train import _with_tuning_decided
from tests.samples import made_up_essay, scored_rows, write_table

QUICK = {"epochs": 2, "batch_size": 8, "altered_copies": 2, "ngram_bits": 10}
TUNING = {"epochs": 2, "rank": 2, "learning_rate": 0.02}
ESSAYS = [made_up_essay(seed, reasons)[0] for seed, reasons in enumerate([1, 4, 9], 900)]


@pytest.fixture(scope="module")
def tuned_folder(scored_file, miner_bundle, miner_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tuned") / "model"
    raysys.train(scored_file, folder, miner=miner_folder, tune_encoder=True, settings=QUICK | {"tuning": TUNING})
    return folder


def test_the_scorer_reads_tuned_vectors_and_the_miner_its_own(tuned_folder, model):
    tuned = raysys.load(tuned_folder)
    ours, frozen = (each.assess([each.submission(ESSAYS[1], "Town")])[0] for each in (tuned, model))
    for_miner, for_scorer = np.hsplit(ours.clauses.meanings, 2)
    assert np.array_equal(for_miner, frozen.clauses.meanings)
    assert np.abs(for_scorer - for_miner).max() > 0.02
    assert tuned.mine(ESSAYS[1]) == model.mine(ESSAYS[1])


def test_it_ranks_and_explains_as_any_model_does(tuned_folder):
    results = raysys.load(tuned_folder).score(ESSAYS, "Town", feedback=True)
    assert results[0].raw_score < results[1].raw_score < results[2].raw_score
    for result in results:
        parts = result.explanation.baseline + sum(result.explanation.parts.values())
        assert parts == pytest.approx(result.raw_score, abs=0.01)


def test_its_report_is_of_the_model_that_was_saved(tuned_folder, scored_file, dataset):
    model, rows = raysys.load(tuned_folder), np.flatnonzero((dataset.split == TEST) & (dataset.prompts == 0))
    scores = [result.score for result in model.score([dataset.texts[row] for row in rows], model.prompts[0])]
    reported = json.loads((tuned_folder / "report.json").read_text())["prompts"][model.prompts[0]]
    assert (reported["essays"], reported["exact"]) == (
        len(rows),
        pytest.approx(np.mean(scores == dataset.scores[rows])),
    )


def test_a_new_prompt_is_added_over_the_same_tuned_encoder(tuned_folder, tmp_path):
    header, *rows = scored_rows()
    farm = write_table(
        tmp_path / "farm.csv", [header, *((row[0], "Farm", *row[2:]) for row in rows if row[1] == "Town")]
    )
    extended = raysys.train(farm, tmp_path / "model", from_bundle=tuned_folder)
    before, after = (under("tuning", load_bundle(path).scorer.weights) for path in (tuned_folder, tmp_path / "model"))
    assert before and all(np.array_equal(before[name], after[name]) for name in before)
    assert extended.score(ESSAYS, "Town") == raysys.load(tuned_folder).score(ESSAYS, "Town")


@pytest.mark.parametrize("family", ["bert", "roberta", "distilbert", "deberta-v2", "modernbert", "albert"])
def test_stored_differences_give_the_states_that_training_saw(family, tmp_path):
    from transformers import AutoConfig, AutoModel

    sizes = dict.fromkeys(["hidden_size", "embedding_size", "intermediate_size", "hidden_dim"], 16)
    sizes |= dict.fromkeys(["pad_token_id", "bos_token_id", "eos_token_id", "cls_token_id", "sep_token_id"], 0)
    config = AutoConfig.for_model(family, vocab_size=30, num_hidden_layers=4, num_attention_heads=2, **sizes)
    AutoModel.from_config(config).save_pretrained(tmp_path)
    settings = EncoderSettings(name=str(tmp_path), trunk_layers=2)
    learning = Pretrained(settings, tmp_path).eval()
    learning.drop_unused()
    example = as_tensors(learning.example(), "cpu")
    torch.manual_seed(0)
    with torch.no_grad():
        (pretrained,) = learning(example)
        stored = {}
        for name, layer in learning.linear_layers_read().items():
            difference = Difference(layer, rank=2)
            difference.up.normal_(std=0.3)
            stored |= {f"{name}.{factor}": value.numpy() for factor, value in difference.state_dict().items()}
        (in_training,) = learning(example)
        (deployed,) = Pretrained(settings, tmp_path).tuned(stored).eval()(example)
    assert torch.allclose(deployed, in_training, atol=1e-4) and not torch.allclose(deployed, pretrained, atol=1e-2)


@pytest.mark.parametrize(
    ("settings", "essays", "gpu", "tunes"),
    [
        ({}, 1000, True, True),
        ({"preset": "large"}, 1000, True, True),
        ({}, 1000, False, False),
        ({}, 999, True, False),
        ({"preset": "fast"}, 1000, True, False),
        ({"tune_encoder": False}, 1000, True, False),
        ({"tune_encoder": True}, 50, False, True),
    ],
)
def test_it_is_tuned_on_a_gpu_or_when_asked(settings, essays, gpu, tunes, dataset):
    data = replace(dataset, split=np.full(essays, TRAIN))
    assert bool(_with_tuning_decided(ScorerSettings.checked(settings), data, gpu, Progress()).tune_encoder) is tunes


def test_a_preset_with_no_such_encoder_refuses(scored_file, tmp_path):
    with pytest.raises(raysys.InputError, match="needs the preset `default` or `large`"):
        raysys.train(scored_file, tmp_path / "model", preset="fast", tune_encoder=True)
