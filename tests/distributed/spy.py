"""Copied to `sitecustomize.py`, so that it runs in every Python process of a test's Ray cluster.

It refuses and records each attempt to reach beyond this machine, and records each worker's settings.
"""

import json
import os
import socket
import sys
from pathlib import Path

FOLDER = Path(os.environ["SPY_FOLDER"])
LOCAL = {None, "", "localhost", "::1", "::", "0.0.0.0", socket.gethostname()}
SWITCHES = "TELEMETRY", "USAGE", "KERNELS", "CONVERSION"


def watch(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        if event == "import" and arguments[0] == "onnxruntime" and "default_worker" in sys.argv[0]:
            settings = {name: value for name, value in os.environ.items() if any(part in name for part in SWITCHES)}
            (FOLDER / f"worker-{os.getpid()}.json").write_text(json.dumps(settings))
        return
    if host not in LOCAL and not str(host).startswith("127."):
        (FOLDER / f"outside-{os.getpid()}.txt").write_text(f"{sys.argv[0]} {host}")
        raise OSError("tests stay on this machine")


sys.addaudithook(watch)
