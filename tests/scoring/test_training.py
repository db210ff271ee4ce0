from dataclasses import replace

import numpy as np
import pytest

import raysys
from raysys import RaysysError
from raysys.encoder.embedder import ClauseEmbedder
from raysys.encoder.files import EncoderSettings
from raysys.model.preprocessor import Preprocessor
from raysys.model.store import load_bundle
from raysys.scoring.argument.scorer import HybridScorer
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import under
from raysys.support.progress import Progress
from raysys.text.layout import lay_out
from raysys.training.scorer.blend import fit_blends
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.make import make_scorer
from raysys.training.scorer.network import ArgumentScoring, Sample, Start
from raysys.training.scorer.splits import TEST
from tests.samples import assert_reproduces_its_figures, made_up_essay, tiny_model


def test_a_tiny_scorer_learns_each_prompt_on_its_own_scale(model_folder, model):
    figures = load_bundle(model_folder).manifest.scorer.figures
    assert figures["Town"]["qwk"] > 0.8 and figures["School"]["qwk"] > 0.8
    essays = [made_up_essay(500, 1)[0], made_up_essay(501, 4)[0]]
    assert [result.score for result in model.score(essays, "Town")] == [1, 4]
    assert [result.score for result in model.score(essays, "school")] == [10.5, 12]


def test_an_essay_scores_the_same_in_a_training_batch_and_deployed(model_folder):
    bundle = load_bundle(model_folder)
    weights, settings = bundle.scorer.weights, bundle.scorer.settings
    preprocessor, network = Preprocessor(bundle.miner, settings.encoder, "onnx"), under("network", weights)
    essays = [preprocessor.analyse(lay_out(made_up_essay(seed, reasons)[0])) for seed, reasons in enumerate([1, 4, 9])]
    start = Start(
        settings,
        under("vocabulary", weights),
        int(weights["meaning_width"][0]),
        network,
        network["means"],
        network["deviations"],
    )
    learner = ArgumentScoring(replace(start, settings=settings.model_copy(update={"dropout": 0.0}))).train()
    batch = learner.scores([Sample(essay, at % 2, np.zeros(1)) for at, essay in enumerate(essays)])
    deployed = [
        HybridScorer(weights, settings).look([essay], [at % 2])[0][0].parts.sum() for at, essay in enumerate(essays)
    ]
    assert batch[:, 0].tolist() == pytest.approx(deployed, abs=1e-4)


def test_a_run_that_is_cut_short_resumes_to_the_same_model(dataset, miner_bundle, scorer_settings, model, tmp_path):
    class Watcher(Progress):
        def __init__(self, stop_at):
            self.stop_at, self.steps, self.curve = stop_at, [], []

        def advance(self, stage, done, total):
            if stage == "Training the scorer":
                self.steps.append(done)
                if done == self.stop_at:
                    raise KeyboardInterrupt

        def measure(self, name, value, step):
            self.curve += [step] * (name == "train_loss")

    output, second = tmp_path / "model", Watcher(None)
    with pytest.raises(KeyboardInterrupt):
        make_scorer(dataset, miner_bundle, scorer_settings, output, False, Watcher(20))
    assert not output.exists()
    assert make_scorer(dataset, miner_bundle, scorer_settings, output, False, second).manifest.hash == model.hash
    assert second.steps[0] == 13 and list(tmp_path.iterdir()) == [output]
    assert second.curve == list(range(1, second.steps[-1] + 1))

    # With a prompt's text, other words are read, so the checkpoint is not that run's.
    with pytest.raises(KeyboardInterrupt):
        make_scorer(dataset, miner_bundle, scorer_settings, output, True, Watcher(20))
    changed, prompt_texts = Watcher(1), {"Town": dataset.texts[1]}
    with pytest.raises(KeyboardInterrupt):
        make_scorer(dataset, miner_bundle, scorer_settings, output, True, changed, prompt_texts=prompt_texts)
    assert changed.steps == [1]


@pytest.mark.parametrize(
    ("choice", "parts"),
    [
        ({"towers": "none"}, {"lexical"}),
        ({"towers": "base"}, {"lexical", "network.body.views.base"}),
        ({"towers": "structure", "mask": "shuffled", "features": False}, {"network.body.views.structure"}),
    ],
)
def test_an_ablated_model_has_only_its_parts(dataset, miner_bundle, scorer_settings, tmp_path, choice, parts):
    settings = scorer_settings.model_copy(update=choice | {"epochs": 1})
    bundle = make_scorer(dataset, miner_bundle, settings, tmp_path / "model", False, Progress())
    possible = "lexical", "network.body.views.base", "network.body.views.structure"
    assert {part for part in possible if under(part, bundle.scorer.weights)} == parts
    assert_reproduces_its_figures(tmp_path / "model", dataset)


@pytest.mark.parametrize("family", ["bert", "mpnet", "xlm-roberta", "modernbert"])
def test_a_scorer_may_have_any_encoder_of_its_own(family, dataset, miner_bundle, scorer_settings, checkpoint, tmp_path):
    own = EncoderSettings(name=tiny_model(family, checkpoint, tmp_path / "encoder"), trunk_layers=1, window=16)
    settings = scorer_settings.model_copy(update={"preset": "large", "encoder": own, "epochs": 1, "altered_copies": 1})
    bundle = make_scorer(dataset, miner_bundle, settings, tmp_path / "model", False, Progress())
    assert [(encoder.window, bool(encoder.fingerprint)) for encoder in bundle.encoders] == [(64, True), (16, True)]
    assert bundle.scorer.weights["network.body.encoder.from_meanings.weight"].shape[1] == 16
    assert_reproduces_its_figures(tmp_path / "model", dataset)
    layout = lay_out(made_up_essay(1, 3)[0])
    exported, stock = (ClauseEmbedder(own, backend)([layout])[0] for backend in ("onnx", "torch"))
    np.testing.assert_allclose(exported, stock, atol=0.05)


def test_a_miner_without_roles_gives_a_graph_and_no_elements(dataset, paper_a_bundle, scorer_settings, tmp_path):
    bundle = make_scorer(dataset, paper_a_bundle, scorer_settings, tmp_path / "model", False, Progress())
    (result,) = raysys.load(tmp_path / "model").score([made_up_essay(501, 4)[0]], "Town")
    assert bundle.manifest.format_version == 2 and bundle.manifest.scorer.figures["Town"]["qwk"] > 0.8
    assert result.graph.relations and result.graph.elements == ()


def test_training_starts_from_the_scorer_of_its_base(dataset, model_folder, scorer_settings, tmp_path):
    base, still = load_bundle(model_folder), scorer_settings.model_copy(update={"epochs": 1, "learning_rate": 1e-12})
    ours = make_scorer(dataset, base, still, tmp_path / "model", False, Progress()).scorer.weights
    for name, value in under("network.body", base.scorer.weights).items():
        np.testing.assert_allclose(ours[f"network.body.{name}"], value, atol=1e-6)


def test_a_preset_gives_way_to_other_settings():
    paper = ScorerSettings(preset="paper", epochs=2)
    assert (paper.features, paper.rescale, paper.epochs) == (False, False, 2)
    assert ScorerSettings(preset="large").encoder.window == 512
    with pytest.raises(RaysysError, match="need `preset: paper`"):
        ScorerSettings.checked({"paper": {"base": "lstm"}})


def test_held_out_scores_do_not_reach_the_model(dataset, miner_bundle, scorer_settings, model_folder, tmp_path):
    scores = dataset.scores.copy()
    for prompt in (0, 1):
        held_out = (dataset.split == TEST) & (dataset.prompts == prompt)
        scores[held_out] = scores[held_out].max() + scores[held_out].min() - scores[held_out]
    altered = Dataset(**vars(dataset) | {"marks": scores[:, None]})
    ours = make_scorer(altered, miner_bundle, scorer_settings, tmp_path / "model", False, Progress()).manifest
    original = load_bundle(model_folder).manifest
    assert (ours.files, ours.scorer.prompts) == (original.files, original.scorer.prompts)
    assert ours.scorer.figures["Town"]["qwk"] < 0


def test_the_blend_prefers_the_better_member_and_restores_the_human_spread():
    random = np.random.default_rng(0)
    human = random.normal(0.5, 0.2, 5000)
    members = np.column_stack([0.2 + 0.7 * human, random.normal(0.5, 0.1, 5000)])
    (blend,) = fit_blends(members, human, np.zeros(5000, int), 1)
    blended = members @ [blend.network, blend.lexical] + blend.intercept
    assert blend.lexical < 0.01
    assert (blended.mean(), blended.std()) == pytest.approx((human.mean(), human.std()), abs=0.002)


def test_each_prompt_gets_its_own_blend_unless_it_has_few_dev_essays():
    random = np.random.default_rng(0)
    human, noise = random.normal(0.5, 0.2, (2, 4005))
    prompts = np.repeat([0, 1, 2], [2000, 2000, 5])
    members = np.where((prompts == 1)[:, None], np.c_[noise, human], np.c_[human, noise])
    shares = [blend.network for blend in fit_blends(members, human, prompts, 3, rescale=False)]
    assert shares == pytest.approx([1, 0, 0.5], abs=0.05)
