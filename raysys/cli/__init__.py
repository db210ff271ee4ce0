"""The command line. Commands parse, call and print; they import their work only when they run."""

import signal

import click

from raysys.cli.appeal import appeal
from raysys.cli.calibrate import calibrate
from raysys.cli.check import check
from raysys.cli.crossval import crossval
from raysys.cli.evaluate import evaluate
from raysys.cli.evaluate_miner import evaluate_miner
from raysys.cli.merge import merge
from raysys.cli.mine import mine
from raysys.cli.score import score
from raysys.cli.serve import serve
from raysys.cli.shared import HELP
from raysys.cli.summary import summary
from raysys.cli.train import train
from raysys.cli.train_miner import train_miner
from raysys.cli.tune import tune


@click.group(
    commands=[
        check,
        score,
        mine,
        train,
        calibrate,
        crossval,
        train_miner,
        tune,
        evaluate,
        evaluate_miner,
        merge,
        summary,
        appeal,
        serve,
    ],
    context_settings=HELP,
)
@click.version_option(package_name="raysys")
def main() -> None:
    """Score written exams with a network whose attention follows the essay's argument."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as after Ctrl-C
