from functools import cache

import pytest

from narrator.speech.clips import cache as clips
from tests.support.fake_kokoro import FakeKokoro

_read_clip = clips._read_clip
_read_recording = cache(_read_clip)


@pytest.fixture
def engine(monkeypatch):
    """A stand-in for Kokoro. Ask for it after the server, so that it lets go before the server closes."""
    yield (engine := FakeKokoro(monkeypatch))
    engine.release()


@pytest.fixture
def own_sets():
    return ()


@pytest.fixture
def own_server(start_server, own_sets, monkeypatch):
    """A server whose voices no other test shares. Each recording is still decoded only once."""
    monkeypatch.setattr(clips, "_read_clip", lambda p: (_read_recording if p.suffix == ".ogg" else _read_clip)(p))
    return start_server(*own_sets, own_voices=True)
