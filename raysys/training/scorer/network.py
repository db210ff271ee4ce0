"""Train the scorer's network on scored essays, and against altered copies of them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from raysys.encoder.devices import mixed_precision
from raysys.encoder.networks import as_tensors
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.scoring.analysis import Analysis
from raysys.scoring.argument.inputs import scorer_inputs
from raysys.scoring.argument.network import PART_WIDTH, ScorerNetwork
from raysys.scoring.argument.scorer import HEAD_GAIN
from raysys.scoring.parts import PARTS
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats, Weights
from raysys.training.scorer.alterations import Altered
from raysys.training.scorer.loop import Learner

# Beside the squared error of a standardized score.
_MARGIN_WEIGHT, _PADDING_WEIGHT, _DISORDER_WEIGHT = 0.3, 0.03, 0.5
_MISSED_PADDING = 2.0  # costs so many times as much as a false alarm


@dataclass(frozen=True)
class Sample:
    essay: Analysis
    prompt: int
    targets: Floats  # on 0 to 1: the score, then any traits, with NaN where one is missing
    altered: Sequence[tuple[Altered, Analysis]] = ()  # they take turns from epoch to epoch


@dataclass(frozen=True)
class Start:
    """What a scorer has before it learns. `means` and `deviations` are of the targets, [prompts, scores]."""

    settings: ScorerSettings
    vocabulary: Weights
    meaning_width: int
    weights: Weights  # any that are missing, or of another shape, start afresh
    means: Floats
    deviations: Floats
    frozen: bool = False  # then only the heads learn
    examples: Sequence[Analysis] = ()  # a few training essays, on which the paper's towers are centred


class _Scoring(Learner):
    """Each head is one that all prompts share, plus its own."""

    def __init__(self, start: Start, *width: int) -> None:
        super().__init__()
        self.shared_head = nn.Parameter(torch.zeros(*width))
        self.heads = nn.Parameter(torch.zeros(*start.means.shape, *width))
        self.biases = nn.Parameter(torch.zeros(start.means.shape))

    def scores(self, samples: Sequence[Sample]) -> Tensor:
        """On 0 to 1, [samples, scores]."""
        raise NotImplementedError

    def _headed(self, vectors: Tensor, prompts: list[int]) -> Tensor:
        heads = self.shared_head + self.heads[prompts]
        return (vectors[:, None] * heads).flatten(2).sum(2) * HEAD_GAIN + self.biases[prompts]

    def outcomes(self, samples: Sequence[Sample]) -> list[tuple[float, float, float]]:
        return [(s.prompt, s.targets[0], x) for s, x in zip(samples, self.scores(samples)[:, 0].tolist(), strict=True)]

    def figures(self, outcomes: list[tuple[float, float, float]]) -> dict[str, float]:
        prompts, human, machine = np.transpose(outcomes)
        kappas = [quadratic_weighted_kappa(human[prompts == p], machine[prompts == p]) for p in np.unique(prompts)]
        return {"dev_qwk": float(np.nan_to_num(kappas).mean()), "dev_loss": float(np.mean((human - machine) ** 2))}


def _squared_error(scores: Tensor, samples: Sequence[Sample], unit: Tensor | float = 1.0) -> Tensor:
    """Summed over essays. The score counts for as much as all the traits together."""
    targets = scores.new_tensor(np.stack([sample.targets for sample in samples]))
    errors = ((scores - torch.where(targets.isnan(), scores.detach(), targets)) / unit) ** 2
    return errors[:, 0].sum() + errors[:, 1:].sum() / max(errors.shape[1] - 1, 1)


class ArgumentScoring(_Scoring):
    means: Tensor
    deviations: Tensor

    def __init__(self, start: Start) -> None:
        super().__init__(start, len(PARTS), PART_WIDTH)
        self._start = start
        self.body = ScorerNetwork(start.settings, len(start.vocabulary["hashes"]), start.meaning_width)
        self.body.requires_grad_(not start.frozen)
        for name in ("means", "deviations"):
            self.register_buffer(name, torch.tensor(getattr(start, name), dtype=torch.float32))
        shapes = {name: value.shape for name, value in self.state_dict().items()}
        fitting = {name: value for name, value in start.weights.items() if value.shape == shapes.get(name)}
        self.load_state_dict({name: torch.tensor(value) for name, value in fitting.items()}, strict=False)

    def _run(self, essays: Sequence[Analysis], prompts: list[int]) -> tuple[Tensor, Tensor, Tensor]:
        start = self._start
        inputs = scorer_inputs(essays, start.vocabulary["hashes"], start.meaning_width, start.settings)
        vectors, padding, disorder = self.body(as_tensors(inputs, self.biases.device))
        return self.means[prompts] + self.deviations[prompts] * self._headed(vectors, prompts), padding, disorder

    def scores(self, samples: Sequence[Sample]) -> Tensor:
        return self._run([sample.essay for sample in samples], [sample.prompt for sample in samples])[0]

    def forward(self, samples: Sequence[Sample], epoch: int) -> Tensor:
        """In two halves by length, since attention pays for the square of the longest."""
        ordered, half = sorted(samples, key=lambda sample: len(sample.essay.clauses)), -(-len(samples) * 2 // 3)
        return torch.stack([self._loss(part, epoch) for part in (ordered[:half], ordered[half:]) if part]).sum()

    def _loss(self, samples: Sequence[Sample], epoch: int) -> Tensor:
        count, prompts = len(samples), [sample.prompt for sample in samples]
        turns = [sample.altered[epoch % len(sample.altered)] for sample in samples if sample.altered]
        essays = [*(sample.essay for sample in samples), *(essay for _, essay in turns)]
        scores, padding, disorder = self._run(essays, (prompts * 2)[: len(essays)])
        unit = self.deviations[prompts]
        if not turns:
            return _squared_error(scores, samples, unit)

        changes = [*(Altered(sample.essay.clauses, None) for sample in samples), *(change for change, _ in turns)]
        margins, disordered = (
            scores.new_tensor(np.array([getattr(change, name) for change in changes], float))
            for name in ("margin", "disordered")
        )
        gains = (scores[count:, 0] - scores[:count, 0].detach()) / unit[:, 0] + margins[count:].nan_to_num(-torch.inf)
        is_padding = np.concatenate([np.zeros(len(c.clauses)) if c.padding is None else c.padding for c in changes])
        padding_loss = functional.binary_cross_entropy_with_logits(
            padding, padding.new_tensor(is_padding), reduction="sum", pos_weight=padding.new_tensor(_MISSED_PADDING)
        )
        known = ~disordered.isnan()
        disorder_loss = functional.binary_cross_entropy_with_logits(disorder[known], disordered[known], reduction="sum")
        validity = (
            _MARGIN_WEIGHT * gains.relu().sum() + _PADDING_WEIGHT * padding_loss + _DISORDER_WEIGHT * disorder_loss
        )
        return _squared_error(scores[:count], samples, unit) + validity


class PaperScoring(_Scoring):
    """sigmoid(W [base; structure] + b), as Yamaura, Fukuda and Uto have it."""

    def __init__(self, start: Start) -> None:
        from raysys.scoring.paper_b.towers import WholeTowers

        towers = WholeTowers(start.settings)
        towers.centre_on(start.examples)
        super().__init__(start, towers.width)
        self.towers, self.dropout, self._settings = towers, nn.Dropout(start.settings.dropout), start.settings
        self._read: dict[str, list[object]] = {}
        self.biases.data = torch.tensor(start.means, dtype=torch.float32).logit(1e-3)

    def scores(self, samples: Sequence[Sample]) -> Tensor:
        essays = [sample.essay for sample in samples]
        self._read |= {own.text: self.towers.read(own) for own in essays if own.text not in self._read}
        with mixed_precision(self.biases.device, self._settings.mixed_precision):
            vectors = self.dropout(self.towers([self._read[own.text] for own in essays]).float())
        return self._headed(vectors, [sample.prompt for sample in samples]).sigmoid()

    def forward(self, samples: Sequence[Sample], epoch: int) -> Tensor:
        return _squared_error(self.scores(samples), samples)


LEARNERS: dict[str, type[ArgumentScoring | PaperScoring]] = {"argument": ArgumentScoring, "paper": PaperScoring}
