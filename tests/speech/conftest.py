"""Fixtures for the speech tests."""

import pytest

from narrator.speech.engines import kokoro
from narrator.speech.engines.kokoro import installed as kokoro_installed
from tests.support.environment import missing


@pytest.fixture
def no_system_voice(monkeypatch, tmp_path):
    """Replace the system voice's child program with one that fails, and return that program's path."""
    (child := tmp_path / "child.py").write_text("raise SystemExit(1)")
    monkeypatch.setattr("narrator.speech.engines.system_voice._CHILD", child)
    return child


@pytest.fixture
def neural(monkeypatch):
    """Let the test use the neural extra, which is otherwise hidden. The test needs the mark `model`."""
    if not kokoro_installed():
        missing("needs the neural extra")
    monkeypatch.setattr(kokoro, "installed", kokoro_installed)
