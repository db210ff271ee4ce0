"""`raysys tune miner` as a Ray job. It takes the same arguments, and joins the cluster that runs it.

    ray job submit --working-dir jobs -- python tune_miner.py /data/corpus -o /data/best.yaml --space miner_search.yaml

A job runs in a temporary folder, so give absolute paths, and set MLFLOW_TRACKING_URI to keep its record.
"""

import os
import sys

from raysys.cli import main

if __name__ == "__main__":
    os.environ.setdefault("RAY_ADDRESS", "auto")
    main(["tune", "miner", *sys.argv[1:]], prog_name="raysys")
