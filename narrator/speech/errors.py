"""The errors that a speech engine raises."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from narrator.engine.messages import Message
from narrator.errors import NarratorError

_REPAIR = Message("voice.install-visual-c" if sys.platform == "win32" else "voice.reinstall")


class EngineError(NarratorError):
    """A speech engine is not installed, or it failed."""


class NotDownloadedError(EngineError):
    """The engine was asked to speak before its model was downloaded."""


class SoundlessError(EngineError):
    """The engine works, but made only silence for this text."""


class AbsentError(EngineError):
    """The hub answered that it has no such file."""


@contextmanager
def loading(library: str) -> Iterator[None]:
    """Raise EngineError if the block cannot load a library that is installed, so that another voice can take over."""
    try:
        yield
    except Exception as error:  # a broken compiled module may raise anything
        if isinstance(error.__cause__ or error.__context__, KeyboardInterrupt):  # it does so for Ctrl-C too
            raise KeyboardInterrupt from None
        raise EngineError(Message("voice.cannot-load", library=library, why=str(error), advice=_REPAIR)) from error
