import shutil
import socket
import threading

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from raysys.model.store import load_bundle
from raysys.serving.app import create_app
from raysys.serving.engine import Engine
from raysys.serving.settings import ServeSettings
from tests.samples import wait_for


class Local:
    """The real engine, without Ray, behind a door that a test can shut."""

    def __init__(self, engine):
        self.engine, self.door, self.waiting = engine, None, 0

    async def answer(self, question):
        if self.door:
            self.waiting += 1
            await self.door.wait()
        return self.engine.answer([question])[0]

    async def facts(self):
        return self.engine.facts


@pytest.fixture(scope="session")
def local():
    return Local


@pytest.fixture(scope="session")
def starter_replicas():
    return Local(Engine(load_bundle("starter-fast"), "onnx"))


class Service:
    """Its `restart` puts a new application, with another key or other settings, behind the same address."""

    def __init__(self, replicas):
        self.replicas = replicas

    def restart(self, key=None, **settings):
        self.app = create_app(self.replicas, ServeSettings(**settings), key)

    async def __call__(self, scope, receive, send):
        await self.app(scope, receive, send)


@pytest.fixture(scope="module")
def service(starter_replicas):
    running = Service(starter_replicas)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(running, lifespan="off", log_config=None))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        wait_for(lambda: server.started)
        running.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        yield running
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("chromium is not on the PATH")
    with sync_playwright() as playwright:
        expect.set_options(timeout=30_000)
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def new_page(browser, service):
    """Opens a page in a browser profile of its own. No script may fail, be smuggled in, or reach outside."""
    service.restart()
    pages, requested, errors = [], [], []

    def open_page(width=1280):
        context = browser.new_context(viewport={"width": width, "height": 720}, has_touch=width < 500)
        context.on("request", lambda request: requested.append(request.url))
        context.on("weberror", lambda error: errors.append(error.error))
        pages.append(context.new_page())
        return pages[-1]

    yield open_page
    for page in pages:
        assert page.evaluate("window.broken") is None
        page.context.close()
    assert not errors
    assert all(url.removeprefix("blob:").startswith((service.url, "file:")) for url in requested)


@pytest.fixture
def page(new_page, service):
    page = new_page()
    page.goto(service.url)
    return page
