"""Settings of the service, which are also the arguments of its Ray Serve application."""

from typing import Self

from pydantic import Field, model_validator

from raysys.encoder.exports import Backend
from raysys.support.settings import Settings

API_KEY_VARIABLE = "RAYSYS_API_KEY"


class ServeSettings(Settings):
    model: str | None = None
    watch: bool = False
    wording: str | None = None
    backend: Backend = "onnx"
    min_replicas: int = Field(1, ge=1)
    max_replicas: int | None = Field(None, ge=1)  # by default, one for each CPU or GPU of the cluster
    allow_unauthenticated: bool = False

    max_body_bytes: int = Field(4_000_000, ge=1)
    max_essays: int = Field(32, ge=1)
    max_queue: int = Field(64, ge=1)
    max_wait_seconds: float = Field(120, gt=0)
    max_arriving: int = Field(64, ge=1)
    max_arrival_seconds: float = Field(60, gt=0)
    max_upload_bytes: int = Field(25_000_000, ge=1)
    max_upload_essays: int = Field(300, ge=1)

    @property
    def upload_too_large(self) -> str:
        """What the page says of an upload that is over `max_upload_bytes`."""
        return f"An upload may have {self.max_upload_bytes / 1e6:g} MB. Send it in parts, or leave out its pictures."

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.max_essays > self.max_queue or self.min_replicas > (self.max_replicas or self.min_replicas):
            raise ValueError("max_essays must not exceed max_queue, nor min_replicas max_replicas")
        if self.watch and not self.model:
            raise ValueError("watch needs a model to watch")
        return self
