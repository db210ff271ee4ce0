import pytest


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
