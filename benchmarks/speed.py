"""Measure start-up, rendering, judging and memory, each as a whole process.

Most times are compared with the baseline: a Python process that only imports the main libraries. The two are run
alternately, so that load on the machine affects both alike.

python benchmarks/speed.py [start] [backwards] [mp3] [memory] [saved] [advice] [piper]

With no names it runs every part. `mp3` needs ffmpeg, `start` and `saved` PulseAudio, and `piper` Piper.
"""

import compileall
import os
import random
import statistics
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pexpect
import yaml
from harness import report, scratch

import narrator
from narrator.engine.scenes import Arrangement, Until
from narrator.session import saving
from narrator.session.session import Session
from narrator.sound.export.mp3 import KILOBITS
from narrator.userdata import saved_games
from tests.oracles.random_games import RandomGame
from tests.support.programs import NARRATOR
from tests.support.speaker import virtual_speaker
from tests.support.truthful_games import told_truthfully

ROUNDS = 11
SAVED_GAMES, BACKWARD_GAMES = 5000, 100
THE_IMPORT = [sys.executable, "-c", "import numpy, soundfile, click, yaml"]
NINE_CALLS = "doppelganger, 2 werewolves, minion, 2 masons, seer, robber, troublemaker, drunk, insomniac"
RENDER = [*NARRATOR, "render", "--roles", NINE_CALLS]
NIGHT = [*RENDER, "--discussion", "0", "-o", "night.wav"]
# `narrator play`, ended the moment that the device has been handed its first samples.
FIRST_SAMPLE = """
import os
from narrator.cli import main
from narrator.sound.player import Player
read = Player.read
Player.read = lambda self, count: (read(self, count), os._exit(0))
main()
"""
# ru_maxrss would count this process's memory too, since a child starts as a copy of it.
PEAK = """
import atexit, sys
from narrator.cli import main
atexit.register(lambda: print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], file=sys.stderr))
main()
"""
PLAYERS = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]
REVEALED = "werewolf, troublemaker, doppelganger as robber, seer, robber, villager, witch, tanner, hunter, minion"
RECORD = {  # gives the final cards, which is slower to judge than the deal
    "players": PLAYERS,
    "revealed": dict(zip(PLAYERS, REVEALED.split(", "), strict=True)),
    "night": {
        "Ada": {"copy": "Eli", "swap": "Cleo"},
        "Dev": {"look": ["center-1", "center-2"], "saw": ["mason", "mason"]},
        "Gus": {"look": "center-3", "swap": "Fay"},
        "Ben": {"swap": ["Ivy", "Jo"]},
    },
    "votes": dict.fromkeys(PLAYERS, "Ada") | {"Ada": "Ben"},
}


def seconds(command, may_refuse=False):
    started = time.perf_counter()
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    assert done.returncode in (0, 2 * may_refuse), done.stderr
    return time.perf_counter() - started


def peak_megabytes(*arguments):
    done = subprocess.run([sys.executable, "-c", PEAK, *arguments], check=True, capture_output=True, text=True)
    return int(done.stderr.split()[-1]) * 1024 / 1e6


def in_turns(**runs):
    """Time each run and the baseline in rotation, and return the median of each.

    A run is a command, or a function that returns its own time.
    """
    timers = {
        name: run if callable(run) else partial(seconds, run) for name, run in {"import": THE_IMPORT, **runs}.items()
    }
    rounds = [{name: timer() for name, timer in timers.items()} for _ in range(ROUNDS)]
    took = {name: statistics.median(times[name] for times in rounds) for name in timers}
    print(f"       the baseline: {took['import']:.3f} s")
    return took


def against_the_import(took, name, most):
    ratio = took[name] / took["import"]
    report(name, f"{took[name]:.3f} s, {ratio:.2f} times the baseline (at most {most})", ratio <= most)


@contextmanager
def speaker():
    with virtual_speaker() as virtual, virtual.recording():
        os.environ.update(virtual.environment)
        yield


def start():
    Path("record.yaml").write_text(yaml.safe_dump(RECORD))
    with speaker():
        play = [sys.executable, "-c", FIRST_SAMPLE, "play"]
        took = in_turns(render=NIGHT, play=play, judge=[*NARRATOR, "judge", "record.yaml"])
    for name, most in (("render", 3), ("play", 2.5), ("judge", 1)):
        against_the_import(took, name, most)


def worked_backwards(record):
    """Judge a record in this process. Return the seconds that it took, and a description of the outcome."""
    started = time.perf_counter()
    try:
        gave_up = any("too many" in note for note in narrator.judge(record).get("notes", ()))
        ending = "a verdict, and not all of the night" if gave_up else "a verdict and the night"
    except narrator.InputError:
        ending = "a request for more"
    return time.perf_counter() - started, ending


def backwards():
    """Judge random ten-player games from their final cards, with each game recorded in three ways.

    The cards come from every box. The slowest game of each way is then timed as a whole process.
    """
    games = [RandomGame(seed, seats=10) for seed in range(BACKWARD_GAMES)]

    def half_told(game):
        record = game.backwards("deck") | {"aliens": game.night.made_aliens(), "untold": game.players[::2]}
        return record | {"night": {player: game.night.written[player] for player in game.players[1::2]}}

    ways = {"deck": lambda game: game.backwards("deck"), "no-deck": RandomGame.backwards, "half-told": half_told}
    for way, told in ways.items():
        results = [worked_backwards(told(game)) for game in games]
        print(f"       {way}: {dict(Counter(ending for _, ending in results))}")
        Path(f"{way}.yaml").write_text(yaml.safe_dump(told(games[results.index(max(results))])))
    judging = {way: [*NARRATOR, "judge", f"{way}.yaml"] for way in ways}
    took = in_turns(**{way: partial(seconds, command, may_refuse=True) for way, command in judging.items()})
    for way in ways:
        against_the_import(took, way, 12)


def mp3():
    render = [*RENDER, "--discussion", "5m", "--seed", "1", "-o"]
    seconds([*render, "game.wav"])
    ffmpeg = ["ffmpeg", "-v", "error", "-y", "-i", "game.wav", "-b:a", f"{KILOBITS}k", "ffmpeg.mp3"]
    took = in_turns(mp3=[*render, "game.mp3"], ffmpeg=ffmpeg)
    against_the_import(took, "mp3", 20)
    ratio = took["mp3"] / took["ffmpeg"]
    report("mp3 against ffmpeg", f"{ratio:.2f} times its {took['ffmpeg']:.3f} s (at most 1)", ratio <= 1)


def memory():
    for ending in ("wav", "mp3"):
        short, long = (peak_megabytes("render", "--discussion", d, "-o", f"a.{ending}") for d in ("5m", "50m"))
        even = max(short, long) < 120 and abs(long / short - 1) <= 0.15
        report(f"peak memory, {ending}", f"{short:.0f} MB for 5 minutes, {long:.0f} MB for 50", even)


def saved_game(preset, chance, finished=True):
    """Play a game at random, to its end or only to its first question, and return its saved file's bytes."""
    role_set = narrator.load_role_set(preset)
    truth = told_truthfully(role_set, chance)[1] if role_set.game.is_refereed else None
    session = Session.begin(role_set, Arrangement())
    while (question := session.next_question()) or session.scene.until is not Until.SETTLED:
        if question is None:
            session.advance(role_set.players)
        elif not finished:
            break
        elif truth:
            session.answer(question.player, truth[question.player].get(question.name, ""))
        else:
            session.answer(question.player, chance.choice(question.choices).value)
    assert session.is_decided == finished
    path = saving.save(session)
    content = path.read_bytes()
    path.unlink()
    return content


def fill_saved_games():
    """Write `SAVED_GAMES` games of both kinds, dated an hour apart. Only the oldest is unfinished."""
    chance = random.Random(0)
    games = [saved_game(preset, chance) for preset in ("starter-5", "village-7", "mixed-10", "village-9") * 12]
    unfinished = saved_game("village-7", chance, finished=False)
    first = time.time() - 3600 * SAVED_GAMES
    for number in range(SAVED_GAMES):
        when = first + 3600 * number
        path = saved_games.folder() / f"{time.strftime('%Y-%m-%d-%H%M%S', time.gmtime(when))}-{number:04x}.yaml"
        path.write_bytes(games[number % len(games)] if number else unfinished)
        os.utime(path, (when, when))


def resume():
    """Return the seconds and the peak megabytes that `play --resume` takes to show its first screen."""
    started = time.perf_counter()
    command, *arguments = [*NARRATOR, "play", "--resume"]
    with pexpect.spawn(command, arguments, env={**os.environ, "TERM": "xterm-256color"}, timeout=600) as child:
        child.expect_exact("Enter")
        took, status = time.perf_counter() - started, Path(f"/proc/{child.pid}/status").read_text()
    return took, int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def saved():
    fill_saved_games()
    history = [*NARRATOR, "history"]
    with speaker():
        listing = subprocess.run(history, check=True, capture_output=True, text=True)  # this also fills its cache
        assert not listing.stderr, listing.stderr
        resume()
        took = in_turns(history=history, resume=lambda: resume()[0])
        peaks = {"history": peak_megabytes("history"), "resume": resume()[1]}
    for name, peak in peaks.items():
        against_the_import(took, name, 10)
        report(f"peak memory, {name}", f"{peak:.0f} MB with {SAVED_GAMES:,} saved games (under 100)", peak < 100)


def advice():
    """Time `odds`, `suggest` and `check` for large tables.

    One Night's boxes seat 12, so its odds for 16 use a deck with `any_deck`, and its suggestion is for 12.
    """
    nineteen = [*narrator.load_role_set("alien-12").deck.cards, "doppelganger", "witch", "troublemaker", "werewolf"]
    Path("sixteen.yaml").write_text(yaml.safe_dump({"roles": nineteen, "rules": {"any_deck": True}}))
    commands = {
        "Village odds": "odds classic-16",
        "Village suggestion": "suggest --players 16 --game village",
        "Village suggestion that finds nothing even": "suggest --players 16 --game village --keep 7wolves",
        "check of a lopsided Village": "check --game village --roles 7wolves,9villagers",
        "One Night odds": "odds sixteen.yaml",
        "One Night suggestion": "suggest --players 12 --boxes base,daybreak,vampire,alien,villains,bonus",
    }
    took = in_turns(**{name: [*NARRATOR, *command.split()] for name, command in commands.items()})
    for name in commands:
        against_the_import(took, name, 20)


def piper():
    from huggingface_hub import hf_hub_download

    voice = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
    model, _ = (hf_hub_download("rhasspy/piper-voices", name) for name in (voice, f"{voice}.json"))
    lines = narrator.get_script(narrator.load_role_set({"roles": NINE_CALLS, "discussion": 0}))["lines"]
    Path("lines.txt").write_text("\n".join(lines))
    command = [sys.executable, "-m", "piper", "-m", model, "-i", "lines.txt", "-f", "piper.wav"]
    theirs = statistics.median(seconds(command) for _ in range(3))
    lead = theirs / in_turns(render=NIGHT)["render"]
    report("render against Piper", f"{theirs:.1f} s for Piper, {lead:.1f} times as long (at least 8)", lead >= 8)


def main():
    parts = {part.__name__: part for part in (start, backwards, mp3, memory, saved, advice, piper)}
    names = sys.argv[1:] or parts
    if not set(names) <= set(parts):
        sys.exit(__doc__)
    compileall.compile_dir(Path(narrator.__file__).parent, quiet=1)  # as installing the package does
    for name in names:
        with scratch():
            parts[name]()


if __name__ == "__main__":
    main()
