"""The error that a speech engine raises."""

from narrator.errors import NarratorError


class EngineError(NarratorError):
    """A speech engine is not installed, or it failed."""
