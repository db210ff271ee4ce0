"""How the threads of the numerical libraries wait for work."""

import os

SLEEP_WHEN_IDLE = {
    "OMP_WAIT_POLICY": "PASSIVE",  # torch and scikit-learn
    "OPENBLAS_THREAD_TIMEOUT": "4",  # numpy and scipy: sleep after 2**4 cycles, the least that it takes
}


def let_idle_threads_sleep() -> None:
    """Stop idle threads from spinning. On a busy machine they take the core from the thread that they wait for.

    The libraries read these variables once, as they are imported. One that the user has set is left alone.
    """
    for name, value in SLEEP_WHEN_IDLE.items():
        os.environ.setdefault(name, value)
