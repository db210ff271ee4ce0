"""Turn off the telemetry of our libraries. Essays are confidential, and by default several of them call out."""

import os

NO_TELEMETRY = {
    # transformers would ask an outside service to convert weights, and on CUDA fetch kernels from the hub and run them.
    "DISABLE_SAFETENSORS_CONVERSION": "1",
    "USE_HUB_KERNELS": "NO",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "ORT_DISABLE_TELEMETRY": "1",
    "RAY_DATA_USAGE_DISABLED": "1",
    "RAY_USAGE_STATS_ENABLED": "0",
    # With statistics off, Ray still sends one report to say that they are off.
    "RAY_USAGE_STATS_REPORT_URL": "disabled",
}


def disable_telemetry() -> None:
    """Set each variable of `NO_TELEMETRY` that the user has not set. Call it before those libraries are imported."""
    for name, value in NO_TELEMETRY.items():
        os.environ.setdefault(name, value)
