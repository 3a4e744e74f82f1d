"""Fixtures for the speech tests."""

import pytest

from narrator.speech.engines import kokoro, system_voice_child, worker
from narrator.speech.engines.kokoro import installed as kokoro_installed
from tests.speech import jobs
from tests.support.environment import missing


@pytest.fixture
def no_system_voice(monkeypatch):
    monkeypatch.setattr(system_voice_child, "write_files", jobs.crash)


@pytest.fixture
def new_worker():
    """Give the test a shared worker of its own, which starts with the test's folder, environment and module path."""
    worker._shared_queue.cache_clear()
    yield
    worker._shared_queue.cache_clear()


@pytest.fixture
def neural(monkeypatch):
    """Let the test use the neural engines, which are otherwise hidden. The test needs the mark `model`."""
    if not kokoro_installed():
        missing("needs the neural engines")
    monkeypatch.setattr(kokoro, "installed", kokoro_installed)
