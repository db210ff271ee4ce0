"""Do the 30 essays that `--mark-first` chooses calibrate the fast starter as well as 30 taken at random?

    python benchmarks/first_marks.py DATA

The starter has seen none of these essays: ASAP's eight prompts, and ELLIPSE. Each draw takes a batch of 300, and
calibrates once on each choice of 30 from it. Both models are then held against the raters on up to 500 other essays.
A draw does calibration's own arithmetic on stored outputs of the model, and one draw of each corpus is checked
against `raysys.calibrate`.
"""

import sys
from pathlib import Path

import numpy as np
from common import ASAP_PROMPTS, BUILD, asap_file, publish, save_rows

import raysys
from raysys.batch.first_marks import choose_first_marks
from raysys.batch.shards import in_groups
from raysys.essays.columns import Columns
from raysys.essays.readers import Source
from raysys.metrics.agreement import quadratic_weighted_kappa
from raysys.model.pipeline import BATCH_SIZE
from raysys.model.results import result_cells
from raysys.scoring.scale import Scale
from raysys.training.scorer.blend import matched, raw_scores

ESSAYS = 1000  # of each corpus, at most
BATCH = 300
MARKED = 30
TESTED = 500
DRAWS = 300
BAD_DRAW = 0.05  # this quantile of the draws shows what bad luck costs
MODEL = raysys.load("starter-fast")


class Corpus:
    """Up to 1,000 marked essays, with their rows and the model's outputs before any calibration."""

    def __init__(self, source):
        essays = [essay for essay in source.read(scores=True) if essay.score and not essay.problem]
        self.scale = Scale.infer([float(essay.score) for essay in essays])
        essays = [essays[index] for index in np.random.default_rng(0).permutation(len(essays))[:ESSAYS]]
        self.texts = [essay.text for essay in essays]
        self.marks = np.array([float(essay.score) for essay in essays])
        self.rows = []
        members = []
        for texts in in_groups(self.texts, BATCH_SIZE):
            submissions = [MODEL.submission(text, None) for text in texts]
            for doc, submission in zip(MODEL.assess(submissions), submissions, strict=True):
                self.rows.append(result_cells(MODEL._result(doc, submission, None, False), (), False))
                members.append(doc.assessment.members[0])
        self.members = np.array(members)

    def calibrated(self, marked, tested):
        """The raw scores of the `tested` essays, after calibration on the `marked` ones."""
        blend = MODEL.submission("", None).prompt.blend
        blend = matched(blend, self.members[marked], self.scale.to_unit(self.marks[marked]))
        return raw_scores(blend, self.members[tested], self.scale)[0]

    def check_against_the_command(self):
        marked = [{"essay": text, "score": mark} for text, mark in zip(self.texts[:MARKED], self.marks, strict=False)]
        options = {"model": MODEL, "scale": str(self.scale), "overwrite": True}
        model = raysys.calibrate(save_rows("first-marks", marked), BUILD / "first-marks", **options)
        by_the_command = [result.raw_score for result in model.score(self.texts[-10:])]
        assert np.allclose(by_the_command, self.calibrated(slice(MARKED), slice(-10, None)), atol=0.01)

    def draw(self, random):
        """The QWK after the chosen marks, and after the random ones."""
        order = random.permutation(len(self.texts))
        batch = order[:BATCH]
        tested = order[BATCH : BATCH + TESTED]
        chosen = batch[choose_first_marks([self.rows[index] for index in batch], MARKED)]
        kappas = []
        for marked in (chosen, batch[:MARKED]):
            scores = [self.scale.nearest(raw) for raw in self.calibrated(marked, tested).tolist()]
            kappas.append(quadratic_weighted_kappa(self.marks[tested], scores))
        return kappas


def figures_of(kappas):
    """From [corpora, draws, (chosen, random)]. The margin is that of a 95% interval, over the draws."""
    gains = (kappas[..., 0] - kappas[..., 1]).mean(axis=0)
    bad_draws = np.quantile(kappas, BAD_DRAW, axis=1).mean(axis=0)
    return {
        "chosen": kappas[..., 0].mean(),
        "random": kappas[..., 1].mean(),
        "gain": gains.mean(),
        "gain_margin": 1.96 * gains.std(ddof=1) / np.sqrt(len(gains)),
        "chosen_bad_draw": bad_draws[0],
        "random_bad_draw": bad_draws[1],
    }


if __name__ == "__main__":
    data = Path(sys.argv[1])
    files = {f"asap_{prompt}": Source(asap_file(data, prompt)) for prompt in ASAP_PROMPTS}
    files["ellipse"] = Source(data / "ellipse" / "essays.csv", Columns({"score": "Overall"}))
    kappas = {}
    for seed, (name, source) in enumerate(files.items()):
        corpus = Corpus(source)
        corpus.check_against_the_command()
        random = np.random.default_rng(seed)
        kappas[name] = np.array([corpus.draw(random) for _ in range(DRAWS)])
        print(name, figures_of(kappas[name][None]), flush=True)
    by_corpus = {name: figures_of(draws[None]) for name, draws in kappas.items()}
    publish(
        "first_marks", {"draws": DRAWS, "mean": figures_of(np.array(list(kappas.values()))), "by_corpus": by_corpus}
    )
