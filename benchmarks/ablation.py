"""What each part of the default scorer adds, on ASAP's prompts 1, 2 and 8 and all five folds.

    python benchmarks/ablation.py DATA [OPTIONS OF CROSSVAL]

Every variant trains for one epoch, and is rescaled and rounded in the same way. Run it again to resume.
"""

import sys
from pathlib import Path

from asap_folds import ALL_FOLDS, compare_variants
from common import publish

VARIANTS = {
    "whole": {},
    "features_only": {"towers": "none"},
    "no_structure_tower": {"towers": "base"},
    "unmasked_second_tower": {"mask": "open"},
    "shuffled_graph": {"mask": "shuffled"},
    "network_only": {"features": False},
}

if __name__ == "__main__":
    variants = {name: settings | {"epochs": 1} for name, settings in VARIANTS.items()}
    publish("ablation", compare_variants("ablation", Path(sys.argv[1]), (1, 2, 8), variants, ALL_FOLDS, *sys.argv[2:]))
