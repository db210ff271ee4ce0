"""Train the scorer's network on scored essays, and against altered copies of them."""

import math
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
from raysys.scoring.argument.opinions import HEAD_GAIN
from raysys.scoring.argument.padding import BY_SENTENCE
from raysys.scoring.parts import PARTS
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats, Weights
from raysys.training.loop import Learner
from raysys.training.scorer.alterations import Altered

# The weight of each further loss, beside the squared error of a standardized score.
_MARGIN_WEIGHT = 0.3
_PADDING_WEIGHT = 0.03
_DISORDER_WEIGHT = 0.5
_MISSED_PADDING_COST = 2.0  # so many times that of a false alarm
_SHORT_SHARE = 2 / 3  # of a batch's essays, which run apart from the longer ones
_LOGIT_EPSILON = 1e-3  # keeps the logit of a mean of 0 or 1 finite

_Outcome = tuple[float, float, float]  # a dev essay's prompt, its target, and the network's score


@dataclass(frozen=True)
class Sample:
    """One essay to learn from."""

    essay: Analysis
    prompt: int
    targets: Floats  # on 0 to 1: the score, then any traits, with NaN where one is missing
    altered: Sequence[tuple[Altered, Analysis]] = ()  # its copies, which take turns from epoch to epoch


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
    """What both kinds of scorer have: a linear head for each prompt and score, and figures on the dev essays.

    Each head is the sum of one that all share and one of its own. `vector_shape` is that of an essay's vector.
    """

    def __init__(self, start: Start, *vector_shape: int) -> None:
        super().__init__()
        self.shared_head = nn.Parameter(torch.zeros(*vector_shape))
        self.heads = nn.Parameter(torch.zeros(*start.means.shape, *vector_shape))
        self.biases = nn.Parameter(torch.zeros(start.means.shape))

    def scores(self, samples: Sequence[Sample]) -> Tensor:
        """Return the scores on 0 to 1, [samples, scores]."""
        raise NotImplementedError

    def _apply_heads(self, vectors: Tensor, prompts: list[int]) -> Tensor:
        """Pass each essay's vector through the heads of its prompt, giving [essays, scores]."""
        heads = self.shared_head + self.heads[prompts]
        products = (vectors[:, None] * heads).flatten(2).sum(2)
        return products * HEAD_GAIN + self.biases[prompts]

    def outcomes(self, samples: Sequence[Sample]) -> list[_Outcome]:
        scores = self.scores(samples)[:, 0].tolist()
        return [(sample.prompt, sample.targets[0], score) for sample, score in zip(samples, scores, strict=True)]

    def figures(self, outcomes: list[_Outcome]) -> dict[str, float]:
        prompts, human, machine = np.transpose(outcomes)
        kappas = [
            quadratic_weighted_kappa(human[prompts == prompt], machine[prompts == prompt])
            for prompt in np.unique(prompts)
        ]
        return {"dev_qwk": float(np.nan_to_num(kappas).mean()), "dev_loss": float(np.mean((human - machine) ** 2))}


class ArgumentScoring(_Scoring):
    """Trains `ScorerNetwork`, the network of every preset but `paper`."""

    means: Tensor
    deviations: Tensor

    def __init__(self, start: Start) -> None:
        super().__init__(start, len(PARTS), PART_WIDTH)
        self._start = start
        by_sentence = not start.frozen or f"body.{BY_SENTENCE}" in start.weights  # a frozen body stays as it was
        self.body = ScorerNetwork(start.settings, len(start.vocabulary["hashes"]), start.meaning_width, by_sentence)
        self.body.requires_grad_(not start.frozen)
        self.register_buffer("means", torch.tensor(start.means, dtype=torch.float32))
        self.register_buffer("deviations", torch.tensor(start.deviations, dtype=torch.float32))
        shapes = {name: value.shape for name, value in self.state_dict().items()}
        inherited = {name: value for name, value in start.weights.items() if value.shape == shapes.get(name)}
        self.load_state_dict({name: torch.tensor(value) for name, value in inherited.items()}, strict=False)

    def scores(self, samples: Sequence[Sample]) -> Tensor:
        scores, _, _ = self._run([sample.essay for sample in samples], [sample.prompt for sample in samples])
        return scores

    def forward(self, samples: Sequence[Sample], epoch: int) -> Tensor:
        """Return the summed loss. Short and long essays run apart: attention pays for the square of the longest."""
        by_length = sorted(samples, key=lambda sample: len(sample.essay.clauses))
        short_count = math.ceil(len(samples) * _SHORT_SHARE)
        groups = [by_length[:short_count], by_length[short_count:]]
        return torch.stack([self._loss(group, epoch) for group in groups if group]).sum()

    def _run(self, essays: Sequence[Analysis], prompts: list[int]) -> tuple[Tensor, Tensor, Tensor]:
        """Return the essays' scores, each clause's logit of being padding, and each essay's of being out of order."""
        start = self._start
        inputs = scorer_inputs(essays, start.vocabulary["hashes"], start.meaning_width, start.settings)
        vectors, padding_logits, disorder_logits = self.body(as_tensors(inputs, self.biases.device))
        scores = self.means[prompts] + self.deviations[prompts] * self._apply_heads(vectors, prompts)
        return scores, padding_logits, disorder_logits

    def _loss(self, samples: Sequence[Sample], epoch: int) -> Tensor:
        """Return the error of the scores, plus the losses on this epoch's altered copy of each essay.

        Either every sample has copies, or none has.
        """
        originals = [sample.essay for sample in samples]
        prompts = [sample.prompt for sample in samples]
        deviations = self.deviations[prompts]
        copies = [sample.altered[epoch % len(sample.altered)] for sample in samples if sample.altered]
        if not copies:
            scores, _, _ = self._run(originals, prompts)
            return _squared_error(scores, samples, deviations)

        scores, padding_logits, disorder_logits = self._run(originals + [copy for _, copy in copies], prompts + prompts)
        original_scores = scores[: len(samples)]
        copy_scores = scores[len(samples) :]
        changes = [change for change, _ in copies]
        unchanged = [Altered(essay.clauses, margin=None) for essay in originals]
        gains = (copy_scores[:, 0] - original_scores[:, 0].detach()) / deviations[:, 0]
        loss_on_copies = (
            _MARGIN_WEIGHT * _margin_loss(gains, changes)
            + _PADDING_WEIGHT * _padding_loss(padding_logits, unchanged + changes)
            + _DISORDER_WEIGHT * _disorder_loss(disorder_logits, unchanged + changes)
        )
        return _squared_error(original_scores, samples, deviations) + loss_on_copies


class PaperScoring(_Scoring):
    """Trains paper B's towers: sigmoid(W [base; structure] + b), as Yamaura, Fukuda and Uto have it."""

    def __init__(self, start: Start) -> None:
        from raysys.scoring.paper_b.towers import WholeTowers

        towers = WholeTowers(start.settings)
        towers.centre_on(start.examples)
        super().__init__(start, towers.width)
        self.towers = towers
        self.dropout = nn.Dropout(start.settings.dropout)
        self.biases.data = torch.tensor(start.means, dtype=torch.float32).logit(_LOGIT_EPSILON)
        self._wants_bf16 = bool(start.settings.mixed_precision)
        self._inputs_by_text: dict[str, list[object]] = {}  # they stay the same from epoch to epoch

    def scores(self, samples: Sequence[Sample]) -> Tensor:
        inputs = [self._inputs_of(sample.essay) for sample in samples]
        with mixed_precision(self.biases.device, self._wants_bf16):
            vectors = self.dropout(self.towers(inputs).float())
        return self._apply_heads(vectors, [sample.prompt for sample in samples]).sigmoid()

    def forward(self, samples: Sequence[Sample], epoch: int) -> Tensor:
        return _squared_error(self.scores(samples), samples)

    def _inputs_of(self, essay: Analysis) -> list[object]:
        """Return what each tower reads of an essay, which is worked out only once."""
        if essay.text not in self._inputs_by_text:
            self._inputs_by_text[essay.text] = self.towers.read(essay)
        return self._inputs_by_text[essay.text]


LEARNERS: dict[str, type[ArgumentScoring | PaperScoring]] = {"argument": ArgumentScoring, "paper": PaperScoring}


def _squared_error(scores: Tensor, samples: Sequence[Sample], unit: Tensor | float = 1.0) -> Tensor:
    """Sum the squared errors, measured in `unit`. The score counts for as much as all the traits together."""
    targets = scores.new_tensor(np.stack([sample.targets for sample in samples]))
    targets = torch.where(targets.isnan(), scores.detach(), targets)  # a missing mark gives no error
    errors = ((scores - targets) / unit) ** 2
    trait_count = errors.shape[1] - 1
    return errors[:, 0].sum() + errors[:, 1:].sum() / max(trait_count, 1)


def _margin_loss(gains: Tensor, changes: Sequence[Altered]) -> Tensor:
    """Sum how far each copy scores above where it should: its margin below the original.

    `gains` are the copies' scores less their originals', in standard deviations. A copy with no margin costs nothing.
    """
    margins = gains.new_tensor([-math.inf if change.margin is None else change.margin for change in changes])
    return (gains + margins).relu().sum()


def _padding_loss(logits: Tensor, essays: Sequence[Altered]) -> Tensor:
    """Sum, over all clauses, the log loss of telling filler from the essay's own words."""
    labels = [np.zeros(len(essay.clauses)) if essay.padding is None else essay.padding for essay in essays]
    is_padding = logits.new_tensor(np.concatenate(labels))
    missed_cost = logits.new_tensor(_MISSED_PADDING_COST)
    return functional.binary_cross_entropy_with_logits(logits, is_padding, reduction="sum", pos_weight=missed_cost)


def _disorder_loss(logits: Tensor, essays: Sequence[Altered]) -> Tensor:
    """Sum the log loss of telling shuffled essays from the others, over those for which it is known."""
    is_disordered = logits.new_tensor(np.array([essay.disordered for essay in essays], float))  # None becomes NaN
    known = ~is_disordered.isnan()
    return functional.binary_cross_entropy_with_logits(logits[known], is_disordered[known], reduction="sum")
