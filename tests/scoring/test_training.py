import numpy as np
import pytest
import torch

from raysys.arrays import under
from raysys.bundle.store import load_bundle
from raysys.mining.miner import Miner
from raysys.progress import Progress
from raysys.scoring.blend import fit_blends
from raysys.scoring.dataset import TEST, Dataset
from raysys.scoring.features import essay_features
from raysys.scoring.network import FusedNetwork, Sample
from raysys.scoring.scorer import Hybrid, standardize
from raysys.scoring.visibility import Structure
from raysys.training import make_scorer
from tests.samples import made_up_essay


def test_a_tiny_scorer_learns_each_prompt_on_its_own_scale(model_folder, model):
    figures = load_bundle(model_folder).manifest.scorer.figures
    assert figures["Town"]["qwk"] > 0.8 and figures["School"]["qwk"] > 0.8
    essays = [made_up_essay(500, 1)[0], made_up_essay(501, 4)[0]]
    assert [result.score for result in model.score(essays, "Town")] == [1, 4]
    assert [result.score for result in model.score(essays, "school")] == [10.5, 12]


def test_the_padded_training_batch_equals_the_deployed_network(model_folder, encoder):
    bundle = load_bundle(model_folder)
    weights, mine = bundle.scorer.weights, Miner(bundle.miner, encoder.runtime)
    samples, deployed = [], []
    for seed, reasons in enumerate([1, 4, 9]):
        essay = encoder(made_up_essay(seed, reasons)[0])
        graph = mine(essay)
        features = standardize(under("features", weights), essay_features(essay, graph))
        samples.append(Sample(essay.states, essay.tokens.slices(), Structure.of(essay, graph), features, seed % 2, 0))
        deployed.append(Hybrid(weights, 10, encoder.runtime)(essay, graph, seed % 2)[0])
    network = FusedNetwork(encoder.checkpoint, 2, len(features), [0.5, 0.5]).eval()
    network.load_state_dict({name: torch.tensor(value) for name, value in under("network", weights).items()})
    assert network(samples).tolist() == pytest.approx(deployed, abs=1e-5)
    assert all(np.abs(weights[f"network.{tower}.layers.0.up.expand"]).max() > 0 for tower in ("base", "structure"))


def test_a_run_that_is_cut_short_resumes_to_the_same_model(dataset, miner_bundle, scorer_settings, model, tmp_path):
    class Watcher(Progress):
        def __init__(self, stop_at):
            self.stop_at, self.steps = stop_at, []

        def measure(self, name, value, step):
            self.steps.append(step)
            if step == self.stop_at:
                raise KeyboardInterrupt

    output, second = tmp_path / "model", Watcher(None)
    with pytest.raises(KeyboardInterrupt):
        make_scorer(dataset, miner_bundle, scorer_settings, output, False, Watcher(30))
    assert not output.exists()
    assert make_scorer(dataset, miner_bundle, scorer_settings, output, False, second).manifest.hash == model.hash
    assert second.steps[0] == 26 and list(tmp_path.iterdir()) == [output]


def test_held_out_scores_do_not_reach_the_model(dataset, miner_bundle, scorer_settings, model_folder, tmp_path):
    scores = dataset.scores.copy()
    for prompt in (0, 1):
        held_out = (dataset.split == TEST) & (dataset.prompts == prompt)
        scores[held_out] = scores[held_out].max() + scores[held_out].min() - scores[held_out]
    altered = Dataset(**vars(dataset) | {"scores": scores})
    ours = make_scorer(altered, miner_bundle, scorer_settings, tmp_path / "model", False, Progress()).manifest
    original = load_bundle(model_folder).manifest
    assert (ours.files, ours.scorer.prompts) == (original.files, original.scorer.prompts)
    assert ours.scorer.figures["Town"]["qwk"] < 0


def test_the_blend_prefers_the_better_member_and_restores_the_human_spread():
    random = np.random.default_rng(0)
    human = random.normal(0.5, 0.2, 5000)
    members = np.column_stack([0.2 + 0.7 * human, random.normal(0.5, 0.1, 5000)])
    (blend,) = fit_blends(members, human, np.zeros(5000, int))
    blended = members @ [blend.network, blend.lexical] + blend.intercept
    assert blend.lexical < 0.01
    assert (blended.mean(), blended.std()) == pytest.approx((human.mean(), human.std()), abs=0.002)
