"""Converting text to Kokoro's phoneme letters with eSpeak NG."""

import atexit
import logging
import os
import re
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from narrator.engine.messages import Message
from narrator.speech.errors import EngineError, loading
from narrator.text import inert
from narrator.wording.language_tags import without_dialect

_LONGEST_PATH = 120  # eSpeak keeps its data's path in 160 bytes, and adds names to it

# eSpeak joins the two halves of one sound with ^. Kokoro has a single letter for each, and mispronounces the pairs.
_EVERY_LANGUAGE = {
    "a^ɪ": "I", "a^ʊ": "W", "e^ɪ": "A", "o^ʊ": "O", "ə^ʊ": "Q", "ɔ^ɪ": "Y",
    "d^ʒ": "ʤ", "t^ʃ": "ʧ", "d^z": "ʣ", "t^s": "ʦ", "^": "", "-": "",
}  # fmt: skip
_ENGLISH = {"ʔn̩": "tᵊn", "ə^l": "ᵊl", "ɚɹ": "əɹ", "ɚ": "əɹ", "ɐ": "ə", "r": "ɹ", "x": "k", "ɬ": "l"}
_AMERICAN = {"ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ɪə": "iə", "^ɹɹ": "ɹ", "o": "ɔ", "ː": "", "ɾ": "T", "ʔ": "t"}
_BRITISH = {"e^ə": "ɛː", "i^ə": "ɪə"}
_DIALECTS = {"en-us": _ENGLISH | _AMERICAN, "en-gb": _ENGLISH | _BRITISH}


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


@cache
def usable_espeak_data(data: Path) -> Path:
    """Return `data` if eSpeak can use that path, or else a copy that is deleted when the process ends.

    A symbolic link would not work, because phonemizer resolves it.
    """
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
def load_espeak() -> Any:
    """Return phonemizer's class for eSpeak, set to use the copy of eSpeak that the `neural` extra installs."""
    with loading("eSpeak NG"):
        import espeakng_loader
        from phonemizer.backend import EspeakBackend
        from phonemizer.backend.espeak.wrapper import EspeakWrapper

        EspeakWrapper.set_library(espeakng_loader.get_library_path())
        data = Path(espeakng_loader.get_data_path()).resolve()
    EspeakWrapper.set_data_path(str(usable_espeak_data(data)))
    with loading("eSpeak NG"):
        EspeakBackend.version()
    return EspeakBackend


@cache
def _espeak(language: str) -> Any:
    backend = load_espeak()
    if not backend.is_supported_language(language):  # eSpeak has `pt-br`, but only `it` for `it-it`
        language = without_dialect(language)
    quiet = logging.Logger("phonemizer", logging.ERROR)
    return backend(
        language, preserve_punctuation=True, with_stress=True, tie="^", language_switch="remove-flags", logger=quiet
    )


def phonemes(text: str, language: str) -> str:
    letters = _EVERY_LANGUAGE | _DIALECTS.get(language, {})
    sound = re.compile("|".join(map(re.escape, sorted(letters, key=len, reverse=True))))
    return sound.sub(lambda found: letters[found[0]], " ".join(_espeak(language).phonemize([text]))).strip()
