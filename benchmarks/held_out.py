"""Train the models that the other benchmarks measure, and set aside the essays that they never saw.

    python benchmarks/held_out.py DATA {asap,ellipse}

Writes the bundle build/NAME and its held-out essays build/NAME-test.csv. Run it again to resume.
"""

import csv
import sys
from pathlib import Path

from common import BUILD, raysys_command

from raysys.essays.readers import Source
from raysys.scoring.dataset import TEST, build_dataset
from raysys.scoring.settings import ScorerSettings

SETTINGS = {
    "asap": ScorerSettings(epochs=1, dev_share=0.15, test_share=0.2),
    "ellipse": ScorerSettings(epochs=1, dev_share=0.1, test_share=0.3, pool_prompts=True),
}


def write(path: Path, rows: list[dict[str, str]]) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(rows[0]), extrasaction="ignore")
        writer.writeheader()
        writer.writerows(rows)
    return path


def main(data: Path, name: str) -> None:
    rows = []
    for path in sorted(data.glob("asap/prompt?.tsv" if name == "asap" else "ellipse/essays.csv")):
        header, *table = Source(path).table()
        rows += [dict(zip(header, row, strict=True)) for row in table]
    BUILD.mkdir(exist_ok=True)
    scored, settings = write(BUILD / f"{name}.csv", rows), SETTINGS[name]

    essays = list(Source(scored).read(prompts=not settings.pool_prompts, scores=True))
    usable = [row for row, essay in zip(rows, essays, strict=True) if essay.score and not essay.problem]
    split = build_dataset(essays, settings).split
    write(BUILD / f"{name}-test.csv", [row for row, part in zip(usable, split, strict=True) if part == TEST])

    (BUILD / f"{name}.yaml").write_text(settings.model_dump_json())
    if not (BUILD / name).exists():
        print(raysys_command("train", scored, "-o", BUILD / name, "--settings", BUILD / f"{name}.yaml"))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
