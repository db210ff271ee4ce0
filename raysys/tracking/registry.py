"""Find and fetch the bundles that MLflow holds."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from raysys.support.errors import ModelError
from raysys.support.files import cache_folder, make_in_cache, text_hash, whole_or_nothing
from raysys.tracking.store import open_client, store_uri

_BY_ALIAS = re.compile(r"models:/([^@/]+)@(.+)")
_BY_VERSION = re.compile(r"models:/([^@/]+)/(.+)")


def pinned_uri(place: str) -> str:
    """The version that `models:/NAME@ALIAS` or `models:/NAME/latest` means now, as `models:/NAME/3`.
    Any other place comes back as it is."""
    by_alias = _BY_ALIAS.fullmatch(place)
    by_version = _BY_VERSION.fullmatch(place)
    if by_alias:
        name, alias = by_alias.groups()
        client = open_client()
        with _naming_what_is_missing(place):
            return f"models:/{name}/{client.get_model_version_by_alias(name, alias).version}"
    if by_version and by_version[2] == "latest":
        name = by_version[1]
        client = open_client()
        with _naming_what_is_missing(place):
            versions = client.get_registered_model(name).latest_versions
        return f"models:/{name}/{max((int(entry.version) for entry in versions), default=0)}"
    return place


def fetch_model(uri: str) -> Path:
    """The cached folder of the bundle that a `models:/` or `runs:/ID/model` URI means now. Only its files are taken,
    and nothing stored with it is run."""
    client = open_client()
    from mlflow import artifacts

    with _naming_what_is_missing(uri):
        registered = _BY_VERSION.fullmatch(pinned_uri(uri))
        source = client.get_model_version_download_uri(*registered.groups()) if registered else uri
        folder = cache_folder() / "models" / text_hash([store_uri(), source])[:24]
        make_in_cache(folder.parent)
        with FileLock(folder.with_suffix(".lock")):
            if not folder.exists():
                with whole_or_nothing(folder) as draft:
                    download = str(draft.with_name("stored"))
                    stored = artifacts.download_artifacts(source, dst_path=download, tracking_uri=store_uri())
                    manifests = list(Path(stored).rglob("manifest.json"))
                    if not manifests:
                        raise _no_model(uri)
                    manifests[0].parent.rename(draft)
    return folder


@contextmanager
def _naming_what_is_missing(uri: str) -> Iterator[None]:
    """Turn MLflow's own errors into one that names the cure."""
    from mlflow.exceptions import MlflowException

    try:
        yield
    except MlflowException as error:
        raise _no_model(uri) from error


def _no_model(uri: str) -> ModelError:
    return ModelError(f"MLflow has no raysys model at {uri}. Check that name and MLFLOW_TRACKING_URI.")
