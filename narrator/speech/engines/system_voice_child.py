"""The part of `system_voice.py` that runs in a worker, where it drives pyttsx3."""

import locale
import math
import re
import sys
import time
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any

_TRIES = 5
_ONECORE = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"
_CREATE_FILE, _NOT_XML = 3, 16  # SAPI's SSFMCreateForWrite and SVSFIsNotXML
_SAPI_WORDS_A_MINUTE = 157  # at its rate 0, as pyttsx3 reckons it
_used: list[Any] = []  # keeps every engine, since garbage-collecting one removes eSpeak's callback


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


def _windows_voices(tokens: Any) -> list[Any]:
    """Describe the voices that Windows lists as tokens.

    pyttsx3's own listing fails if any voice has several languages, as in `409;9`, or lacks an attribute.
    """
    import comtypes

    voices = []
    for token in tokens:
        languages = []
        with suppress(comtypes.COMError, ValueError):
            for code in token.GetAttribute("Language").split(";"):
                languages.append(locale.windows_locale.get(int(code, 16), ""))
        voices.append(SimpleNamespace(id=token.Id, languages=languages, token=token))
    return voices


def _sapi(kind: str) -> Any:
    import comtypes.client

    return comtypes.client.CreateObject(f"SAPI.{kind}")


def _onecore_voices() -> list[Any]:
    """List the voices that Windows' Settings installs. SAPI can speak with them, but lists them only on request."""
    import comtypes

    try:
        category = _sapi("SpObjectTokenCategory")
        category.SetId(_ONECORE, False)
        return _windows_voices(category.EnumerateTokens())
    except comtypes.COMError:  # this Windows has none
        return []


def _write_with_onecore(token: Any, rate: int, text: str, path: str) -> None:
    """Speak `text` into a file through SAPI itself, since pyttsx3 refuses a voice that it has not listed."""
    speaker, file = _sapi("SpVoice"), _sapi("SpFileStream")
    file.Open(path, _CREATE_FILE)
    speaker.Voice, speaker.AudioOutputStream = token, file
    speaker.Rate = round(10 * math.log(rate / _SAPI_WORDS_A_MINUTE, 3))  # ten steps are three times as fast
    speaker.Speak(text, _NOT_XML)
    file.Close()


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


def write_files(language: str, rate: int, files: dict[str, str]) -> bool:
    """Speak each text into the file that is its key. Return False if no voice speaks the language."""
    import pyttsx3

    engine = pyttsx3.init()
    usual = engine.getProperty("voice")
    on_windows = sys.platform == "win32"
    voices = _windows_voices(_sapi("SpVoice").GetVoices()) if on_windows else engine.getProperty("voices")
    is_spoken = any(_fit(voice, language) for voice in voices)
    if on_windows and not is_spoken and (others := [voice for voice in _onecore_voices() if _fit(voice, language)]):
        token = max(others, key=lambda voice: _fit(voice, language)).token
        for path, text in files.items():
            _write_with_onecore(token, rate, text, path)
        return True
    if not is_spoken and language.partition("-")[0] != "en":
        return False
    voice = max(voices, key=lambda voice: _rank(voice, language, usual))
    _used.append(engine)
    for path, text in files.items():
        for _ in range(_TRIES):
            _used.append(engine := pyttsx3.Engine())  # an engine that is used twice can fall silent
            if _write(engine, voice.id, rate, text, path):
                break
    return True
