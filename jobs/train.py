"""`raysys train` as a Ray job. It takes the same arguments.

    ray job submit --working-dir jobs -- python train.py /data/scored.csv -o /data/model --workers 4

A job runs in a temporary folder, so give absolute paths, and set MLFLOW_TRACKING_URI to keep its record.
"""

import sys

from raysys.cli import main

if __name__ == "__main__":
    main(["train", *sys.argv[1:]], prog_name="raysys")
