"""`raysys score` as a Ray job. It takes the same arguments, and joins the cluster that runs it.

    ray job submit --working-dir jobs -- python score.py /data/essays.csv -o /data/scores.csv

A job runs in a temporary folder, so give absolute paths, and set MLFLOW_TRACKING_URI to keep its record.
"""

import raysys
from raysys.cli import score
from raysys.cli.jobs import arguments_of

if __name__ == "__main__":
    with arguments_of(score, join_cluster=True) as arguments:
        print(raysys.score_file(**arguments))
