"""Updating the bundled recordings in `audio/` to match the English lines.

Run it as `python -m narrator.speech.record`. It downloads Kokoro's full model if that is missing.
"""

import io
import sys
from dataclasses import replace
from pathlib import Path

import soundfile

from narrator.engine.cues import Style
from narrator.errors import NarratorError
from narrator.sound.samples import Samples
from narrator.sound.timing import RATE
from narrator.speech.alias_lines import alias_lines
from narrator.speech.all_lines import every_say
from narrator.speech.clarity import clarified
from narrator.speech.clips.cache import clip_name, recorded_folder
from narrator.speech.engines.kokoro import FULL, Kokoro
from narrator.speech.sentences import sentences
from narrator.system.atomic import replacing
from narrator.wording import built_in
from narrator.wording.language import Language

HIGHEST_PEAK = 0.85


def repertoire(language: Language) -> list[str]:
    """Return the text of every phrase that any deck, style or timer can need."""
    lines = [each.line(say) for each in map(language.in_style, Style) for say in every_say(each)]
    lines += [line for each in map(language.in_style, Style) for line in alias_lines(each, every_say(each))]
    return list(dict.fromkeys(phrase.text for line in lines for phrase in line.phrases))


def wanted() -> dict[Path, str]:
    """Map each file that `audio/` should hold to the text that the engine is given for it."""
    english = built_in.english()
    identity = Kokoro.speaking(english, english.voice).identity
    texts = (text for phrase in repertoire(english) for text in sentences(english, phrase))
    return {recorded_folder() / f"{clip_name(identity, text)}.ogg": text for text in texts}


def _encode(path: Path, clip: Samples) -> None:
    """Write the clip as Ogg, at the highest compression that keeps its peak under `HIGHEST_PEAK`.

    The codec overshoots more as it compresses more, and the mix needs room for the background sound.
    """
    for compression in (0.8, 0.75, 0.7, 0.55, 0.4, 0.25, 0.1):
        encoded = io.BytesIO()
        soundfile.write(encoded, clip, RATE, format="OGG", subtype="VORBIS", compression_level=compression)
        encoded.seek(0)
        if abs(soundfile.read(encoded)[0]).max() < HIGHEST_PEAK:
            break
    with replacing(path) as draft:
        draft.write_bytes(encoded.getvalue())


def main() -> None:
    english = built_in.english()
    folder = recorded_folder()
    folder.mkdir(exist_ok=True)
    clips = wanted()
    missing = {path: text for path, text in clips.items() if not path.exists()}
    engine = replace(Kokoro.speaking(english, english.voice), model=FULL)
    if missing:
        engine.download(lambda *_: None)
    spoken = engine.synthesise(list(missing.values()))
    for number, (path, samples) in enumerate(zip(missing, spoken, strict=False), 1):
        _encode(path, clarified(samples))
        print(f"{number}/{len(missing)} {missing[path]}", flush=True)
    for path in set(folder.glob(f"*-{'[0-9a-f]' * 12}.ogg")) - set(clips):
        path.unlink()
        print(f"removed {path.name}")


if __name__ == "__main__":
    try:
        main()
    except NarratorError as error:
        sys.exit(str(error))
