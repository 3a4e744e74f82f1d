"""The `narrator play` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from narrator.cli import options
from narrator.cli.help import Command
from narrator.cli.reporter import ConsoleReporter
from narrator.engine.messages import Message
from narrator.errors import InputError, NarratorError
from narrator.text import shortened
from narrator.wording import current

if TYPE_CHECKING:
    from narrator.engine.scenes import Arrangement, Mode
    from narrator.formats.role_set import RoleSet
    from narrator.session.session import Session
    from narrator.terminal.device.computer import Computer
    from narrator.terminal.stage.audio_output import AudioOutput, SoundOptions

_EXAMPLES = {
    "narrator play my-set.yaml --style brief --discussion 3m": "",
    "narrator play --players Ada,Ben,Cleo,Dev --track": "",
    "narrator play village-7 --night calls": "",
    "narrator play classic-16 --night moderator --deal cards": "",
    "narrator play --resume": "",
}


@click.command(cls=Command, examples=_EXAMPLES)
@options.role_set_options
@click.option("--silent", is_flag=True)
@click.option("--track", is_flag=True)
@click.option("--night", type=click.Choice(["round", "calls", "moderator"]))
@click.option("--deal", type=click.Choice(["computer", "cards"]))
@click.option("--resume", is_flag=True)
@options.device_option
@click.option("--volume", type=click.FloatRange(0, 100), default=100, metavar="PERCENT")
@click.option("--output", type=click.Choice(["miniaudio", "simpleaudio"]), default="miniaudio")
@options.teach_option
@options.seed_option
@click.pass_obj
def play(
    computer: "Computer | None", /, setup: str | None, silent: bool, track: bool, night: str | None, deal: str | None,
    resume: bool, device: str | None, volume: float, output: str, teach: str | None, seed: int | None,
    **overrides: Any,
) -> None:  # fmt: skip
    from narrator.engine.scenes import Arrangement, Mode
    from narrator.formats.role_set import next_seed
    from narrator.terminal.device.computer import Computer
    from narrator.terminal.stage.audio_output import SoundOptions

    if not (volume == 0 or volume > 1):
        raise InputError(Message("option.volume", typed=f"{volume:g}"))
    reporter, sound = ConsoleReporter(), SoundOptions(silent, output, device, volume / 100, seed)
    computer = computer or Computer()
    if resume and teach is not None:
        raise InputError(Message("teach.resumed"))
    if resume:
        from narrator.userdata import saved_games

        path = _to_resume(setup, overrides, reporter)
        with saved_games.held(name := saved_games.name_for(path)):  # lock it first, or it might change once read
            session = _resumed(path, overrides, Mode(night) if night else None)
            session.name = name
            current.use(session.role_set.plain_language)
            audio = _audio_output(computer, session.role_set, session.arrangement, sound, reporter)
            arrangement = session.arrangement._replace(refereed=track)
            _play_evening(audio, session.role_set, arrangement, reporter, saved=session)
        return
    is_bare = setup is None and not any(overrides[key] for key in ("players", "roles"))
    role_set = options.load(_opening_set(computer) if is_bare and not overrides["game"] else setup, overrides, reporter)
    topics = options.topics(role_set, teach, reporter)
    if role_set.game.is_refereed and (night or deal):
        raise InputError(Message("option.only-village"))
    seed = next_seed() if seed is None else seed
    arrangement = Arrangement(Mode(night or Mode.ROUND), deal == "cards", refereed=track, topics=topics, seed=seed)
    audio = _audio_output(computer, role_set, arrangement, sound, reporter)
    _play_evening(audio, role_set, arrangement, reporter, from_lobby=is_bare)


def _play_evening(
    audio: "AudioOutput",
    role_set: "RoleSet",
    arrangement: "Arrangement",
    reporter: ConsoleReporter,
    from_lobby: bool = False,
    saved: "Session | None" = None,
) -> None:
    with audio.running():  # first, so that a sleeping speaker wakes while the rest is loaded
        from narrator.terminal.evening import Evening
        from narrator.terminal.stage.presenter import Presenter

        presenter = Presenter(role_set, audio, reporter)
        with presenter.running():
            Evening(presenter, arrangement, reporter.notices).play(from_lobby, saved)


def _opening_set(computer: "Computer") -> str | None:
    """Return the set that the lobby opens with for a host who lacks some boxes, or None for the usual default."""
    from narrator import games
    from narrator.formats import presets
    from narrator.userdata import owned_boxes

    if not (lacking := owned_boxes.unowned()) or not computer.has_terminal():
        return None
    game = games.get(games.IDS[0])
    return str(presets.presets()[owned_boxes.nearest_set(game, game.usual_players, lacking).title])


def _to_resume(setup: str | None, overrides: dict[str, Any], reporter: ConsoleReporter) -> Path:
    """Return the path of the saved game to resume."""
    from narrator.system.paths import is_readable
    from narrator.userdata import history, saved_games

    if fixed := [key for key in ("game", "players", "roles") if overrides[key]]:
        raise InputError(Message("option.fixed", key=fixed[0]))
    if setup is None:
        # A damaged game counts as resumable, so that it is reported rather than skipped.
        if last := history.latest(lambda summary: summary.resumable, reporter):
            return last.path
        raise InputError(Message("saving.none"))
    if not is_readable(path := saved_games.find(Path(setup))):
        raise InputError(Message("saving.not-found", path=shortened(setup)))
    return path


def _resumed(path: Path, overrides: dict[str, Any], mode: "Mode | None") -> "Session":
    """Load a saved game, and switch it to another way of playing the night if `mode` asks for one."""
    from narrator.engine.scenes import Mode
    from narrator.session import saving
    from narrator.userdata import saved_games

    entry = saved_games.read(path)
    session = saving.resumed(entry, options.overrides(overrides))
    if mode in (None, session.arrangement.mode):
        return session
    if mode is Mode.CALLS:
        raise InputError(Message("option.no-numbers"))
    if Mode.MODERATOR in (mode, session.arrangement.mode) and not session.dealt.may_switch_moderator:
        raise InputError(Message("option.by-day"))
    return saving.resumed(entry, options.overrides(overrides), mode)


def _audio_output(
    computer: "Computer",
    role_set: "RoleSet",
    arrangement: "Arrangement",
    sound: "SoundOptions",
    reporter: ConsoleReporter,
) -> "AudioOutput":
    """Open the speaker for a game, and check that the game has the terminal and the sound that it needs."""
    from narrator.terminal.stage import ways
    from narrator.terminal.stage.audio_output import AudioOutput

    needs_sound, no_sound = ways.needs_sound(role_set, arrangement), Message("option.needs-sound")
    if needs_sound and sound.silent:
        raise InputError(no_sound)
    if not (role_set.game.is_refereed or computer.has_terminal()):
        raise InputError(Message("option.needs-terminal", game=role_set.game.title))
    audio = AudioOutput(role_set, sound, reporter, computer)
    if needs_sound and not audio.speaker.audible:
        raise NarratorError(no_sound)
    return audio
