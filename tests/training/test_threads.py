import os
import re
import subprocess
import sys

import pytest

from raysys.support.threads import SLEEP_WHEN_IDLE, let_idle_threads_sleep


@pytest.mark.skipif(sys.platform != "linux", reason="torch has GNU's OpenMP only on Linux")
def test_torchs_threads_do_not_spin():
    unset = {name: value for name, value in os.environ.items() if name not in SLEEP_WHEN_IDLE}
    command = [sys.executable, "-c", "import raysys, torch"]
    run = subprocess.run(command, env=unset | {"OMP_DISPLAY_ENV": "verbose"}, capture_output=True, text=True)
    assert set(re.findall(r"GOMP_SPINCOUNT = '(\d+)'", run.stderr)) == {"0"}, run.stderr


def test_the_users_own_policy_stays(monkeypatch):
    monkeypatch.setenv("OMP_WAIT_POLICY", "ACTIVE")
    let_idle_threads_sleep()
    assert os.environ["OMP_WAIT_POLICY"] == "ACTIVE"
