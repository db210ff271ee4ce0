"""How well a miner finds the arguments that people have labelled."""

from collections.abc import Sequence

from raysys.essays.brat import AnnotatedEssay
from raysys.format1.encoder.checkpoint import open_checkpoint
from raysys.format1.encoder.runtime import Encoder
from raysys.format1.mining.miner import Miner, TrainedMiner
from raysys.metrics.graphs import graph_f1, per_class_f1
from raysys.support.progress import Progress
from raysys.training.paper_a.examples import Example


def evaluate_miner(
    trained: TrainedMiner, essays: Sequence[AnnotatedEssay], progress: Progress
) -> dict[str, dict[str, float]]:
    encoder = Encoder(open_checkpoint(trained.settings.encoder))
    miner, from_text, from_spans = Miner(trained, encoder.runtime), [], []
    for essay in essays:
        example = Example.of(encoder(essay.text), essay.graph)
        from_text.append(miner(example.essay))
        from_spans.append(miner(example.essay, example.spans))
        progress.advance("Essays", len(from_text), len(essays))
    gold = [essay.graph for essay in essays]
    return {
        "exact": graph_f1(gold, from_text),
        "half_overlap": graph_f1(gold, from_text, overlap=0.5),
        "given_spans": per_class_f1(gold, from_spans),
    }
