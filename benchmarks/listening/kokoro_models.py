"""Compare Kokoro's full model with its quantised one: size, speed, memory and word errors, on the same lines.

    python -m benchmarks.listening.kokoro_models [--every 16] [--language fr] [--files FILE ...]

It takes the options of `benchmarks.listening`. Each model speaks every line afresh, in a process of its own, so no
recording or cached clip is heard. Both get the same background sound and the same simulated room.
"""

import resource
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from types import SimpleNamespace

from benchmarks.listening import word_errors
from narrator.errors import NarratorError
from narrator.sound.timing import RATE
from narrator.speech.announcer import Announcer
from narrator.speech.clarity import clarified
from narrator.speech.engines import kokoro, model_files


def speak(engine, texts):
    """Return the clips, and a description of the time and memory that they took once the model was loaded."""
    files = [file.find() for file in engine.files()]
    engine.speak(files, "Good evening.")
    wall, processor = time.perf_counter(), time.process_time()
    clips = [engine.speak(files, text) for text in texts]
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    seconds = sum(map(len, clips)) / RATE
    cost = (
        f"{seconds:.0f} s of speech in {wall:.0f} s, and {processor:.0f} s of processor time; {memory:.0f} MB at most"
    )
    return [clarified(clip) for clip in clips], cost


def recorded(role_set, lines, file):
    """Speak the lines with one model file, and return their audio as `word_errors.record` does."""
    language, sound = role_set.language, role_set.sound
    engine = replace(kokoro.Kokoro.speaking(language, sound.voice, sound.speed), model=file)
    texts = list(dict.fromkeys(phrase.text for say in lines.values() for phrase in language.line(say).phrases))
    engine.download(lambda *_: None)
    size = model_files.cached(kokoro.REPOSITORY, file).stat().st_size / 1e6
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        clips, cost = process.submit(speak, engine, list(map(language.respell, texts))).result()
    print(f"{file}: {size:.0f} MB; {cost}", flush=True)
    voice = SimpleNamespace(clip=lambda phrase: clips[texts.index(phrase.text)], prepare=lambda _: None)
    return word_errors.record(role_set, lines, Announcer(role_set, voice))


def main():
    parser = word_errors.options(__doc__)
    parser.add_argument("--files", nargs="+", default=[kokoro.FULL, kokoro.QUANTISED], metavar="FILE")
    arguments = word_errors.read_arguments(parser)
    role_set, lines, named = word_errors.chosen_lines(arguments)
    recordings = {file: recorded(role_set, lines, file) for file in arguments.files}
    for file, clips in recordings.items():
        print(f"\n{file}")
        word_errors.hear(arguments, role_set, lines, named, clips)


if __name__ == "__main__":
    try:
        main()
    except NarratorError as error:
        raise SystemExit(str(error)) from None
