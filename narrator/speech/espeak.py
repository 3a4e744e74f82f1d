"""Calling eSpeak NG, which spells text out in phonetic letters for both neural engines.

The library keeps its state in globals, so only one thread of a process may use this module.
"""

import atexit
import ctypes
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from narrator.engine.messages import Message
from narrator.speech.errors import EngineError, loading
from narrator.text import inert

_LONGEST_PATH = 120  # eSpeak keeps its data's path in 160 bytes, and adds names to it
_NO_PLAYBACK, _UTF_8, _IPA, _TIED = 2, 1, 2, 1 << 7  # constants from eSpeak's speak_lib.h
_LANGUAGE_FLAG = re.compile(r"\(.+?\)")  # eSpeak puts these around a foreign word, as in (en)...(fr)


class _VoiceQuery(ctypes.Structure):
    """eSpeak's `espeak_VOICE`. Only the language is set in a search, and the fields after it stay zero."""

    _fields_ = (("name", ctypes.c_char_p), ("languages", ctypes.c_char_p), ("others", ctypes.c_void_p * 6))


def _suits_espeak(path: Path) -> bool:
    """Check that eSpeak can use this path for its data.

    eSpeak ends the whole process if it cannot open its data, and on Windows it misreads any accent in the path.
    """
    return str(path).isascii() and len(str(path)) <= _LONGEST_PATH


def _temporary_folders() -> list[str]:
    """List folders to try for a copy of eSpeak's data.

    On Windows the usual temporary folder has the user's name in its path, which is where an accent most often comes
    from. So shared folders are tried next.
    """
    shared = [os.environ.get("PROGRAMDATA"), os.environ.get("PUBLIC")] if os.name == "nt" else ["/tmp"]
    return [tempfile.gettempdir(), *filter(None, shared)]


def usable_espeak_data(data: Path) -> Path:
    """Return `data` if eSpeak can use that path, or else a copy that is deleted when the process ends."""
    if _suits_espeak(data):
        return data
    for parent in _temporary_folders():
        with suppress(OSError):
            folder = Path(tempfile.mkdtemp(prefix="narrator-", dir=parent)).resolve()
            atexit.register(shutil.rmtree, folder, ignore_errors=True)
            if _suits_espeak(copy := folder / data.name):
                shutil.copytree(data, copy)
                return copy
    raise EngineError(Message("voice.bad-folder", folder=inert(data)))


@cache
def load() -> ctypes.CDLL:
    """Load and start the copy of eSpeak that espeakng-loader brings."""
    with loading("eSpeak NG"):
        import espeakng_loader

        library = ctypes.CDLL(espeakng_loader.get_library_path())
        data = Path(espeakng_loader.get_data_path()).resolve()
    library.espeak_Initialize(_NO_PLAYBACK, 0, bytes(usable_espeak_data(data)), 0)
    library.espeak_TextToPhonemes.restype = ctypes.c_char_p
    return library


@lru_cache(maxsize=1)  # so that a language is loaded only when it changes
def _set_language(language: str) -> None:
    """Choose eSpeak's voice by its name, or else by its language, so that `it-it` is read as `it`."""
    name = language.encode()
    if load().espeak_SetVoiceByName(name) and load().espeak_SetVoiceByProperties(ctypes.byref(_VoiceQuery(None, name))):
        raise EngineError(Message("voice.no-phonemes", dialect=inert(language)))


def clauses(text: str, language: str, tie: str = "") -> Iterator[tuple[str, str]]:
    """Yield the sounds of each clause, with the text that was read for it. `tie` joins the letters of one sound.

    eSpeak reads one letter ahead, so the text of every clause but the last ends with the first letter of the next.
    """
    _set_language(language)
    mode = _IPA | _TIED | ord(tie) << 8 if tie else _IPA
    encoded = unread = text.encode(errors="ignore")
    position = ctypes.c_char_p(encoded)
    while position.value is not None:
        sounds = load().espeak_TextToPhonemes(ctypes.byref(position), _UTF_8, mode) or b""
        read, unread = unread.removesuffix(position.value or b""), position.value or b""
        yield _LANGUAGE_FLAG.sub("", sounds.decode(errors="ignore")), read.decode(errors="ignore")
