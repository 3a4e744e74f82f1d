import pytest

from tests.support.fake_kokoro import FakeKokoro


@pytest.fixture
def engine(monkeypatch):
    """A stand-in for Kokoro. Ask for it after the server, so that it lets go before the server closes."""
    yield (engine := FakeKokoro(monkeypatch))
    engine.release()


@pytest.fixture
def own_sets():
    return ()


@pytest.fixture
def own_server(start_server, own_sets):
    """A server whose voices no other test shares."""
    return start_server(*own_sets, own_voices=True)
