"""The scorer's network: the visible matrix of Yamaura, Fukuda and Uto, over the clauses of the whole essay.

An essay must get the same last digit alone and in a batch. So sums over its clauses are written as matrix products,
which ONNX Runtime works out for each essay apart. Logarithms and roots are taken in double precision, since it rounds
the last few of an array otherwise than the rest.
"""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from raysys.encoder.clause_encoder import ClauseEncoder
from raysys.encoder.inputs import example_essay
from raysys.encoder.networks import Exportable
from raysys.mining.reading import Reading
from raysys.scoring.analysis import Analysis
from raysys.scoring.argument.inputs import ARGUMENT_FEATURES, HIDDEN, SIGHTS, scorer_inputs
from raysys.scoring.argument.padding import BY_SENTENCE, SUSPICION
from raysys.scoring.parts import LENGTH, PARTS, WORDING
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Weights

Inputs = dict[str, Tensor]  # from `scorer_inputs`

_WIDTH = 96
_HEADS = 4
_NEIGHBOURHOOD = 3  # a clause, with the one before and the one after
_PART_HIDDEN = 16
_AMOUNTS = 2  # of each part: its words, and the things that it counts
PART_WIDTH = _PART_HIDDEN + _AMOUNTS
_NEVER = -1e4  # a logit
_PADDING_PRIOR = -2  # a logit, since few clauses are padding
_POOLING_DAMPING = 5  # words; a part that has few gets a vector near zero

# Stored weights depend on these. They bring the logarithms of the amounts to about -1 to 1.
_LEAST_WORDS = 10
_USUAL_LOG_WORDS = 4.5
_USUAL_LOG_COUNT = 1
_LENGTH_GAIN = 2
_LENGTH_SHIFT = 3
# These set how fast the amounts are learnt, beside the many other inputs.
_GAIN_TO_HIDDEN = 3
_GAIN_TO_HEAD = 2


class _Attention(nn.Module):
    """One layer of attention.

    If `masked`, a clause sees only what the `visible_matrix` allows. Each head then has a learnt bias (`likings`)
    for each kind of link, and a clause is also told how much of its attention went through each kind."""

    def __init__(self, masked: bool) -> None:
        super().__init__()
        self.qkv = nn.Linear(_WIDTH, 3 * _WIDTH)
        self.out = nn.Linear(_WIDTH, _WIDTH)
        self.likings = nn.Parameter(torch.randn(len(SIGHTS), _HEADS)) if masked else None
        self.from_sights = nn.Linear(len(SIGHTS) * _HEADS, _WIDTH) if masked else None

    def forward(self, clauses: Tensor, inputs: Inputs) -> Tensor:
        """What each clause takes from those that it sees: [clauses, _WIDTH]."""
        rows = functional.embedding(inputs["rows"], self.qkv(clauses))
        by_head = [part.reshape(*rows.shape[:2], _HEADS, -1) for part in rows.split(_WIDTH, dim=2)]
        query, key, value = (part.transpose(1, 2) for part in by_head)  # [essays, heads, clauses, a head's width]
        scores = query @ key.transpose(2, 3) * (_WIDTH / _HEADS) ** -0.5

        if self.likings is None or self.from_sights is None:
            is_padding = 1 - inputs["real"][:, None].transpose(2, 3)
            attention = (scores + _NEVER * is_padding).softmax(3)
            return self.out(_unpadded((attention @ value).transpose(1, 2), inputs))
        kinds = torch.arange(len(SIGHTS), device=clauses.device)
        sights = functional.embedding(inputs["visible"], (kinds[:, None] == kinds).to(clauses.dtype))  # one-hot
        likings = torch.where(kinds[:, None] == HIDDEN, _NEVER, self.likings)
        attention = (scores + (sights @ likings).permute(0, 3, 1, 2)).softmax(3)
        seen_through = self.from_sights(_unpadded(attention.transpose(1, 2) @ sights, inputs))
        return self.out(_unpadded((attention @ value).transpose(1, 2), inputs)) + seen_through


class ScorerNetwork(Exportable):
    """Turns essays into a vector for each part of the score, and finds their padding and disorder.

    If `by_sentence`, a sentence is padding or not as a whole. Otherwise each clause is judged alone."""

    def __init__(self, settings: ScorerSettings, vocabulary: int, meaning_width: int, by_sentence: bool) -> None:
        super().__init__()
        self._settings = settings
        self._by_sentence = by_sentence
        if by_sentence:
            self.register_buffer(BY_SENTENCE, torch.ones(1))
        self.dropout = nn.Dropout(settings.dropout)
        self.encoder = ClauseEncoder(vocabulary, meaning_width, _WIDTH, settings.dropout)
        self.from_argument = nn.Linear(ARGUMENT_FEATURES, _WIDTH)
        self.neighbours = nn.Linear(_NEIGHBOURHOOD * _WIDTH, _WIDTH)
        self.views = nn.ModuleDict({name: _Attention(masked=name == "structure") for name in settings.tower_names})
        self.norm = nn.LayerNorm(_WIDTH)
        self.fused_norm = nn.LayerNorm(_WIDTH)
        self.checks = nn.Sequential(nn.Linear(_NEIGHBOURHOOD * _WIDTH, _WIDTH), nn.GELU(), nn.Linear(_WIDTH, 2))
        self.part_weights = nn.Parameter(torch.randn(len(PARTS), _WIDTH + _AMOUNTS, _PART_HIDDEN) * _WIDTH**-0.5)
        self.part_biases = nn.Parameter(torch.randn(len(PARTS), _PART_HIDDEN) / 2)

    def forward(self, inputs: Inputs) -> tuple[Tensor, Tensor, Tensor]:
        """Return a vector for each part, [essays, PARTS, PART_WIDTH]; the logit that each clause is padding; and the
        logit that each essay's sentences are out of order."""
        wording = self.encoder(inputs)
        clauses = wording + self.from_argument(inputs["argument"])
        clauses = self.norm(clauses + functional.gelu(self.neighbours(_with_neighbours(clauses, inputs))))
        attended = sum(view(clauses, inputs) for view in self.views.values())
        fused = self.fused_norm(clauses + self.dropout(attended))
        padding, disorder = self._check(fused, inputs)
        # The gate is how far each clause says something. It is detached, or the scores' gradient would change that.
        gate = 1 - (padding.detach() + SUSPICION).sigmoid()[:, None]
        return self._part_vectors(fused, wording, gate, inputs), padding, disorder

    def example(self) -> Weights:
        essay = example_essay(self.encoder.meaning_width)
        analysis = Analysis(essay, Reading.empty(len(essay)))
        return scorer_inputs([analysis] * 2, np.zeros(1, int), self.encoder.meaning_width, self._settings)

    def _check(self, clauses: Tensor, inputs: Inputs) -> tuple[Tensor, Tensor]:
        """The logit that each clause is padding, and that each essay is out of order."""
        logits = self.checks(_with_neighbours(clauses, inputs))
        padding = logits[:, 0] + _PADDING_PRIOR
        if self._by_sentence:
            padding = _sentence_means(padding, inputs)
        signs_of_disorder = inputs["real"].transpose(1, 2) @ _by_essay(logits[:, 1:], inputs)
        disorder = signs_of_disorder.flatten() / inputs["real"].sum((1, 2)).double().sqrt().float()
        if not self._settings.altered_copies:  # then nothing has taught either
            return 0 * padding + _NEVER, 0 * disorder + _NEVER
        return padding, disorder

    def _part_vectors(self, fused: Tensor, wording: Tensor, gate: Tensor, inputs: Inputs) -> Tensor:
        """Pool and count, for each part of the score, the clauses that belong to it and that the gate lets through.

        The parts of the argument pool the clauses in their context, and wording pools them without it. Length pools
        nothing, and wording counts nothing."""
        weights = _by_essay(gate * inputs["sizes"] * inputs["shares"], inputs).transpose(1, 2)
        words = weights @ inputs["real"]
        counts = _by_essay(gate * inputs["openings"], inputs).transpose(1, 2) @ inputs["real"]
        damped_words = words + _POOLING_DAMPING
        argued = weights[:, :WORDING] @ _by_essay(fused, inputs) / damped_words[:, :WORDING]
        worded = weights[:, WORDING:LENGTH] @ _by_essay(wording, inputs) / damped_words[:, WORDING:LENGTH]
        pooled = self.dropout(torch.cat([argued, worded, 0 * worded], dim=1))

        log_words = (words + _LEAST_WORDS).double().log().float() - _USUAL_LOG_WORDS
        log_counts = (counts + 1).double().log().float() - _USUAL_LOG_COUNT
        amounts = torch.cat([log_words, log_counts], dim=2)
        of_length = _LENGTH_GAIN * amounts[:, LENGTH:] - _LENGTH_SHIFT
        amounts = torch.cat([amounts[:, :WORDING], 0 * of_length, of_length], dim=1)

        features = torch.cat([pooled, _GAIN_TO_HIDDEN * amounts], dim=2)
        hidden = ((features[:, :, None] @ self.part_weights)[:, :, 0] + self.part_biases).tanh()
        return torch.cat([hidden, _GAIN_TO_HEAD * amounts], dim=2)


def _sentence_means(values: Tensor, inputs: Inputs) -> Tensor:
    """For each clause, the mean value of its sentence's clauses, weighted by their words."""
    sentences = functional.embedding(inputs["rows"], inputs["sentences"])
    same_sentence = (sentences == sentences.transpose(1, 2)).to(values.dtype)
    sizes = inputs["sizes"]
    totals = same_sentence @ _by_essay(torch.cat([values[:, None] * sizes, sizes], dim=1), inputs)
    totals = functional.embedding(inputs["unpad"], totals.flatten(0, 1))
    return totals[:, 0] / totals[:, 1]


def _with_neighbours(clauses: Tensor, inputs: Inputs) -> Tensor:
    """Each clause's vector between those of its neighbours: [clauses, _NEIGHBOURHOOD * width]."""
    return functional.embedding(inputs["around"], clauses).flatten(1)


def _by_essay(clauses: Tensor, inputs: Inputs) -> Tensor:
    """From [clauses, width] to [essays, length, width], padded with zeros."""
    return functional.embedding(inputs["rows"], clauses) * inputs["real"]


def _unpadded(by_head: Tensor, inputs: Inputs) -> Tensor:
    """From [essays, length, heads, width] to [clauses, heads * width]."""
    return functional.embedding(inputs["unpad"], by_head.flatten(2).flatten(0, 1))
