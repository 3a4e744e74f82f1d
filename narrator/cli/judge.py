"""`narrator judge` and `narrator history`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from narrator import games
from narrator.cli import options
from narrator.cli.reporter import ConsoleReporter
from narrator.errors import InputError
from narrator.system.command import as_invoked
from narrator.text import listed

if TYPE_CHECKING:
    from narrator.files.records import Judged
    from narrator.files.role_set import RoleSet

_EXAMPLES = """\b
Examples:
  narrator judge                    asks who pointed at whom, and the cards
  narrator judge --set my-set.yaml  the same, knowing the players and the deck
  narrator judge game.yaml --json
"""


@click.command(epilog=_EXAMPLES)
@click.argument("record", required=False, type=click.Path(path_type=Path))
@click.option(
    "--set", "setup", metavar="SETUP", help="The role set that was played.", shell_complete=options.complete_setup
)
@click.option("--silent", is_flag=True, help="When asking, do not speak the verdict.")
@options.device_option
@options.json_option
def judge(record: Path | None, setup: str | None, silent: bool, device: str | None, as_json: bool) -> None:
    """Decide a game from its record, or by asking."""
    from narrator.files import records, saved_games
    from narrator.reading import document
    from narrator.terminal import reports

    if record is None:
        judged, being_played = _by_asking(setup, silent, device, as_json), False
    else:
        root = document.load(saved_games.find(record))
        judged, being_played = records.judge(root), bool(document.part(root, "pending"))
    if as_json:
        click.echo(json.dumps(judged.as_json(), indent=2))
    elif record:
        outcome = judged.outcome
        click.echo(
            as_invoked(reports.report(outcome.public_report() if being_played else outcome.report(), judged.words))
        )


def _by_asking(setup: str | None, silent: bool, device: str | None, as_json: bool) -> "Judged":
    from narrator.engine.flow import Arrangement
    from narrator.files.records import FORMAT, Judged
    from narrator.session.session import Session
    from narrator.terminal import prompts
    from narrator.terminal.refereeing import Refereeing
    from narrator.terminal.stage import Output, Stage

    reporter = ConsoleReporter()
    role_set = options.load(setup, {}, reporter) if setup else _ask_for_set(reporter)
    if not role_set.game.real_cards:
        game = role_set.words(role_set.game.title)
        raise InputError(f"{game} is refereed as it is played: run `narrator play` with this set, or give a record")
    session = Session.begin(role_set, Arrangement(narrated=False))
    stage = Stage(role_set, Output(silent, device=device), reporter, "sound.only-shown")
    stage.prepare(session.arrangement)
    with stage.running():
        Refereeing(stage, session, prompts.tell if as_json else click.echo).run()
    if session.flow.outcome is None:
        raise click.Abort
    return Judged(session.flow.outcome, role_set.words, FORMAT)


def _ask_for_set(reporter: ConsoleReporter) -> "RoleSet":
    from narrator.files.last_table import last_table
    from narrator.terminal import choosing, prompts

    game = games.get(games.IDS[0])
    if role_set := last_table(game, reporter):
        prompts.tell(f"Last time: {listed(role_set.players)}, with {role_set.words(role_set.deck.counted())}.")
        if prompts.confirm("The same players and cards?", role_set.words, default=True):
            return role_set
    return choosing.ask_for_set(game, any_deck=True)
