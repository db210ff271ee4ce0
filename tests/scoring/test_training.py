import numpy as np
import pytest
import torch

from raysys import RaysysError
from raysys.format1.mining.miner import Miner
from raysys.format1.scoring.digest import Digest
from raysys.format1.scoring.scorer import Hybrid, standardize
from raysys.model.store import load_bundle
from raysys.scoring.network import FusedNetwork, Sample
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import under
from raysys.support.progress import Progress
from raysys.training.blend import fit_blends
from raysys.training.dataset import Dataset
from raysys.training.splits import TEST
from raysys.workflows.train import make_scorer
from tests.samples import assert_reproduces_its_figures, made_up_essay


def test_a_tiny_scorer_learns_each_prompt_on_its_own_scale(model_folder, model):
    figures = load_bundle(model_folder).manifest.scorer.figures
    assert figures["Town"]["qwk"] > 0.8 and figures["School"]["qwk"] > 0.8
    essays = [made_up_essay(500, 1)[0], made_up_essay(501, 4)[0]]
    assert [result.score for result in model.score(essays, "Town")] == [1, 4]
    assert [result.score for result in model.score(essays, "school")] == [10.5, 12]


def test_the_padded_training_batch_equals_the_deployed_network(model_folder, encoder):
    bundle = load_bundle(model_folder)
    weights, mine = bundle.scorer.weights, Miner(bundle.miner, encoder.runtime)
    settings = bundle.scorer.settings.model_copy(update={"mixed_precision": False})
    samples, deployed = [], []
    for seed, reasons in enumerate([1, 4, 9]):
        encoded = encoder(made_up_essay(seed, reasons)[0])
        essay = Digest.of(encoded, mine(encoded))
        samples.append(Sample(essay, standardize(weights, "features", essay.features), seed % 2, np.zeros(1)))
        deployed.append(Hybrid(weights, settings, encoder)(essay, seed % 2)[0, 0])
    network = FusedNetwork(settings, encoder.checkpoint.settings, len(essay.features), np.full((2, 1), 0.5)).eval()
    network.load_state_dict({name: torch.tensor(value) for name, value in under("network", weights).items()})
    assert network(samples)[:, 0].tolist() == pytest.approx(deployed, abs=1e-5)
    assert all(weights[f"network.towers.{tower}.layers.0.up.expand"].any() for tower in ("base", "structure"))


def test_a_run_that_is_cut_short_resumes_to_the_same_model(dataset, miner_bundle, scorer_settings, model, tmp_path):
    class Watcher(Progress):
        def __init__(self, stop_at):
            self.stop_at, self.steps, self.curve = stop_at, [], []

        def advance(self, stage, done, total):
            if stage == "Training the towers":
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


@pytest.mark.parametrize(
    ("choice", "parts"),
    [
        ({"towers": "none"}, {"lexical"}),
        ({"towers": "base"}, {"lexical", "network.towers.base"}),
        ({"towers": "structure", "mask": "shuffled", "features": False}, {"network.towers.structure"}),
    ],
)
def test_an_ablated_model_has_only_its_parts(dataset, miner_bundle, scorer_settings, tmp_path, choice, parts):
    settings = scorer_settings.model_copy(update=choice | {"epochs": 1})
    bundle = make_scorer(dataset, miner_bundle, settings, tmp_path / "model", False, Progress())
    possible = "lexical", "network.towers.base", "network.towers.structure"
    assert {part for part in possible if under(part, bundle.scorer.weights)} == parts
    assert_reproduces_its_figures(tmp_path / "model", dataset)


def test_a_scorer_may_have_an_encoder_of_its_own(dataset, miner_bundle, scorer_settings, tiny_settings, tmp_path):
    own = tiny_settings.model_copy(update={"trunk_layers": 2, "window": 100})
    settings = scorer_settings.model_copy(update={"encoder": own, "epochs": 1})
    bundle = make_scorer(dataset, miner_bundle, settings, tmp_path / "model", False, Progress())
    assert [(encoder.window, bool(encoder.fingerprint)) for encoder in bundle.encoders] == [(64, True), (100, True)]
    assert_reproduces_its_figures(tmp_path / "model", dataset)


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
