"""Tune the pretrained encoder on a user's marks, before the rest of the scorer is trained on its vectors.

Each weight matrix of the layers that are read gets a difference of low rank (Hu et al., 2021), and only those are
learnt and stored. A plain head on the mean of an essay's tokens teaches them, and is then thrown away.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
import torch
from torch import Tensor, nn

from raysys.encoder.devices import mixed_precision
from raysys.encoder.files import EncoderSettings, locate
from raysys.encoder.networks import as_tensors
from raysys.encoder.pretrained import Pretrained
from raysys.encoder.sentence_tokens import SentenceTokenizer
from raysys.scoring.settings import ScorerSettings
from raysys.support.arrays import Floats, Ints, Weights
from raysys.support.files import text_hash
from raysys.support.progress import Progress
from raysys.text.doc import make_doc
from raysys.text.languages import ENGLISH
from raysys.training.loop import RECIPE, Learner, Trainer, TrainingTask, deal_lanes
from raysys.training.scorer.dataset import Dataset
from raysys.training.scorer.fit import means_and_deviations
from raysys.training.scorer.splits import DEV, TRAIN
from raysys.training.store import StoreFactory

_TOKENS_AN_ESSAY = 640  # of a longer essay, a sample of sentences is read, which bounds a step's memory
_TOKENS_A_CALL = {"cpu": 512, "cuda": 16_384}  # a CPU pays for padding, and a GPU for each call
_LENGTH_STEP = 8  # few distinct shapes keep torch's memory flat
_EXAMPLES = 32  # essays by which the head's inputs are standardized
_HEAD_RATE = 5e-3
_LENGTH_WEIGHT = 0.5  # at the start, so that the encoder need not learn to count words


@dataclass(frozen=True)
class _Sample:
    sentences: list[list[int]]  # token ids
    prompt: int
    targets: Floats  # the score and any traits, in standard deviations from the prompt's mean; NaN where missing

    @property
    def log_length(self) -> float:
        return math.log(sum(map(len, self.sentences)))


def tune_encoder(
    data: Dataset,
    sources: Sequence[Ints],
    settings: ScorerSettings,
    make_store: StoreFactory,
    trainer: Trainer,
    progress: Progress,
) -> Weights:
    """Tune `settings.encoder` on the training essays, and return its difference from the pretrained weights.
    `sources` has the `source_runs` of each essay's prompt."""
    assert settings.encoder is not None
    targets = _standardized_targets(data)
    make_samples = _SampleMaker(settings.encoder, settings.language == ENGLISH, data.prompts, targets)
    essays = make_store(list(zip(data.texts, sources, strict=True)))
    samples = essays.map(make_samples, "Tokenizing", progress)

    train_rows = np.flatnonzero(data.split == TRAIN).tolist()
    examples = list(samples.take(train_rows[:: math.ceil(len(train_rows) / _EXAMPLES)]))
    lanes = deal_lanes(train_rows, settings.batch_size, settings.seed)
    facts = [RECIPE, data.hash, data.split.tolist(), targets.tolist(), settings.model_dump_json(exclude={"data_note"})]
    task = TrainingTask(
        name="tuning-" + text_hash([*facts, *(source.tobytes() for source in sources)])[:24],
        stage="Tuning the encoder",
        build=partial(_Tuner, settings, len(data.scales), examples),
        lanes={number: samples.take(rows) for number, rows in lanes.items()},
        dev=samples.take(np.flatnonzero(data.split == DEV).tolist()),
        batch_size=settings.batch_size,
        epochs=settings.tuning.epochs,
        patience=settings.patience,
        seed=settings.seed,
        learning_rate=settings.tuning.learning_rate,
        rates={"head": _HEAD_RATE},
    )
    weights = trainer(task, progress)
    return {
        name.removeprefix("differences.").replace("/", "."): value.astype(np.float16)
        for name, value in weights.items()
        if name.startswith("differences.")
    }


def _standardized_targets(data: Dataset) -> Floats:
    """Each essay's marks in standard deviations from the mean of its prompt's training essays."""
    means, deviations = means_and_deviations(data, data.split == TRAIN)
    return (data.targets - means[data.prompts]) / deviations[data.prompts]


@dataclass(frozen=True)
class _SampleMaker:
    """Turns essays into samples. The arrays have a row for each essay of the dataset."""

    encoder: EncoderSettings
    english: bool
    prompts: Ints
    targets: Floats

    @cached_property
    def _tokenize(self) -> SentenceTokenizer:
        return SentenceTokenizer(locate(self.encoder)[1], self.encoder.window)

    def __call__(self, essays: dict[int, tuple[str, Ints]]) -> list[_Sample]:
        samples = []
        for row, (text, source) in essays.items():
            sentences, _ = self._tokenize(make_doc(text, self.english, source).layout)
            samples.append(_Sample(sentences, int(self.prompts[row]), self.targets[row]))
        return samples


class _Difference(nn.Module):
    """What is added to the weight of one linear layer: the product of `up` and `down`. It starts as nothing."""

    def __init__(self, layer: nn.Linear, rank: int) -> None:
        super().__init__()
        self.down = nn.Parameter(torch.randn(rank, layer.in_features) * layer.in_features**-0.5)
        self.up = nn.Parameter(torch.zeros(layer.out_features, rank))
        layer.register_forward_hook(self._add_to_output)

    def _add_to_output(self, layer: nn.Module, inputs: tuple[Tensor], output: Tensor) -> Tensor:
        return output + inputs[0] @ self.down.T @ self.up.T


class _Tuner(Learner):
    """The encoder with its differences, and a head for each prompt and score."""

    centre: Tensor
    spread: Tensor

    def __init__(self, settings: ScorerSettings, prompt_count: int, examples: Sequence[_Sample]) -> None:
        super().__init__()
        assert settings.encoder is not None
        _, folder = locate(settings.encoder)
        self._tokenizer = SentenceTokenizer(folder, settings.encoder.window)
        self._longest = settings.encoder.window
        encoder = Pretrained(settings.encoder, folder).eval().requires_grad_(False)
        encoder.drop_unused()
        self._frozen = (encoder,)  # in a tuple, so that checkpoints leave its weights out
        # torch takes no dots in a module's name.
        self.differences = nn.ModuleDict(
            {
                name.replace(".", "/"): _Difference(layer, settings.tuning.rank)
                for name, layer in encoder.linear_layers_read().items()
            }
        )

        self.register_buffer("centre", torch.zeros(1))
        with torch.no_grad():
            vectors = self._essay_vectors(examples)
        self.centre = vectors.mean(dim=0)
        self.register_buffer("spread", (vectors - self.centre).norm(dim=1).mean().clamp(min=1e-3))
        log_lengths = np.array([example.log_length for example in examples])
        self._usual_log_length = float(log_lengths.mean())
        self._log_length_deviation = max(float(log_lengths.std()), 0.1)

        score_count = len(examples[0].targets)
        self.shared_head = nn.Parameter(torch.zeros(vectors.shape[1]))
        self.heads = nn.Parameter(torch.zeros(prompt_count, score_count, vectors.shape[1]))
        self.head_lengths = nn.Parameter(torch.full((prompt_count, score_count), _LENGTH_WEIGHT))
        self.head_biases = nn.Parameter(torch.zeros(prompt_count, score_count))

    def forward(self, samples: Sequence[_Sample], epoch: int) -> Tensor:
        return self._losses(samples).sum()

    def outcomes(self, samples: Sequence[_Sample]) -> list[float]:
        return self._losses(samples).tolist()

    def figures(self, outcomes: list[float]) -> dict[str, float]:
        return {"tuning_dev_variance_explained": 1 - float(np.mean(outcomes))}

    def _losses(self, samples: Sequence[_Sample]) -> Tensor:
        """Each essay's squared error. The score counts for as much as all the traits together."""
        vectors = (self._essay_vectors(samples) - self.centre) / self.spread
        log_lengths = vectors.new_tensor([sample.log_length for sample in samples])
        lengths = (log_lengths - self._usual_log_length) / self._log_length_deviation
        prompts = [sample.prompt for sample in samples]
        scores = (vectors[:, None] * (self.shared_head + self.heads[prompts])).sum(dim=2)
        scores = scores + lengths[:, None] * self.head_lengths[prompts] + self.head_biases[prompts]

        targets = scores.new_tensor(np.stack([sample.targets for sample in samples]))
        errors = (scores - torch.where(targets.isnan(), scores.detach(), targets)) ** 2
        return errors[:, 0] if errors.shape[1] == 1 else (errors[:, 0] + errors[:, 1:].mean(dim=1)) / 2

    def _essay_vectors(self, samples: Sequence[_Sample]) -> Tensor:
        """The mean state of each essay's tokens: [essays, width]."""
        device = self.centre.device
        encoder = self._frozen[0].to(device)
        sentences = [(ids, essay) for essay, sample in enumerate(samples) for ids in self._sentences_read(sample)]
        sentences.sort(key=lambda sentence: -len(sentence[0]))
        essay_of_sentence = torch.tensor([essay for _, essay in sentences], device=device)
        token_counts = torch.tensor([len(ids) for ids, _ in sentences], device=device)

        sums = []
        start = 0
        while start < len(sentences):
            longest = len(sentences[start][0])
            width = max(min(math.ceil(longest / _LENGTH_STEP) * _LENGTH_STEP, self._longest - 2), longest)
            call = [ids for ids, _ in sentences[start : start + max(_TOKENS_A_CALL[device.type] // width, 1)]]
            inputs = as_tensors(self._tokenizer.padded(call, len(call), width), device)
            with mixed_precision(device, encoder.takes_bf16):
                (states,) = encoder(inputs)
            sums.append((states.float() * inputs["mask"][..., None]).sum(dim=1))
            start += len(call)
        belongs = (essay_of_sentence == torch.arange(len(samples), device=device)[:, None]).float()
        return belongs @ torch.cat(sums) / (belongs * token_counts).sum(dim=1, keepdim=True)

    def _sentences_read(self, sample: _Sample) -> list[list[int]]:
        """The essay's sentences, or of a long essay an even sample of them."""
        share = min(_TOKENS_AN_ESSAY / sum(map(len, sample.sentences)), 1)
        count = max(round(share * len(sample.sentences)), 1)
        return [
            sample.sentences[place] for place in np.linspace(0, len(sample.sentences) - 1, count).round().astype(int)
        ]
