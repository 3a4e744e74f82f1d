"""`narrator play`."""

import random
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from narrator.cli import options
from narrator.cli.reporter import ConsoleReporter
from narrator.errors import InputError, NarratorError

if TYPE_CHECKING:
    from narrator.files.role_set import RoleSet
    from narrator.session.progress import Progress
    from narrator.terminal.stage import Output

_EXAMPLES = """\b
Examples:
  narrator play my-set.yaml --style brief --discussion 3m
  narrator play --players Ada,Ben,Cleo,Dev --track
  narrator play village-7 --night calls
  narrator play --resume
"""


@click.command(epilog=_EXAMPLES, short_help="Narrate a game aloud.")
@options.role_set_options
@click.option("--silent", is_flag=True, help="Show the lines without sound.")
@click.option("--track", is_flag=True, help="One Night: referee after the vote.")
@click.option("--night", type=click.Choice(["round", "calls"]), help="Village: pass the computer, or call roles aloud.")
@click.option("--deal", type=click.Choice(["computer", "cards"]), help="Village: who deals. The default is computer.")
@click.option("--resume", is_flag=True, help="Village: go on with the last unfinished game, or the one given as SETUP.")
@options.device_option
@click.option("--volume", type=click.FloatRange(0, 100), default=100, metavar="PERCENT", help="From 0 to 100.")
@click.option("--output", type=click.Choice(["miniaudio", "simpleaudio"]), default="miniaudio", help="The library.")
@options.seed_option
def play(
    setup: str | None, silent: bool, track: bool, night: str | None, deal: str | None, resume: bool,
    device: str | None, volume: float, output: str, seed: int | None, **overrides: Any,
) -> None:  # fmt: skip
    """Narrate a game aloud. SETUP is a role set's file, or a name from `narrator presets`."""
    from narrator.games.one_night.deck import OneNightDeck
    from narrator.terminal.one_night import OneNightTable
    from narrator.terminal.stage import Output, Stage

    if not (volume == 0 or volume > 1):
        raise InputError(f"--volume is in percent: give a number such as 50, not {volume:g}")
    reporter, sound = ConsoleReporter(), Output(silent, output, device, volume / 100, seed)
    role_set, progress = _saved(setup, overrides) if resume else (options.load(setup, overrides, reporter), None)
    if not isinstance(role_set.deck, OneNightDeck):
        _village(role_set, progress, night, deal, sound, reporter)
    elif night or deal:
        raise InputError("--night and --deal are for Village: leave them out, or play a set such as village-7")
    else:
        OneNightTable(Stage(role_set, sound, reporter), role_set.deck, track).play(reporter.notices)


def _saved(setup: str | None, overrides: dict[str, Any]) -> "tuple[RoleSet, Progress]":
    from narrator.files import saved_games
    from narrator.session import progress

    if fixed := [key for key in ("game", "players", "roles") if overrides[key]]:
        raise InputError(f"a saved game keeps its {fixed[0]}: leave out --{fixed[0]}, or --resume")
    if setup and not saved_games.find(Path(setup)).is_file():
        raise InputError(f"there is no saved game {setup}: run `narrator play --resume` alone for the last one")
    entry = saved_games.read(saved_games.find(Path(setup))) if setup else progress.latest()
    return progress.resume(entry, options.overrides(overrides))


def _village(
    role_set: "RoleSet", saved: "Progress | None", night: str | None, dealer: str | None, output: "Output",
    reporter: ConsoleReporter,
) -> None:  # fmt: skip
    from narrator.files import saved_games
    from narrator.games.village.game import deal
    from narrator.games.village.roles import VillageDeck
    from narrator.games.village.script import Mode
    from narrator.session.progress import Progress, Step
    from narrator.terminal import console, reports
    from narrator.terminal.stage import Stage
    from narrator.terminal.village import VillageTable

    deck = role_set.deck
    assert isinstance(deck, VillageDeck)
    step = Step.CARDS if dealer == "cards" else Step.DEAL
    game = deal(deck, role_set.players, random.SystemRandom())  # never from --seed, which the table may know
    progress = saved or Progress(saved_games.new_name(), game, Mode(night or Mode.ROUND), step)
    if saved and night and night != saved.night:
        if night == Mode.CALLS:
            raise InputError("nobody was told their number for the calls in this game: leave out --night")
        progress.night = Mode.ROUND
        progress.done = [name for name in progress.done if name in game.players or not progress.game.at_night]

    no_sound = "--night calls needs sound, since everyone's eyes are shut: use a speaker, or --night round"
    if progress.night is Mode.CALLS and output.silent:
        raise InputError(no_sound)
    if not console.present():
        raise InputError("Village shows secrets on screen and reads keys: run it in a terminal, or use `narrator host`")
    stage = Stage(role_set, output, reporter)
    if progress.night is Mode.CALLS and not stage.audible:
        raise NarratorError(no_sound)
    try:
        VillageTable(stage, deck, progress).play(saved is not None, reporter.notices)
    finally:
        if progress.game.winner:
            click.echo(reports.village(progress.game))
        elif (saved_games.folder() / f"{progress.name}.yaml").exists():
            click.echo("The game is saved. Go on with: narrator play --resume", err=True)
