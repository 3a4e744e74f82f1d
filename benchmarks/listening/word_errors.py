"""Measure how well a speech recogniser follows each line over the background sound, in simulated rooms.

    python -m benchmarks.listening [--set mixed-10 villains-7] [--style brief] [--speed 1.1] [--rooms others]
                                   [--language es] [--voice system] [--every 3] [--names alien bonus] [--keys village.]
                                   [--calls]

Under `--rooms`, `clean` is no room, `living` is the room that the voice is tuned in, and `others` gives each line to
one of four more rooms in turn.

The recogniser hears one line at a time, and is told only its language. Transcripts are cached by model and audio, so a
second run hears only what changed. Each count is given twice: by spelling, and by sound, which leaves out homophones.
A homophone is whatever eSpeak reads with the same phonemes, such as "loups garous" for "loup-garou".
"""

import argparse
import re
import unicodedata
import zlib
from itertools import cycle, groupby

import jiwer

from benchmarks.listening import simulated_rooms
from narrator.cli.reporter import ConsoleReporter
from narrator.engine import cues
from narrator.formats import role_set_reader
from narrator.games.one_night.boxes import BOXES, ROLES
from narrator.games.village.model.roles import ROLES as VILLAGE_ROLES
from narrator.parsing import yaml_tree
from narrator.sound.ambience import ambience
from narrator.sound.mixer import Mixer
from narrator.speech.all_lines import every_say
from narrator.speech.announcer import Announcer
from narrator.speech.phonemes import phonemes
from narrator.text import fold

ROOMS = {"living": [simulated_rooms.LIVING_ROOM], "others": list(simulated_rooms.OTHERS.values())}
ROOMS |= {name: [room] for name, room in simulated_rooms.OTHERS.items()}
SET_OPTIONS = ("language", "voice", "style", "speed")
SEED = 1


def options(description):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "--set", nargs="+", default=[], help="hear the lines of these role sets, rather than every line"
    )
    for option in SET_OPTIONS:
        parser.add_argument(f"--{option}", help="as for `narrator play`")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="hear only every Nth line")
    parser.add_argument("--keys", default="", metavar="START", help="hear only the lines whose keys begin so")
    parser.add_argument(
        "--names", nargs="+", choices=(*BOXES, "village"), metavar="BOX", help="hear one line for each of its roles"
    )
    parser.add_argument("--calls", action="store_true", help="hear only each role's first wake and sleep lines")
    parser.add_argument("--rooms", nargs="+", choices=("clean", *ROOMS), default=("clean", "living", "others"))
    parser.add_argument("--model", default="openai/whisper-small", help="a multilingual Whisper model")
    parser.add_argument(
        "--precision",
        choices=("bfloat16", "float32"),
        default="bfloat16",
        help="float32 is for a processor that is slow at bfloat16",
    )
    return parser


def read_arguments(parser):
    arguments = parser.parse_args()
    if arguments.style and not arguments.set:
        parser.error("--style needs --set")
    if arguments.names and arguments.set:
        parser.error("--names cannot go with --set")
    if arguments.every < 1:
        parser.error("--every must be at least 1")
    return arguments


def is_named(language, role, text):
    return any(name in text for name in language.roles[role].bare)


def calls(language, lines):
    """Return (text, role) for each line that wakes a role or closes its eyes, and says its name."""
    pairs = ((text, say.role) for text, say in lines.items() if say.role and say.key.endswith((".wake", ".sleep")))
    return [(text, role) for text, role in pairs if is_named(language, role, text)]


def line_for(language, role, lines):
    """Choose a line that names a role: its wake line, or else the shortest of its own lines, or else of all lines."""
    naming = [text for text in lines if is_named(language, role, text)]
    waking = [text for text in naming if lines[text].role == role and lines[text].key.endswith(".wake")]
    own = [text for text in naming if lines[text].key.startswith(f"{role}.")]
    return waking[0] if waking else min(own or naming, key=len)


def chosen_lines(arguments):
    """Return the role set, its distinct lines keyed by text, and the (text, role) pairs of names to listen for."""
    given = {key: value for key in SET_OPTIONS if (value := getattr(arguments, key))}
    overrides = {key: yaml_tree.from_data(given[key], f"--{key}") for key in given}
    role_set, *more = (role_set_reader.load(name, overrides) for name in arguments.set or [None])
    if arguments.set:
        scripts = (script for each in (role_set, *more) for script in each.drawn(SEED).scripts().values())
        says = (say for script in scripts for say in cues.says(script))
    else:
        says = every_say(role_set.language)
    language = role_set.language
    lines = {language.line(say).text: say for say in says if say.key.startswith(arguments.keys)}
    if arguments.names:
        roles = [role.id for role in ROLES.values() if role.box in arguments.names]
        roles += [role for role in VILLAGE_ROLES if role not in roles] if "village" in arguments.names else []
        named = [(line_for(language, role, lines), role) for role in roles]
        return role_set, {text: lines[text] for text, _ in named}, named
    if arguments.calls:
        firsts = {(role, lines[text].key.rpartition(".")[2]): text for text, role in reversed(calls(language, lines))}
        lines = {text: say for text, say in lines.items() if text in firsts.values()}
    lines = dict(list(lines.items())[:: arguments.every])
    return role_set, lines, calls(language, lines)


def record(role_set, lines, announcer):
    """Return each line's audio, clean and in each of `ROOMS`. Its text seeds the noise, so every run is alike."""
    announcer.prepare([cues.announcement("all", *lines.values())])
    clean, spoken = [], []
    for text, say in lines.items():
        seed = zlib.crc32(text.encode())
        section = cues.announcement("line", cues.Wait(0.5), say, cues.Wait(0.5), night=True)
        timeline = announcer.timeline([section], after_night=True)
        [speech] = timeline.captions
        clean.append(Mixer(timeline, ambience(role_set.sound, seed)).mix(0, timeline.length))
        spoken.append((clean[-1], slice(speech.start, speech.end), seed))
    played = {name: (room.play(*line) for room, line in zip(cycle(rooms), spoken)) for name, rooms in ROOMS.items()}
    return {"clean": clean, **played}


def spelled(text, english=None):
    """Split text into lower-case words, keeping accents and trailing apostrophes, which eSpeak needs."""
    text = re.sub(r"[-.,:;!?]", " ", text)
    if english:
        text = english(re.sub(r"(?i)'(?=s\b)|(?<=s)'", "", text))
    return re.findall(r"\w+'?", unicodedata.normalize("NFKC", text.lower().replace("’", "'")))


def words(text, english=None):
    """Strip case, punctuation and accents. Whisper's `english` normaliser also writes all numbers one way."""
    letters = unicodedata.normalize("NFKD", " ".join(spelled(text, english)).replace("'", ""))
    return "".join(c for c in letters if not unicodedata.combining(c))


def sounds(language, spelling):
    """Return the phonemes of some words, without stress or spaces, and with one spelling for the sound of "gn"."""
    text = " ".join(spelling).replace("' ", "'")
    return re.sub(r"[\Wˈˌ]", "", phonemes(language.respell(text), language.phonemes)).replace("ɲ", "nj")


def word_errors(language, text, transcript, english):
    """Return the number of word errors, and how many of them are not homophones.

    A run of wrong words counts as a homophone if the line sounds the same with that run put in its place.
    """
    said, heard = spelled(text, english), spelled(transcript, english)
    [alignment] = jiwer.process_words(words(text, english), words(transcript, english)).alignments
    errors = real = 0
    for is_right, group in groupby(alignment, lambda chunk: chunk.type == "equal"):
        if is_right:
            continue
        chunks = list(group)
        count = sum(max(c.ref_end_idx - c.ref_start_idx, c.hyp_end_idx - c.hyp_start_idx) for c in chunks)
        first, last = chunks[0], chunks[-1]
        swapped = said[: first.ref_start_idx] + heard[first.hyp_start_idx : last.hyp_end_idx] + said[last.ref_end_idx :]
        errors += count
        real += count * (sounds(language, swapped) != sounds(language, said))
    return errors, real


def holds_name(transcript, name):
    """Check for the name as whole words, in any spacing: "body guard" is the Bodyguard, "nothing" is not the Thing."""
    return bool(re.search(rf"\b{' ?'.join(fold(name))}\b", words(transcript)))


def sounds_like(language, transcript, name):
    """Check whether up to three words of the transcript sound like the name, as "roll retriever" does."""
    heard = spelled(transcript)
    runs = (heard[first : first + size] for first in range(len(heard)) for size in (1, 2, 3))
    return sounds(language, [name]) in (sounds(language, run) for run in runs)


def report(language, lines, named, transcripts, english):
    """Print the errors. `transcripts` maps each choice of `--rooms` to what was heard for each line's text."""
    total = sum(len(spelled(text, english)) for text in lines)
    names = [(text, language.roles[role].bare) for text, role in named]
    table = [("", "word errors", "  less homophones", "role names", "  with homophones")]
    for condition, heard in transcripts.items():
        unspelled = [(text, forms) for text, forms in names if not any(holds_name(heard[text], n) for n in forms)]
        missed = [text for text, forms in unspelled if not any(sounds_like(language, heard[text], n) for n in forms)]
        errors = {text: word_errors(language, text, heard[text], english) for text in lines}
        listings = {
            "role names missed": missed,
            "other lines misheard": [text for text, (_, real) in errors.items() if real and text not in missed],
            "only homophones": [text for text, (count, real) in errors.items() if count and not real],
        }
        for title, texts in listings.items():
            print(f"{condition}, {title}: {len(texts)}")
            for text in texts:
                print(f"  said:  {text}\n  heard: {heard[text]}")
        rates = (f"{sum(counts) / total:.2%} ({sum(counts)})" for counts in zip(*errors.values(), strict=True))
        right = (f"{len(names) - len(wrong)} of {len(names)}" for wrong in (unspelled, missed))
        table.append((condition, *rates, *right))

    print(f"\n{len(lines)} lines, {total} words")
    for title, *cells in zip(*table, strict=True):
        print(f"{title:20}" + "".join(f"{cell:18}" for cell in cells).rstrip())


def hear(arguments, role_set, lines, named, recordings):
    from benchmarks.listening.recogniser import Recogniser  # here, so that a voice's memory leaves out PyTorch

    language = role_set.language
    recogniser = Recogniser(arguments.model, arguments.precision, language.code)
    print(
        f"{language.name}, {role_set.sound.voice}, {' '.join(arguments.set) or 'all lines'}, heard by {arguments.model}"
    )
    transcripts = {
        room: dict(zip(lines, recogniser.transcribe(list(recordings[room])), strict=True)) for room in arguments.rooms
    }
    english = recogniser.processor.tokenizer.normalize if language.code == "en" else None
    report(language, lines, named, transcripts, english)


def main():
    arguments = read_arguments(options(__doc__))
    role_set, lines, named = chosen_lines(arguments)
    recordings = record(role_set, lines, Announcer.aloud(role_set, ConsoleReporter()))
    hear(arguments, role_set, lines, named, recordings)
