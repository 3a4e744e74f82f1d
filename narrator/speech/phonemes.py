"""Converting text to the phoneme letters that Kokoro and Piper were each trained on."""

import re
import unicodedata

from narrator.speech import espeak

# eSpeak joins the two halves of one sound with ^. Kokoro has a single letter for each, and mispronounces the pairs.
_EVERY_LANGUAGE = {
    "a^ɪ": "I", "a^ʊ": "W", "e^ɪ": "A", "o^ʊ": "O", "ə^ʊ": "Q", "ɔ^ɪ": "Y",
    "d^ʒ": "ʤ", "t^ʃ": "ʧ", "d^z": "ʣ", "t^s": "ʦ", "^": "", "-": "",
}  # fmt: skip
_ENGLISH = {"ʔn̩": "tᵊn", "ə^l": "ᵊl", "ɚɹ": "əɹ", "ɚ": "əɹ", "ɐ": "ə", "r": "ɹ", "x": "k", "ɬ": "l"}
_AMERICAN = {"ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ɪə": "iə", "^ɹɹ": "ɹ", "o": "ɔ", "ː": "", "ɾ": "T", "ʔ": "t"}
_BRITISH = {"e^ə": "ɛː", "i^ə": "ɪə"}
_DIALECTS = {"en-us": _ENGLISH | _AMERICAN, "en-gb": _ENGLISH | _BRITISH}

# Kokoro reads punctuation, which eSpeak drops. A point or a comma between two digits is part of a number.
_PUNCTUATION = re.compile(r"""((?:\s*(?:[;:!?¡¿—…"«»“”(){}\[\]]|(?<![0-9])[.,]|[.,](?![0-9]))\s*)+)""")
_CLAUSE_END = re.compile(r"([.,:;?!–—])\W*(?:(?<=\s)\w)?$")


def phonemes(text: str, language: str) -> str:
    """Return Kokoro's letters for a text, with its punctuation."""
    parts = _PUNCTUATION.split(text)
    parts[::2] = (" ".join(sounds for sounds, _ in espeak.clauses(words, language, "^")) for words in parts[::2])
    letters = _EVERY_LANGUAGE | _DIALECTS.get(language, {})
    sound = re.compile("|".join(map(re.escape, sorted(letters, key=len, reverse=True))))
    return " ".join(sound.sub(lambda found: letters[found[0]], "".join(parts)).split())


def piper_phonemes(text: str, language: str) -> list[str]:
    """Return Piper's letters for each sentence. A clause keeps the mark that ends it, and an accent stands alone."""
    sentences = [""]
    for sounds, read in espeak.clauses(text, language):
        mark = re.sub("[–—]", ";", end[1]) if (end := _CLAUSE_END.search(read)) else ""
        sentences[-1] += unicodedata.normalize("NFD", sounds) + mark
        if mark in (",", ":", ";"):
            sentences[-1] += " "
        else:
            sentences.append("")
    return [sentence for sentence in sentences if sentence]
