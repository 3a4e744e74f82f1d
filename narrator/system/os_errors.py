"""Describing an OSError in words that a language file can translate."""

import errno

from narrator.engine.messages import Message, Value

_USUAL = {
    errno.ENOENT: "missing",
    errno.EACCES: "forbidden",
    errno.ENOSPC: "full",
    errno.EROFS: "read-only",
    errno.ENOTDIR: "no-folder",
}


def cause(error: OSError) -> Value:
    """Return a translatable message for a common error, or the system's own text for any other."""
    return Message(f"cause.{_USUAL[error.errno]}") if error.errno in _USUAL else error.strerror or str(error)
