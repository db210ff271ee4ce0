"""Check the KubeRay manifests against KubeRay's own schemas, which are not part of this project.

python cluster/validate.py KUBERAY_CHECKOUT/ray-operator/config/crd/bases
"""

import sys
from pathlib import Path
from typing import Any

import jsonschema
import yaml


def strict(schema: Any) -> Any:
    """The schema, changed to refuse a key that it does not know. Kubernetes would drop one in silence."""
    if not isinstance(schema, dict):
        return schema
    closed = {"additionalProperties": False} if schema.get("type") == "object" and "properties" in schema else {}
    return closed | {key: strict(value) for key, value in schema.items()}


if __name__ == "__main__":
    for name in ("rayjob", "rayservice"):
        manifest = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_bytes())
        definition = yaml.safe_load((Path(sys.argv[1]) / f"ray.io_{name}s.yaml").read_bytes())["spec"]
        (version,) = (entry for entry in definition["versions"] if manifest["apiVersion"] == f"ray.io/{entry['name']}")
        jsonschema.validate(manifest, strict(version["schema"]["openAPIV3Schema"]))
        sys.stdout.write(f"{name}.yaml is valid\n")
