"""From text to Kokoro's own phoneme letters, by way of eSpeak NG."""

import logging
import re
from functools import cache
from typing import Any

# eSpeak ties the halves of one sound with ^. Kokoro has a single letter for each, and mishears the pairs.
_EVERY_LANGUAGE = {
    "a^ɪ": "I", "a^ʊ": "W", "e^ɪ": "A", "o^ʊ": "O", "ə^ʊ": "Q", "ɔ^ɪ": "Y",
    "d^ʒ": "ʤ", "t^ʃ": "ʧ", "d^z": "ʣ", "t^s": "ʦ", "^": "", "-": "",
}  # fmt: skip
_ENGLISH = {"ʔn̩": "tᵊn", "ə^l": "ᵊl", "ɚɹ": "əɹ", "ɚ": "əɹ", "ɐ": "ə", "r": "ɹ", "x": "k", "ɬ": "l"}
_AMERICAN = {"ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ɪə": "iə", "^ɹɹ": "ɹ", "o": "ɔ", "ː": "", "ɾ": "T", "ʔ": "t"}
_BRITISH = {"e^ə": "ɛː", "i^ə": "ɪə"}
_DIALECTS = {"en-us": _ENGLISH | _AMERICAN, "en-gb": _ENGLISH | _BRITISH}


@cache
def _espeak(language: str) -> Any:
    import espeakng_loader
    from phonemizer.backend import EspeakBackend
    from phonemizer.backend.espeak.wrapper import EspeakWrapper

    EspeakWrapper.set_library(espeakng_loader.get_library_path())
    EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
    quiet = logging.Logger("phonemizer", logging.ERROR)
    return EspeakBackend(
        language, preserve_punctuation=True, with_stress=True, tie="^", language_switch="remove-flags", logger=quiet
    )


def phonemes(text: str, language: str) -> str:
    letters = _EVERY_LANGUAGE | _DIALECTS.get(language, {})
    sound = re.compile("|".join(map(re.escape, sorted(letters, key=len, reverse=True))))
    return sound.sub(lambda found: letters[found[0]], " ".join(_espeak(language).phonemize([text]))).strip()
