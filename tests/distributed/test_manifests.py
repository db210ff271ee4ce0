import json
import re
import shlex
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import jsonschema
import yaml

from raysys.cli.score import score
from raysys.serving.settings import ServeSettings
from tests.samples import ROOT


def manifest(name):
    return yaml.safe_load((ROOT / "cluster" / name).read_bytes())


def test_the_launcher_file_fits_rays_schema():
    schema = json.loads((Path(find_spec("ray").origin).parent / "autoscaler" / "ray-schema.json").read_bytes())
    assert not list(jsonschema.Draft7Validator(schema).iter_errors(manifest("aws.yaml")))


def test_the_kuberay_manifests_ask_for_what_raysys_has():
    job, service = manifest("rayjob.yaml")["spec"], manifest("rayservice.yaml")["spec"]
    options = {word for word in shlex.split(job["entrypoint"]) if word.startswith("-")}
    assert options <= {name for parameter in score.params for name in parameter.opts}
    (application,) = yaml.safe_load(service["serveConfigV2"])["applications"]
    assert ServeSettings.checked(application["args"]).min_replicas == 2
    assert job["rayClusterSpec"]["rayVersion"] == service["rayClusterConfig"]["rayVersion"] == version("ray")


def test_the_image_takes_torch_without_cuda_unless_asked():
    recipe = (ROOT / "cluster" / "Dockerfile").read_text()
    assert re.search(r"(?m)^ARG TORCH_INDEX=\S+/cpu$", recipe)
    assert recipe.index("$TORCH_INDEX} torch") < recipe.index("'.[s3]'")  # or the second would bring the other build
