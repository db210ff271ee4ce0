import json

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score

from raysys.essays.readers import Source
from tests.samples import ROOT, read_table

RESULTS = ROOT / "benchmarks" / "results"


def test_the_asap_table_follows_from_the_published_predictions(shared_data):
    predicted = read_table(RESULTS / "asap_default.csv")
    folds = {row["essay_id"]: row for row in read_table(shared_data / "asap" / "folds.csv")}
    assert sorted(row["essay_id"] for row in predicted) == sorted(folds)
    assert all(folds[row["essay_id"]][f"fold{row['fold']}"] == "test" for row in predicted)

    table = json.loads((RESULTS / "asap.json").read_text())["default"]
    for prompt, published in table["qwk"].items():
        essays = Source(shared_data / "asap" / f"prompt{prompt}.tsv").read(scores=True)
        human = {essay.id: int(essay.score) for essay in essays}
        own = [row for row in predicted if row["essay_id"] in human]
        pairs = [[(human[r["essay_id"]], int(float(r["score"]))) for r in own if r["fold"] == f] for f in "01234"]
        kappas = [cohen_kappa_score(*np.transpose(fold), labels=range(61), weights="quadratic") for fold in pairs]
        assert np.mean(kappas) == pytest.approx(published, abs=1e-4)
    assert np.mean(list(table["qwk"].values())) == pytest.approx(table["mean"], abs=1e-4)
