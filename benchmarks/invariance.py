"""How far changes that a rater would not see move the starters' scores, on 200 of PERSUADE's test essays.

    python benchmarks/invariance.py DATA

Each essay gets each kind of change alone, and one random composition. The changes are those of `tests/changes.py`.
"""

import random
import shutil
import sys
from pathlib import Path

import numpy as np
from common import BUILD, essays_of, publish

import raysys

sys.path.append(str(Path(__file__).parent.parent))
from tests import changes

COMPOSED = "composed"


def save_all(texts: list[str], folder: Path) -> dict[str, float]:
    """Each changed essay as KIND/NUMBER, with how far its score may move."""
    allowed = {}
    for kind, change in ({change.__name__: change for change in changes.ALL} | {COMPOSED: None}).items():
        (folder / kind).mkdir(parents=True)
        for number, text in enumerate(texts):
            pick = random.Random(number)
            chosen = [change] if change else changes.composition(pick)
            if changes.save_changed(folder / kind / str(number), text, chosen, pick):
                allowed[f"{kind}/{number}"] = changes.allowed_move(chosen)
    return allowed


def measure(model: raysys.Model, texts: list[str], folder: Path, allowed: dict[str, float]) -> dict:
    clean = model.score(texts)
    written = raysys.score_file(folder, folder.with_suffix(".jsonl"), model=model, overwrite=True, restart=True)
    moves, too_far = {}, {}
    for row in written.to_pandas().to_dict("records"):
        kind, number = row["essay_id"].split("/")
        move = abs(row["raw_score"] - clean[int(number)].raw_score)
        moves.setdefault(kind, []).append(move)
        too_far[kind] = too_far.get(kind, 0) + (not move <= allowed[row["essay_id"]])
    return {
        kind: {"essays": len(own), "mean_move": np.mean(own), "largest_move": max(own), "too_far": too_far[kind]}
        for kind, own in moves.items()
    }


if __name__ == "__main__":
    essays = random.Random(0).sample(essays_of(Path(sys.argv[1]) / "persuade" / "test.csv"), 200)
    texts = [essay.text for essay in essays]
    shutil.rmtree(folder := BUILD / "invariance", ignore_errors=True)
    allowed = save_all(texts, folder)
    figures = {}
    for name in ("starter", "starter-fast"):
        model = raysys.load(name)
        figures[name] = {"model": model.hash, "kinds": measure(model, texts, folder, allowed)}
    publish("invariance", figures)
