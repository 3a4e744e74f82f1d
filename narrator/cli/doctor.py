"""`narrator doctor`."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from narrator.cli import options
from narrator.cli.help import Command
from narrator.engine.messages import Message
from narrator.errors import NarratorError
from narrator.system.command import as_invoked
from narrator.system.os_errors import cause
from narrator.text import inert
from narrator.wording import current
from narrator.wording.current import say


@click.command(cls=Command)
@options.device_option
@options.language_option
@click.pass_context
def doctor(context: click.Context, device: str | None) -> None:
    from narrator.terminal.prompts.reports import wrapped

    # Each has a name, a function that returns a report or raises NarratorError, and whether it must pass.
    checks: list[tuple[str, Callable[[], str], bool]] = [
        (say("doctor.recorded"), _check_recorded, True),
        (say("doctor.speaker"), partial(_check_speaker, device), True),
        (say("doctor.system"), _check_system, False),
        ("Kokoro", _check_kokoro, False),
        ("Piper", _check_piper, False),
        (say("doctor.natural"), _check_download, False),
        (say("doctor.cache"), _check_cache, True),
        (say("doctor.games"), _check_games, True),
    ]
    ok, fault, absent = marks = say("doctor.ok"), say("doctor.fault"), say("doctor.absent")
    failed, width = False, max(map(len, marks)) + 1
    for name, check, needed in checks:
        try:
            mark, report = ok, check()
        except NarratorError as error:
            mark, report = fault if needed else absent, inert(error)
            failed |= needed
        first, *choices = as_invoked(report).split("\n")
        click.echo(wrapped(f"{mark:<{width}}{name}: {first}", width))
        for choice in choices:
            click.echo(wrapped(" " * (width + 2) + choice, width + 4))
    context.exit(int(failed))


def _check_recorded() -> str:
    from narrator.speech.clips.vorbis_decoder import length
    from narrator.speech.record import wanted

    clips = wanted()
    if missing := [path for path in clips if not (path.is_file() and length(path.read_bytes()))]:
        raise NarratorError(Message("doctor.clips-missing", count=len(missing)))
    return say("doctor.clips-there", count=len(clips))


def _check_speaker(device: str | None) -> str:
    from narrator.cli.reporter import ConsoleReporter
    from narrator.engine import cues
    from narrator.formats import role_set_reader
    from narrator.sound import speakers
    from narrator.sound.ambience import ambience
    from narrator.sound.player import Player
    from narrator.sound.timeline import framed
    from narrator.speech.announcer import Announcer

    role_set = role_set_reader.load(None, {})
    timeline = Announcer.aloud(role_set, ConsoleReporter()).timeline(
        framed((cues.announcement("test", cues.Say("test")),))
    )
    player = Player(timeline, ambience(role_set.sound, 0))
    try:
        speaker = speakers.Miniaudio(device)
    except speakers.NoSpeakerError as error:
        raise NarratorError(Message("doctor.no-speaker", why=str(error))) from error
    try:
        speaker.start(player)
        while not player.finished:
            if speaker.lost:
                raise NarratorError(Message("doctor.speaker-lost", speaker=speaker.name))
            time.sleep(0.05)
    finally:
        speaker.close()
    choices = "".join(f"\n--device {number}   {name}" for number, name in enumerate(speakers.devices(), 1))
    return say("doctor.played", speaker=speaker.name) + choices


def _check_system() -> str:
    from narrator.speech.engines.system_voice import SystemVoice

    language = current.language()
    next(SystemVoice(language.system_voice_code).synthesise([language.lines["thumbs.down"]]))
    return say("doctor.works")


def _check_neural(absent: str) -> None:
    """Raise NarratorError unless the neural engines' libraries load. `absent` is the text for when they are missing."""
    from narrator.speech.engines import kokoro, neural, worker

    if not kokoro.installed():
        raise NarratorError(Message(absent, how=kokoro.Kokoro.how_to_install))
    worker.call_shared(neural.load_libraries)


def _check_kokoro() -> str:
    from narrator.speech.engines import kokoro

    _check_neural("doctor.no-kokoro")
    return say("doctor.has-kokoro", count=len(kokoro.downloaded_voices()))


def _check_piper() -> str:
    from narrator.speech.engines import piper

    _check_neural("doctor.no-piper")
    return say("doctor.has-piper", count=len(piper.downloaded_voices()))


def _check_download() -> str:
    from narrator.speech.engines.choose_engine import choose_engine
    from narrator.speech.engines.model_files import megabytes

    language = current.language()
    engine = choose_engine(language.voice, language, 1)
    if not engine.is_installed():
        raise NarratorError(Message("doctor.needs-engine", name=language.voice, engine=engine.title))
    if size := engine.download_size():
        raise NarratorError(Message("doctor.to-download", name=language.voice, size=megabytes(size)))
    return say("voices.there-already", name=inert(language.voice))


def _check_writable(folder: Path) -> None:
    import tempfile

    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise NarratorError(Message("doctor.unwritable", folder=inert(folder), why=cause(error))) from error


def _check_cache() -> str:
    from narrator.speech.clips.cache import cached_folder

    _check_writable(folder := cached_folder())
    sizes = [path.stat().st_size for path in folder.glob("*.flac")]
    return say("doctor.cached", count=len(sizes), size=f"{sum(sizes) / 1000000.0:.1f}", folder=inert(folder))


def _check_games() -> str:
    from narrator.userdata import saved_games

    _check_writable(folder := saved_games.folder())
    return say("doctor.saved", count=len(list(folder.glob("*.yaml"))), folder=inert(folder))
