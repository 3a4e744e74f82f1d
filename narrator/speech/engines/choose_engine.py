"""Choosing the engine for a voice's name. A new engine gets a branch here."""

from narrator.formats.role_set import SYSTEM_VOICE, is_piper
from narrator.speech.engines.base import Engine
from narrator.speech.engines.kokoro import Kokoro
from narrator.speech.engines.piper import Piper
from narrator.speech.engines.system_voice import SystemVoice
from narrator.wording.language import Language


def choose_engine(voice: str, language: Language, speed: float) -> Engine:
    if voice == SYSTEM_VOICE:
        return SystemVoice(language.system_voice_code, speed)
    if is_piper(voice):
        return Piper(voice, speed)
    return Kokoro.speaking(language, voice, speed)
