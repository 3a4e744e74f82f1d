"""Rendering to a file, and playing up to the first sound."""

import sys
from functools import partial
from pathlib import Path

import soundfile

import narrator
from benchmarks import machine, timing
from benchmarks.inputs import decks
from benchmarks.inputs.files import Data, written
from benchmarks.rows import Case, Figure, Row, Target, Trial, Unavailable, Unit
from benchmarks.timing import Run, timed
from narrator.engine.cues import says
from narrator.sound.timing import RATE
from narrator.speech.voice import Voice
from narrator.system.reporter import Reporter

_WAV = [Target(Unit.IMPORTS, 2.5, 2)]
_ENCODED = [Target(Unit.IMPORTS, 12, 8), Target(Unit.FFMPEG, 0.6, 0.5)]
_LONGEST_GAME = 15  # minutes, within the target
_CODECS = {"MPEG_LAYER_III": "libmp3lame", "VORBIS": "libvorbis", "OPUS": "libopus"}
_PIPER_VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_RENDER = """
import narrator, sys
narrator.render(narrator.load_role_set(sys.argv[1]), "out.wav", seed=0, rounds=int(sys.argv[2]) or None)
"""
# `narrator play`, ended the moment that the device has been handed its first samples.
_FIRST_SOUND = """
import os
from narrator.cli import main
from narrator.sound.player import Player
read = Player.read
Player.read = lambda self, count: (read(self, count), os._exit(0))
main()
"""


def _render(role_set: Data, output: str, *options: str) -> Run:
    return timing.narrator("render", written(role_set), "--seed", "0", "-o", output, *options)


def _night(trial: Trial, calls: int, rounds: int = 0) -> Run:
    return _render(decks.night_of(trial.chance, calls), "out.wav", *(["--rounds", str(rounds)] if rounds else []))


def _night_at_another_speed(trial: Trial, calls: int) -> Run:
    return _render(decks.night_of(trial.chance, calls), "out.wav", "--speed", "1.25")


def _night_in_an_own_voice(trial: Trial, calls: int) -> Run:
    """Fill a folder with every line of a night, as 48 kHz files."""
    data = decks.night_of(trial.chance, calls)
    role_set, folder = narrator.load_role_set(data), Path(f"{written(data)}.voice").absolute()
    voice, drawn = Voice(role_set.sound, role_set.language, Reporter()), role_set.drawn(0, for_a_file=True)
    folder.mkdir()
    for say in (*says(role_set.scripts()[""]), *says(drawn.scripts()[""])):
        for phrase in role_set.language.line(say).phrases:
            soundfile.write(folder / f"{phrase.name}.wav", voice.clip(phrase)[:].repeat(2), 2 * RATE)
    return _render(data, "out.wav", "--voice", str(folder))


def _night_from_python(trial: Trial, calls: int, rounds: int = 0) -> Run:
    return timing.python(_RENDER, written(decks.night_of(trial.chance, calls)), str(rounds))


def _village(trial: Trial, players: int, ending: str) -> Run:
    return _render(decks.village(trial.chance, players), f"out.{ending}")


def _lasting(trial: Trial, players: int, minutes: int) -> Data:
    """Draw a One Night set, and give it the discussion that makes the whole game this long."""
    while True:
        role_set = decks.one_night(trial.chance, players) | {"discussion": "60s"}
        narrator.render(narrator.load_role_set(role_set), "trial.wav", seed=0)
        if (spare := int(60 * minutes - soundfile.info("trial.wav").duration)) >= 0:
            return role_set | {"discussion": f"{60 + spare}s"}


def _game(trial: Trial, players: int, minutes: int, ending: str) -> Run:
    role_set = _lasting(trial, players, minutes)
    ours = _render(role_set, output := f"out.{ending}")
    if minutes > _LONGEST_GAME or ending == "flac":
        return ours
    narrator.render(narrator.load_role_set(role_set), wav := f"{written(role_set)}.wav", seed=0)

    def beside_ffmpeg() -> Figure:
        figure, made = ours(), soundfile.info(output)
        rate = f"{round(Path(output).stat().st_size * 8 / made.duration / 1000)}k"
        command = [machine.program("ffmpeg"), "-y", "-i", wav, "-c:a", _CODECS[made.subtype], "-b:a", rate]
        return figure | {
            Unit.FFMPEG: figure[Unit.SECONDS] / timing.process([*command, f"their.{ending}"])[Unit.SECONDS]
        }

    return beside_ffmpeg


def _games(ending: str) -> list[Case]:
    return [
        timed(f"{minutes} minutes", _game, players, minutes, ending, has_target=minutes <= _LONGEST_GAME)
        for players, minutes in ((5, 8), (10, _LONGEST_GAME), (7, 100))
    ]


def _beside_piper(trial: Trial) -> Run:
    """Compare a night with Piper's command line, which speaks the same lines."""
    try:
        import piper  # noqa: F401
        from huggingface_hub import hf_hub_download

        model, _ = (hf_hub_download("rhasspy/piper-voices", _PIPER_VOICE + ending) for ending in ("", ".json"))
    except (ImportError, OSError):
        raise Unavailable("Piper and its voice") from None
    role_set = decks.night_of(trial.chance, 9)
    lines, ours = Path(f"{written(role_set)}.txt"), _render(role_set, "out.wav")
    lines.write_text("\n".join(narrator.get_script(narrator.load_role_set(role_set), seed=0)["lines"]))
    theirs = timing.process([sys.executable, "-m", "piper", "-m", model, "-i", str(lines), "-f", "their.wav"])
    return lambda: (figure := ours()) | {Unit.PIPER: figure[Unit.SECONDS] / theirs[Unit.SECONDS]}


def _first_sound(players: int, trial: Trial) -> Figure:
    def draw(trial: Trial) -> Run:
        return timing.python(_FIRST_SOUND, "play", written(decks.one_night(trial.chance, players)), "--seed", "0")

    with machine.speaker():
        return timed("", draw).measure(trial)


ROWS = [
    *(
        Row(
            "`render` a night as WAV",
            interface,
            [
                timed("4 calls", draw, 4),
                timed("12 calls", draw, 12),
                timed("10 rounds of 8", draw, 8, 10, has_target=False),
            ],
            _WAV,
        )
        for interface, draw in (("command line", _night), ("Python API", _night_from_python))
    ),
    *(
        Row(f"`render` a night {how}", "command line", [timed("4 calls", draw, 4), timed("12 calls", draw, 12), None])
        for how, draw in (("at speed 1.25", _night_at_another_speed), ("in your own voice", _night_in_an_own_voice))
    ),
    Row(
        "`render` beside Piper",
        "command line",
        [None, timed("9 calls", _beside_piper), None],
        [Target(Unit.PIPER, 0.12)],
    ),
    Row("`render` a game as MP3", "command line", _games("mp3"), _ENCODED),
    Row("`render` a game as Ogg", "command line", _games("ogg"), _ENCODED),
    Row("`render` a game as FLAC", "command line", [*_games("flac")[:2], None]),
    Row(
        "`render` Village's files as MP3",
        "command line",
        [timed(f"{players} players", _village, players, "mp3", has_target=players < 40) for players in (6, 16, 40)],
        _ENCODED[:1],
    ),
    Row(
        "`play`, to its first sound",
        "command line",
        [Case(f"{players} players", partial(_first_sound, players)) for players in (5, 12, 30)],
        [Target(Unit.IMPORTS, 2, 1.5)],
    ),
]
