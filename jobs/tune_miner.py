"""`raysys tune miner` as a Ray job. It takes the same arguments, and joins the cluster that runs it.

    ray job submit --working-dir jobs -- python tune_miner.py /data/corpus -o /data/best.yaml --space miner_search.yaml

A job runs in a temporary folder, so give absolute paths, and set MLFLOW_TRACKING_URI to keep its record.
"""

from raysys.cli.jobs import arguments_of
from raysys.cli.tune import miner
from raysys.workflows.tune import tune_miner

if __name__ == "__main__":
    with arguments_of(miner, join_cluster=True) as arguments:
        print(tune_miner(**arguments))
