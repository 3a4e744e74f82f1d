"""The child process in which `system_voice.py` runs pyttsx3.

It reads a job as JSON from standard input, and exits with status 3 if no voice speaks the language.
"""

import json
import locale
import re
import sys
import time
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any

_TRIES = 5


def _fit(voice: Any, language: str) -> int:
    """Score how well a voice suits a language: 2 for its usual dialect, 1 for another dialect, and 0 for not at all."""
    tags = [tag.decode(errors="ignore") if isinstance(tag, bytes) else str(tag) for tag in voice.languages or ()]
    tags += re.findall(r"(?i)[._]([a-z]{2}-[a-z]{2})[._]", str(voice.id))  # macOS and Windows put it in the id
    tags = [tag.lower().replace("_", "-") for tag in tags]
    usual = (language, f"{language}-{language}", "en-us" if language == "en" else language)
    return (
        2
        if any(tag in usual for tag in tags)
        else int(any(tag.split("-")[0] == language.split("-")[0] for tag in tags))
    )


def _rank(voice: Any, language: str, usual: str) -> tuple[bool, bool, bool, int]:
    """Return a sort key for voices. Among those that speak the language, the user's default voice is best.

    Next come macOS's natural voices, because its novelty voices also claim to speak a language.
    """
    fit = _fit(voice, language)
    return fit > 0, voice.id == usual, str(voice.id).startswith("com.apple.voice."), fit


def _sapi_voices() -> list[Any]:
    """List Windows' voices.

    pyttsx3's own listing fails if any voice has several languages, as in `409;9`, or lacks an attribute.
    """
    import comtypes.client

    voices = []
    for token in comtypes.client.CreateObject("SAPI.SpVoice").GetVoices():
        languages = []
        with suppress(comtypes.COMError, ValueError):
            for code in token.GetAttribute("Language").split(";"):
                languages.append(locale.windows_locale.get(int(code, 16), ""))
        voices.append(SimpleNamespace(id=token.Id, languages=languages))
    return voices


def _write(engine: Any, voice: str, rate: int, text: str, path: str) -> bool:
    """Speak `text` into a file, and return whether it was spoken at `rate`.

    On a busy machine, pyttsx3 can cancel the settings that eSpeak has queued.
    """
    Path(path).unlink(missing_ok=True)
    engine.setProperty("voice", voice)
    engine.setProperty("rate", rate)
    engine.save_to_file(text, path)
    engine.runAndWait()
    is_espeak = sys.platform not in ("darwin", "win32")
    # With eSpeak, `runAndWait` returns while a thread is still writing. Starting another engine then would crash.
    while is_espeak and (engine.isBusy() or not Path(path).exists()):
        time.sleep(0.005)
    time.sleep(0.02)
    return not is_espeak or engine.getProperty("rate") == rate


def main() -> int:
    import pyttsx3

    job = json.load(sys.stdin)
    language = job["language"].lower()
    engine = pyttsx3.init()
    usual = engine.getProperty("voice")
    voices = _sapi_voices() if sys.platform == "win32" else engine.getProperty("voices")
    voice = max(voices, key=lambda voice: _rank(voice, language, usual))
    if not _fit(voice, language) and language != "en":
        return 3
    used = [engine]  # keep every engine, since garbage-collecting one removes eSpeak's callback
    for path, text in job["files"].items():
        for _ in range(_TRIES):
            used.append(engine := pyttsx3.Engine())  # an engine that is used twice can fall silent
            if _write(engine, voice.id, job["rate"], text, path):
                break
    return 0


if __name__ == "__main__":
    sys.exit(main())
