"""What the argument adds to the fast starter, and what its validity costs, on PERSUADE's test split.

    python benchmarks/ablation.py DATA [VARIANT …]

Each variant is trained as the starter was, but for one setting. Run it again to resume. With variants named, it only
trains those, so that several cores can share the work.
"""

import csv
import sys
from pathlib import Path

import numpy as np
import yaml
from common import BUILD, RESULTS, essays_of, publish, raysys_command
from persuade import with_split
from scipy import stats

import raysys
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.model.store import load_bundle, save_bundle

VARIANTS = {
    "no_elements_or_graph": {"elements": False},
    "open_mask": {"mask": "open"},
    "shuffled_graph": {"mask": "shuffled"},
    "no_altered_essays": {"altered_copies": 0},
}


def trained(name, data):
    if not (model := BUILD / f"ablation-{name}").exists():
        starter, essays = load_bundle("starter-fast"), with_split(data)
        # The reader alone, or each variant would start from the starter's finished scorer.
        save_bundle(
            reader := BUILD / f"{name}-reader", starter.manifest.miner, None, {"miner": starter.miner.weights}, True
        )
        (settings := BUILD / f"{name}.yaml").write_text(
            yaml.safe_dump(starter.scorer.settings.model_dump() | VARIANTS[name])
        )
        raysys_command(
            "train", essays, "-o", model, "--split-column", "split", "--miner", reader, "--settings", settings
        )
    return model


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
    models = {"whole": "starter-fast"} | {name: trained(name, data) for name in sys.argv[2:] or VARIANTS}
    if not sys.argv[2:]:
        essays = essays_of(data / "persuade" / "test.csv")
        human, texts = np.array([float(essay.score) for essay in essays]), [essay.text for essay in essays]
        raw = {name: np.array([r.raw_score for r in raysys.load(model).score(texts)]) for name, model in models.items()}
        with (RESULTS / "ablation.csv").open("w", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(
                [["row", *raw], *zip(range(1, len(texts) + 1), *raw.values(), strict=True)]
            )
        figures = {name: compared(human, own, raw["whole"]) for name, own in raw.items()}
        publish("ablation", {"model": raysys.load("starter-fast").hash, "essays": len(texts), "variants": figures})
