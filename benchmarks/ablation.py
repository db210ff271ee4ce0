"""What the argument adds to the fast starter, and what its validity costs, on PERSUADE's test split.

    python benchmarks/ablation.py DATA [VARIANT …]

Each variant is trained as the starter was, but for one setting. Run it again to resume. With variants named, it only
trains those, so that several cores can share the work.
"""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from common import BUILD, essays_of, publish, publish_scores
from persuade import with_split
from scipy import stats

import raysys
from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.model.store import load_bundle
from raysys.scoring.marks import Marking
from raysys.support.progress import Progress
from raysys.training.loop import alone
from raysys.training.scorer.dataset import build_dataset
from raysys.training.scorer.finish import finish_scorer
from raysys.training.scorer.fit import fit_scores
from raysys.training.scorer.make import open_preprocessor, save_scorer, work_folder
from raysys.training.scorer.preparation import prepare

VARIANTS = {
    "no_elements_or_graph": {"elements": False},
    "open_mask": {"mask": "open"},
    "shuffled_graph": {"mask": "shuffled"},
    "no_altered_essays": {"altered_copies": 0},
}


def train_variants(data, names):
    """The essays are read once for them all."""
    starter = load_bundle("starter-fast")
    # The reader alone, or each variant would start from the starter's finished scorer.
    base, settings = (
        replace(starter, manifest=starter.manifest.model_copy(update={"scorer": None})),
        starter.scorer.settings,
    )
    essays = Source(with_split(data), Columns(keep=["split"])).read(scores=True)
    dataset, preprocessor = (
        build_dataset(essays, settings, Marking(split="split")),
        open_preprocessor(base, settings, "onnx"),
    )
    prepared = prepare(dataset.texts, preprocessor, None, Progress())
    for name in names:
        own = settings.model_copy(update=VARIANTS[name])
        fitted = fit_scores(dataset, prepared, base, preprocessor, own, alone(work_folder(place(name))), Progress())
        trained = prepared.digest(partial(finish_scorer, dataset, fitted, {}, own, None))
        save_scorer(dataset, base, trained, fitted.raw, fitted.gaps, place(name), False)


def place(name):
    return BUILD / f"ablation-{name}"


def rmse(errors, axis=-1):
    return np.sqrt(np.mean(errors**2, axis))


def compared(human, raw, whole):
    paired = stats.bootstrap(
        (raw - human, whole - human),
        lambda a, b, axis: rmse(a, axis) - rmse(b, axis),
        paired=True,
        method="percentile",
        rng=0,
    )
    return {
        "rmse": rmse(raw - human),
        "qwk": quadratic_weighted_kappa(human, np.floor(raw + 0.5)),
        "rmse_minus_the_whole": list(paired.confidence_interval),
    }


if __name__ == "__main__":
    data = Path(sys.argv[1])
    if left := [name for name in sys.argv[2:] or VARIANTS if not place(name).exists()]:
        train_variants(data, left)
    models = {"whole": "starter-fast"} | {name: place(name) for name in VARIANTS}
    if not sys.argv[2:]:
        essays = essays_of(data / "persuade" / "test.csv")
        human, texts = np.array([float(essay.score) for essay in essays]), [essay.text for essay in essays]
        raw = {name: np.array([r.raw_score for r in raysys.load(model).score(texts)]) for name, model in models.items()}
        publish_scores("ablation", raw)
        figures = {name: compared(human, own, raw["whole"]) for name, own in raw.items()}
        publish("ablation", {"model": raysys.load("starter-fast").hash, "essays": len(texts), "variants": figures})
