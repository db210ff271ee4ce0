import json
from functools import reduce
from operator import getitem

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score

from raysys.essays.readers import Source
from tests.samples import ROOT, read_table

RESULTS = ROOT / "benchmarks" / "results"
STUDIES = [
    ("asap.json", ["default"], "asap_default.csv"),
    *(
        ("paper_scorer.json", ["2", name], f"paper_scorer-2/{name}.csv")
        for name in ("minilm", "minilm_ls", "lstm", "lstm_ls")
    ),
    *(
        ("ablation.json", [name], f"ablation/{name}.csv")
        for name in json.loads((RESULTS / "ablation.json").read_text())
    ),
]


@pytest.mark.parametrize(("figures", "keys", "predictions"), STUDIES, ids=[study[-1] for study in STUDIES])
def test_a_table_on_asap_follows_from_the_published_predictions(shared_data, figures, keys, predictions):
    table = reduce(getitem, keys, json.loads((RESULTS / figures).read_text()))
    predicted = {(row["essay_id"], int(row["fold"])): float(row["score"]) for row in read_table(RESULTS / predictions)}
    parts = {row["essay_id"]: row for row in read_table(shared_data / "asap" / "folds.csv")}
    for prompt, published in table["qwk"].items():
        essays, kappas = list(Source(shared_data / "asap" / f"prompt{prompt}.tsv").read(scores=True)), []
        for fold in range(len(table["mean_by_fold"])):
            pairs = [(e.score, predicted.pop((e.id, fold))) for e in essays if parts[e.id][f"fold{fold}"] == "test"]
            kappas.append(cohen_kappa_score(*np.array(pairs, int).T, labels=range(61), weights="quadratic"))
        assert np.mean(kappas) == pytest.approx(published, abs=1e-4)
    assert not predicted
    assert np.mean(list(table["qwk"].values())) == pytest.approx(table["mean"], abs=1e-4)
