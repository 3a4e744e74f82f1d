"""`narrator doctor`."""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from narrator.cli import options
from narrator.errors import NarratorError
from narrator.system.command import as_invoked
from narrator.text import counted, inert


@click.command()
@options.device_option
@click.pass_context
def doctor(context: click.Context, device: str | None) -> None:
    """Play a test line, and check the speaker, voices and cache."""
    checks: list[tuple[str, Callable[[], str], bool]] = [
        ("Recorded voice", _recorded, True),
        ("Speaker", partial(_speaker, device), True),
        ("System voice", _system, False),
        ("Kokoro", _kokoro, False),
        ("Cache", _cache, True),
        ("Saved games", _games, True),
    ]
    failed = False
    for name, check, needed in checks:
        try:
            mark, report = "ok", check()
        except NarratorError as error:
            mark, report = "FAULT" if needed else "absent", inert(error)
            failed |= needed
        click.echo(as_invoked(f"{mark:<7}{name}: {report}"))
    context.exit(int(failed))


def _recorded() -> str:
    from narrator.speech.record import wanted

    clips = wanted()
    if missing := [path for path in clips if not path.is_file()]:
        raise NarratorError(f"{counted(len(missing), 'clip')} missing: install werewolf-narrator again")
    return f"all {len(clips)} clips are there"


def _speaker(device: str | None) -> str:
    from narrator.cli.reporter import ConsoleReporter
    from narrator.engine import cues
    from narrator.files import role_sets
    from narrator.sound import speakers
    from narrator.sound.ambience import ambience
    from narrator.sound.player import Player
    from narrator.sound.timeline import framed
    from narrator.speech.announcer import Announcer

    role_set = role_sets.load(None, {})
    timeline = Announcer.aloud(role_set, ConsoleReporter()).timeline(
        framed((cues.announcement("test", cues.Say("test")),))
    )
    player = Player(timeline, ambience(role_set.sound, 0))
    try:
        speaker = speakers.Miniaudio(device)
    except speakers.NoSpeakerError as error:
        raise NarratorError(
            f"{error}: connect one, or `narrator render -o night.mp3` and play that elsewhere"
        ) from error
    try:
        speaker.start(player)
        while not player.finished:
            if speaker.lost:
                raise NarratorError(
                    f"{speaker.name} stopped taking sound: reconnect it, or choose another with --device"
                )
            time.sleep(0.05)
    finally:
        speaker.close()
    choices = "".join(f"\n         --device {number}   {name}" for number, name in enumerate(speakers.devices(), 1))
    return f"played a test line on {speaker.name}. If you heard nothing, turn it up or choose another:{choices}"


def _system() -> str:
    from narrator.speech.system import SystemVoice

    next(SystemVoice("en").synthesise(["Good evening."]))
    return "works"


def _kokoro() -> str:
    from narrator.speech import kokoro

    if not kokoro.installed():
        raise NarratorError(f"needed only for other voices, languages and extreme speeds. To have it, {kokoro.INSTALL}")
    return "installed; its model is downloaded on first use"


def _writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise NarratorError(
            f"cannot write in {folder}: {error.strerror}. Set NARRATOR_HOME to another folder"
        ) from error


def _cache() -> str:
    from narrator.speech.clips import cached_folder

    _writable(folder := cached_folder())
    sizes = [path.stat().st_size for path in folder.glob("*.flac")]
    return f"{counted(len(sizes), 'clip')}, {sum(sizes) / 1e6:.1f} MB, in {inert(folder)} (safe to delete)"


def _games() -> str:
    from narrator.files import saved_games

    _writable(folder := saved_games.folder())
    return f"{len(list(folder.glob('*.yaml')))} in {inert(folder)}"
