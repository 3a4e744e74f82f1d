"""Runs pyttsx3 for `system.py`: a job as JSON on standard input, and status 3 if no voice has the language."""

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
    """How well a voice suits a language: 0 for not at all."""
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
    """The user's own choice comes first, then macOS's natural voices: its novelty ones claim languages too."""
    fit = _fit(voice, language)
    return fit > 0, voice.id == usual, str(voice.id).startswith("com.apple.voice."), fit


def _sapi_voices() -> list[Any]:
    """pyttsx3's own list fails whole if one voice has several languages, as in `409;9`, or lacks an attribute."""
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
    """Whether it was spoken at that rate: on a busy machine, pyttsx3 can cancel the settings that eSpeak has queued."""
    Path(path).unlink(missing_ok=True)
    engine.setProperty("voice", voice)
    engine.setProperty("rate", rate)
    engine.save_to_file(text, path)
    engine.runAndWait()
    is_espeak = sys.platform not in ("darwin", "win32")
    # With eSpeak that returns while its thread is still writing, and starting another then would crash it.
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
    used = [engine]  # kept, since one that is collected takes eSpeak's callback with it
    for path, text in job["files"].items():
        for _ in range(_TRIES):
            used.append(engine := pyttsx3.Engine())  # a used one can fall silent
            if _write(engine, voice.id, job["rate"], text, path):
                break
    return 0


if __name__ == "__main__":
    sys.exit(main())
