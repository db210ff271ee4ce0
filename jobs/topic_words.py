"""Count how common each word stem is in students' essays, and write raysys/scoring/topic_words.yaml.

    python jobs/topic_words.py DATA/persuade/train.csv

Each stem gets its median over the prompts, so the words of any one prompt's topic stay rare.
"""

import statistics
import sys
import textwrap
from collections import Counter, defaultdict
from pathlib import Path

from raysys.essays.readers import Source
from raysys.scoring.topic_words import stem_of
from raysys.text.hashing import plain_words

OUTPUT = Path(__file__).parents[1] / "raysys" / "scoring" / "topic_words.yaml"
SHARES = (0.25, 0.18, 0.12, 0.08, 0.05, 0.03, 0.02, 0.012, 0.007, 0.004, 0)  # each stem is filed under the nearest
HEADER = """\
# Word stems, by the share of the essays on a typical prompt that use them. The first share stands for any higher one.
# jobs/topic_words.py counts them in the training part of PERSUADE 2.0 (Crossley et al.; CC BY-NC-SA 4.0).
"""


def median_shares(path: Path) -> dict[str, float]:
    """For each stem, the median over the prompts of the share of their essays that use it."""
    essay_counts = Counter()
    stem_counts = defaultdict(Counter)
    for essay in Source(path).read(prompts=True):
        essay_counts[essay.prompt] += 1
        stem_counts[essay.prompt].update({stem_of(word) for word in set(plain_words(essay.text))})
    stems = set().union(*stem_counts.values()) - {""}
    return {
        stem: statistics.median(stem_counts[prompt][stem] / count for prompt, count in essay_counts.items())
        for stem in stems
    }


if __name__ == "__main__":
    stems_by_share = defaultdict(list)
    for stem, share in sorted(median_shares(Path(sys.argv[1])).items()):
        nearest = min(SHARES, key=lambda listed: abs(listed - share))
        stems_by_share[nearest].append(stem)
    blocks = [
        f"{share}: >-\n"
        + textwrap.fill(" ".join(stems_by_share[share]), 120, initial_indent="  ", subsequent_indent="  ")
        for share in SHARES
        if share
    ]
    OUTPUT.write_text(HEADER + "\n".join(blocks) + "\n", "utf-8")
