"""Turn a request away before any work is done on it: no key, too large, or no room."""

import asyncio
import hmac
import ipaddress
import time
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from raysys.serving.settings import API_KEY_VARIABLE, ServeSettings

RETRY_SECONDS = 2
_UPLOAD_ROUTE = "/page/class"
_SECONDS_TO_SEND = 1  # for the last answers to reach their callers
_POLL_SECONDS = 0.05
_LARGE_BODIES_AT_ONCE = 4
_SMALL_BODY = 100_000  # bytes; single essays get through though uploads have taken all the room


def busy(detail: str) -> HTTPException:
    """Return a 503 that says when to try again."""
    return HTTPException(503, detail, {"Retry-After": str(RETRY_SECONDS)})


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False


class Queue:
    """Counts the essays that were accepted and are not yet answered."""

    def __init__(self, capacity: int) -> None:
        self.depth = 0
        self._capacity = capacity
        self._closed = False

    async def drain(self, seconds: float) -> None:
        """Take no more, and wait until those that were accepted are answered."""
        self._closed = True
        deadline = time.monotonic() + seconds
        while self.depth and time.monotonic() < deadline:
            await asyncio.sleep(_POLL_SECONDS)
        await asyncio.sleep(_SECONDS_TO_SEND)

    def check(self, essays: int) -> None:
        """Refuse with a 503 unless there is room for so many essays."""
        if self._closed and essays:
            raise busy("The service is stopping. Try again shortly.")
        if self.depth + essays > self._capacity:
            raise busy(f"The queue holds {self._capacity} essays, and is full. Try again shortly.")

    @contextmanager
    def room_for(self, essays: int) -> Iterator[None]:
        """Hold places for so many essays while the block runs."""
        self.check(essays)
        self.depth += essays
        try:
            yield
        finally:
            self.depth -= essays


class Arrivals:
    """Counts the requests whose bodies are on their way, and their bytes, since a sender may stall."""

    def __init__(self, settings: ServeSettings) -> None:
        self._most_requests = settings.max_arriving
        self._most_bytes = _LARGE_BODIES_AT_ONCE * max(settings.max_upload_bytes, settings.max_body_bytes)
        self._bytes: dict[object, int] = {}  # by request

    def expect(self, request: object, size: int) -> None:
        """Make room for at least so many bytes of this request, or refuse it."""
        size = max(size, self._bytes.get(request, 0))
        others = [other_size for key, other_size in self._bytes.items() if key is not request]
        is_too_large = size > _SMALL_BODY and sum(others) + size > self._most_bytes
        if len(others) >= self._most_requests or is_too_large:
            raise busy("Too many uploads are under way. Try again shortly.")
        self._bytes[request] = size

    def end(self, request: object) -> None:
        self._bytes.pop(request, None)


class Gate:
    """ASGI middleware that refuses a request from the wrong caller, or one that is too large or finds no room.

    It guards every POST, which is every route that takes essays, and the metrics.
    """

    def __init__(self, app: ASGIApp, settings: ServeSettings, api_key: str | None, queue: Queue) -> None:
        self._app = app
        self._settings = settings
        self._api_key = api_key
        self._queue = queue
        self._arrivals = Arrivals(settings)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or (scope["method"] != "POST" and not scope["path"].endswith("/metrics")):
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        declared_size = int(headers.get("content-length", 0))
        request = object()  # stands for this request among the arrivals
        try:
            self._check_caller(scope, headers)
            self._check_size(scope, declared_size)
            self._queue.check(int(scope["method"] == "POST"))
            self._arrivals.expect(request, declared_size)
        except HTTPException as refusal:
            answer = JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)
            return await answer(scope, receive, send)
        try:
            await self._app(scope, self._watched(scope, receive, request), send)
        finally:
            self._arrivals.end(request)

    def _watched(self, scope: Scope, receive: Receive, request: object) -> Receive:
        """Return `receive`, held to the limits on a body's size and time. A chunked one declares no size."""
        deadline = asyncio.get_running_loop().time() + self._settings.max_arrival_seconds
        received = 0
        has_arrived = False

        async def watched() -> Message:
            nonlocal received, has_arrived
            if has_arrived:
                return await receive()
            try:
                async with asyncio.timeout_at(deadline):
                    message = await receive()
            except TimeoutError as error:
                slow = f"The body took over {self._settings.max_arrival_seconds:g} seconds to arrive. Send it again."
                raise HTTPException(408, slow, {"Connection": "close"}) from error
            received += len(message.get("body", b""))
            has_arrived = not message.get("more_body")
            self._check_size(scope, received)
            self._arrivals.expect(request, received)
            if has_arrived and not scope["path"].endswith(_UPLOAD_ROUTE):  # an upload is held until it is scored
                self._arrivals.end(request)
            return message

        return watched

    def _check_caller(self, scope: Scope, headers: Headers) -> None:
        """Refuse a caller without the key; or, if there is no key, one on another machine."""
        if self._api_key:
            scheme, _, token = headers.get("authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not hmac.compare_digest(token.encode("latin-1"), self._api_key.encode()):
                raise HTTPException(401, "Send the API key as a bearer token.", {"WWW-Authenticate": "Bearer"})
        # A Serve config binds every interface unless it names a host, so the rule is also kept here.
        elif not self._settings.allow_unauthenticated and not is_loopback((scope.get("client") or [""])[0]):
            raise HTTPException(403, f"Without {API_KEY_VARIABLE}, this service answers only its own machine.")

    def _check_size(self, scope: Scope, size: int) -> None:
        """Refuse a body of so many bytes if that is over its route's limit."""
        if scope["path"].endswith(_UPLOAD_ROUTE):
            if size > self._settings.max_upload_bytes:
                raise HTTPException(413, self._settings.upload_too_large)
        elif size > self._settings.max_body_bytes:
            raise HTTPException(413, f"A request may hold {self._settings.max_body_bytes:,} bytes. Send fewer essays.")
