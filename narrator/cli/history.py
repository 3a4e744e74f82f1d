"""`narrator history`."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

import click

from narrator import games
from narrator.cli import options
from narrator.cli.help import Command
from narrator.cli.reporter import ConsoleReporter
from narrator.engine.messages import Message, RoleName, Value
from narrator.system.command import as_invoked
from narrator.text import inert
from narrator.wording import current
from narrator.wording.current import say

if TYPE_CHECKING:
    from narrator.engine.reports import Block
    from narrator.userdata.history import Summary
    from narrator.userdata.scores import Score

_PIECES = 10_000  # of JSON are printed at a time. All of a long history's would fill the memory
_MOST_DAMAGED = 10
_EXAMPLES = {
    "narrator history --tonight": "",
    "narrator judge NAME": "help.example.story",
}


@click.command(cls=Command, examples=_EXAMPLES)
@click.option("--tonight", is_flag=True)
@click.option("--game", metavar="GAME")
@options.language_option
@options.json_option
def history(tonight: bool, game: str | None, as_json: bool) -> None:
    from narrator.terminal.prompts.reports import report
    from narrator.userdata import saved_games, scores

    wanted = (_game_id(game),) if game else games.IDS
    played = [each for each in _readable_games() if each.game in wanted and (not tonight or scores.is_tonight(each))]
    by_game = {game: own for game in wanted if (own := [each for each in played if each.game == game])}
    if as_json:
        tallies = {game: _tallies(own) for game, own in by_game.items()}
        pieces = json.JSONEncoder(indent=2).iterencode({"games": list(map(_as_json, played)), "scores": tallies})
        while text := "".join(islice(pieces, _PIECES)):
            click.echo(text, nl=False)
        click.echo()
    elif played:
        blocks = (block for game, own in by_game.items() for block in _blocks(game, own))
        click.echo(report(blocks, current.words()))
        click.echo("\n" + say("history.folder", folder=inert(saved_games.folder())))
    else:
        click.echo(as_invoked(say("history.none-tonight" if tonight else "history.none")))


def _game_id(typed: str) -> str:
    from narrator.formats.game_names import read_game
    from narrator.parsing.fields import FieldReader
    from narrator.parsing.yaml_tree import from_data

    return read_game(FieldReader(), from_data(typed, "--game")).id


def _readable_games() -> "list[Summary]":
    """Return the saved games, oldest first, and warn about any that cannot be read."""
    from narrator.userdata.history import newest_first
    from narrator.userdata.waiting_games import deliver

    reporter = ConsoleReporter()
    if waiting := deliver():
        reporter.notice(waiting)
    summaries = list(newest_first(reporter, on_every_core=True))[::-1]
    damaged = [summary.damage for summary in summaries if summary.damage]
    for damage in damaged[:_MOST_DAMAGED]:
        reporter.notice(Message("history.damaged", why=damage))
    if rest := damaged[_MOST_DAMAGED:]:
        reporter.notice(Message("history.more-damaged", count=len(rest)))
    return sorted((summary for summary in summaries if not summary.damage), key=lambda summary: summary.played)


def _scores(played: "Sequence[Summary]") -> "dict[str, list[Score]]":
    from narrator.userdata import scores

    return {"players": scores.by_player(played), "teams": scores.by_team(played), "roles": scores.by_role(played)}


def _tallies(played: "Sequence[Summary]") -> dict[str, list[dict[str, object]]]:
    return {kind: [score._asdict() for score in ranked] for kind, ranked in _scores(played).items()}


def _as_json(game: "Summary") -> dict[str, object]:
    facts = {key: getattr(game, key) for key in ("name", "played", "game", "players", "winners")}
    return facts | {"roles": {player: role for player, role, _ in game.parts}}


def _blocks(game: str, played: "Sequence[Summary]") -> "Iterator[Block]":
    from narrator.engine.reports import Block
    from narrator.wording import built_in
    from narrator.wording.aliases import with_aliases

    # A role's wins are counted together, under the name that it had in the latest game.
    latest = {role: each.called.get(role) for each in played for _, role, _ in each.parts}
    words = with_aliases(current.language(), {role: alias for role, alias in latest.items() if alias}).words

    def columns(*names: str) -> list[Value]:
        return [Message(f"column.{name}") for name in names]

    def role(name: str) -> Value:
        is_built_in = name in built_in.english().roles
        return words(RoleName(name)) if is_built_in else name.replace("-", " ").title()

    rows: list[Sequence[Value]] = [columns("played", "name", "winners")]
    for each in played:
        winners = Message("history.unfinished") if each.winners is None else each.winners
        rows.append((each.played, inert(each.name), winners))
    yield Block(Message("history.game", game=Message(f"game.{game}"), count=len(played)), rows=rows)
    labels: dict[str, tuple[str, Callable[[str], Value]]] = {
        "players": ("player", str),
        "teams": ("team", lambda team: Message("capital", text=Message(f"team.{team}"))),
        "roles": ("role", role),
    }
    for kind, ranked in _scores(played).items():
        heading, label = labels[kind]
        if ranked:
            yield Block(rows=[columns(heading, "wins", "games"), *((label(s.name), s.wins, s.games) for s in ranked)])
        elif kind == "players" and any(each.winners is not None for each in played):
            yield Block(lines=[Message("history.unnamed")])
