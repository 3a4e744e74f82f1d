"""`narrator judge` and `narrator history`."""

import json
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from narrator.cli import options
from narrator.cli.reporter import ConsoleReporter
from narrator.errors import InputError
from narrator.text import listed, plain

if TYPE_CHECKING:
    from narrator.files.role_set import RoleSet
    from narrator.games.one_night.referee import Verdict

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
    from narrator.files import records
    from narrator.games.one_night.referee import Verdict
    from narrator.reading import document
    from narrator.terminal import reports

    being_played = False
    if record is None:
        outcome: records.Outcome = _by_asking(setup, silent, device, as_json)
    else:
        root = document.load(record if record.exists() else _saved(record))
        outcome, being_played = records.judge(root), bool(records.part(root, "pending"))
    if as_json:
        click.echo(json.dumps(records.as_json(outcome), indent=2))
    elif not isinstance(outcome, Verdict):
        click.echo(reports.village_so_far(outcome) if being_played else reports.village(outcome))
    elif record:
        click.echo(reports.verdict(outcome) + (f"\n\n{reports.night(outcome)}" if outcome.journeys else ""))


def _saved(name: Path) -> Path:
    from narrator.files import saved_games

    return saved_games.find(name)


def _by_asking(setup: str | None, silent: bool, device: str | None, as_json: bool) -> "Verdict":
    from narrator.games.one_night.deck import OneNightDeck
    from narrator.games.one_night.referee import every_announcement
    from narrator.terminal import prompts, refereeing
    from narrator.terminal.stage import Output, Stage

    reporter = ConsoleReporter()
    role_set = options.load(setup, {}, reporter) if setup else _ask_for_set()
    if not isinstance(deck := role_set.deck, OneNightDeck):
        raise InputError("Village is refereed as it is played: run `narrator play` with this set, or give a record")
    stage = Stage(role_set, Output(silent, device=device), reporter, "the verdict will only be shown")
    stage.announcer.introduce(role_set.players)
    stage.announcer.prepare([every_announcement(deck.players)])
    with stage.running():
        return refereeing.referee(stage, deck, prompts.tell if as_json else click.echo)
    raise click.Abort


def _ask_for_set() -> "RoleSet":
    from narrator.files import records, role_sets, saved_games
    from narrator.games.one_night.referee import Verdict
    from narrator.terminal import choosing, prompts

    last = next((entry for entry in saved_games.newest_first() if isinstance(entry.outcome, Verdict)), None)
    if last and (setup := records.part(last.root, "setup")):
        try:
            role_set = role_sets.read(setup, {})
        except InputError:
            pass  # its ambience or its voice has moved; the questions below still work
        else:
            prompts.tell(f"Last time: {listed(role_set.players)}, with {role_set.deck.layout()[0][1]}.")
            if prompts.confirm("The same players and cards?", default=True):
                return role_set
    return choosing.ask_for_set("one-night", any_deck=True)


@click.command(epilog="For a game's whole story: narrator judge NAME")
def history() -> None:
    """List past games, and each player's wins."""
    from narrator.files import saved_games
    from narrator.games.one_night.referee import Verdict
    from narrator.terminal.reports import grid

    rows = [("Played", "Game", "Name", "Winners")]
    played, won = Counter[str](), Counter[str]()
    spelled: dict[str, str] = {}
    for entry in reversed(list(saved_games.newest_first())):
        if (outcome := entry.outcome) is None:
            ConsoleReporter().notice(f"a damaged game is left out: {entry.damage}")
            continue
        game, players = (
            ("One Night", outcome.record.players) if isinstance(outcome, Verdict) else ("Village", outcome.players)
        )
        over = isinstance(outcome, Verdict) or outcome.winner is not None
        rows.append((entry.played, game, plain(entry.path.stem), listed(outcome.winners) if over else "unfinished"))
        if over:
            spelled |= {player.casefold(): player for player in players}
            played.update(player.casefold() for player in players)
            won.update(player.casefold() for player in outcome.winners)
    if len(rows) == 1:
        click.echo("No games yet. `narrator play --track` and `narrator judge` save each one.")
        return
    ranked = sorted(played, key=lambda player: (-won[player], played[player], player))
    scores = [("Player", "Wins", "Games"), *((spelled[p], str(won[p]), str(played[p])) for p in ranked)]
    click.echo(f"{grid(rows)}\n\n{grid(scores)}\n\nThe records are in {plain(str(saved_games.folder()))}")
