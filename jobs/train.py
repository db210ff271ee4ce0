"""`raysys train` as a Ray job. It takes the same arguments.

    ray job submit --working-dir jobs -- python train.py /data/scored.csv -o /data/model --workers 4

A job runs in a temporary folder, so give absolute paths, and set MLFLOW_TRACKING_URI to keep its record.
"""

import raysys
from raysys.cli import train
from raysys.cli.jobs import arguments_of
from raysys.workflows.scored import model_summary

if __name__ == "__main__":
    with arguments_of(train) as arguments:
        print(model_summary(raysys.train(**arguments), arguments["output"]))
