import json
import subprocess
import sys

PROGRAM = """
import json, os
from raysys.distributed.runtime import ray_session

home = os.environ["HOME"]
with ray_session(num_cpus=1):
    import ray

    @ray.remote
    def probes(path):
        from unittest.mock import patch
        from ray._common.usage import usage_lib

        with patch("requests.get") as get:
            usage_lib.get_cluster_config_to_report(os.path.expanduser(path))
        return get.call_count

    facts = {
        "probes": ray.get(probes.remote("~/ray_bootstrap_config.yaml")),
        "probes_without_the_file": ray.get(probes.remote("~/absent.yaml")),
        "address": ray.nodes()[0]["NodeManagerAddress"],
        "home_restored": os.environ["HOME"] == home,
    }
print(json.dumps(facts))
"""


def test_a_private_cluster_stays_on_loopback_and_does_not_probe_the_clouds(spied):
    facts = json.loads(subprocess.check_output([sys.executable, "-c", PROGRAM], env=spied, timeout=200))
    assert facts.pop("probes_without_the_file") > 0  # so this test would notice if Ray changed
    assert facts == {"probes": 0, "address": "127.0.0.1", "home_restored": True}
