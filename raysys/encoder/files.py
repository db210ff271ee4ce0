"""Find a pretrained encoder's files, on the hub or in a folder, and pin them by their hash."""

from collections.abc import Callable, Mapping
from pathlib import Path

from filelock import FileLock
from pydantic import Field

from raysys.support.errors import ModelError
from raysys.support.files import cache_folder, file_hash, make_in_cache, text_hash, whole_or_nothing
from raysys.support.settings import Settings

LARGE_ENCODER = {"name": "FacebookAI/roberta-base", "trunk_layers": 8, "window": 512}
MULTILINGUAL_ENCODER = {"name": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "trunk_layers": 6}
FILES = ("config.json", "tokenizer.json", "model.safetensors")


class EncoderSettings(Settings):
    name: str = "sentence-transformers/all-MiniLM-L6-v2"
    revision: str | None = None
    fingerprint: str | None = None
    trunk_layers: int = Field(4, ge=0)
    window: int = Field(256, ge=16)


class TuningSettings(Settings):
    """How the encoder is tuned, if it is."""

    epochs: int = Field(2, ge=1)
    rank: int = Field(16, ge=1)  # of each matrix's difference from the pretrained one
    learning_rate: float = Field(1e-3, gt=0)


def locate(settings: EncoderSettings) -> tuple[EncoderSettings, Path]:
    """The settings pinned to the exact revision and the hash of its files, and the folder that holds those."""
    place: dict[str, str] = {}
    if settings.fingerprint and _kept_folder(settings).is_dir():
        folder = _kept_folder(settings)
    elif Path(settings.name).is_dir():
        folder = Path(settings.name).resolve()
        place["name"] = str(folder)
    else:
        folder = _download(settings)
        place["revision"] = folder.name
    for name in FILES:
        if not (folder / name).is_file():
            raise ModelError(f"The encoder {settings.name} has no {name}. Choose one with {', '.join(FILES)}.")
    fingerprint = text_hash(file_hash(folder / name) for name in FILES)
    if settings.fingerprint not in (None, fingerprint):
        raise ModelError(
            f"The encoder in {folder} is not the one this model was trained on. Restore its original files."
        )
    return settings.model_copy(update={"fingerprint": fingerprint, **place}), folder


def encoder_files(settings: EncoderSettings) -> dict[str, bytes]:
    """The contents of the encoder's files, to be sent to another machine."""
    folder = locate(settings)[1]
    return {name: (folder / name).read_bytes() for name in FILES}


def encoder_bytes(settings: EncoderSettings) -> int:
    """The size of all the encoder's weights, though only some layers may be used."""
    return (locate(settings)[1] / "model.safetensors").stat().st_size


def keep_encoder(settings: EncoderSettings, fetch: Callable[[], Mapping[str, bytes]]) -> None:
    """Store `encoder_files` from another machine, so that this one needs neither the hub nor that disk."""
    folder = _kept_folder(settings)
    make_in_cache(folder.parent)
    with FileLock(folder.with_suffix(".lock")):
        if not folder.is_dir():
            files = fetch()
            with whole_or_nothing(folder) as draft:
                draft.mkdir()
                for name in FILES:
                    (draft / name).write_bytes(files[name])


def _kept_folder(settings: EncoderSettings) -> Path:
    """The folder of the cache in which `keep_encoder` stores this encoder's files."""
    return cache_folder() / "encoders" / text_hash([settings.fingerprint])[:24]


def _download(settings: EncoderSettings) -> Path:
    """Fetch the encoder from the hub, and return its folder. A pinned revision that is cached causes no request."""
    from huggingface_hub import hf_hub_download

    try:
        paths = [hf_hub_download(settings.name, name, revision=settings.revision) for name in FILES]
    except (OSError, ValueError) as error:
        raise ModelError(
            f"Cannot get the encoder {settings.name} from the model hub ({type(error).__name__}). "
            "Check its name and the network, or copy a filled hub cache to this machine."
        ) from error
    return Path(paths[0]).parent
