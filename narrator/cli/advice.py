"""`narrator odds` and `narrator suggest`."""

import json
from typing import TYPE_CHECKING, Any

import click

from narrator.cli import options
from narrator.cli.help import Command
from narrator.cli.reporter import ConsoleReporter
from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.text import quoted

if TYPE_CHECKING:
    from narrator.engine.odds import Wish
    from narrator.formats.role_set import RoleSet

_EXAMPLES = {
    "narrator suggest --players 7 --boxes base,daybreak > tonight.yaml": "",
    "narrator suggest --players 12 --game village --keep witch,cupid": "",
}


@click.command(cls=Command, examples={"narrator odds classic-12": ""})
@options.role_set_options
@options.json_option
@options.seed_option
def odds(setup: str | None, as_json: bool, seed: int | None, **overrides: Any) -> None:
    from narrator import advice
    from narrator.terminal.prompts import charts

    reporter = ConsoleReporter()
    role_set = options.load(setup, overrides, reporter)
    found = advice.finished(advice.odds(role_set, seed), reporter, Message("progress.odds"))
    click.echo(json.dumps(found.data, indent=2) if as_json else charts.report(role_set, found))


@click.command(cls=Command, examples=_EXAMPLES)
@click.option("--players", metavar="N", required=True)
@click.option("--game", metavar="GAME")
@click.option("--boxes", metavar="A,B")
@click.option("--keep", metavar="A,B", shell_complete=options.complete_role)
@options.language_option
@options.seed_option
def suggest(players: str, game: str | None, boxes: str | None, keep: str | None, seed: int | None) -> None:
    from narrator import advice
    from narrator.engine.messages import RuleError
    from narrator.formats import presets, role_set_reader
    from narrator.formats.role_set_writer import commented
    from narrator.parsing.aliases import CALLED
    from narrator.parsing.yaml_tree import from_data
    from narrator.userdata import owned_boxes

    reporter = ConsoleReporter()
    default_set, wish, called = _read_wish(players, game, boxes, keep, reporter)
    is_a_guess = boxes is None and owned_boxes.unowned_if_said() is None
    try:
        fresh = advice.finished(
            advice.suggest(default_set, wish, seed, is_a_guess), reporter, Message("progress.suggest")
        )
    except RuleError as error:
        raise InputError(*error.reasons) from None
    settings: dict[str, object] = {"game": default_set.game.id, "players": players, "roles": list(fresh.cards)}
    settings[CALLED] = called
    if not default_set.game.is_refereed:  # a larger table needs longer to talk
        starters = presets.starters(default_set.game)
        nearest = starters[min(starters, key=lambda size: abs(size - wish.players))]
        settings["discussion"] = role_set_reader.ready_made(nearest).source["discussion"]
    role_set = role_set_reader.read(from_data(settings, "--players"), {})
    click.echo(f"# {role_set.words(fresh.why)}\n{commented(role_set)}", nl=False)


def _read_wish(
    players: str, game: str | None, boxes: str | None, keep: str | None, reporter: ConsoleReporter
) -> "tuple[RoleSet, Wish, dict[str, str]]":
    """Read the options of `suggest`. Return the game's default role set, the wish, and the kept cards' aliases."""
    from narrator import advice
    from narrator.engine.odds import Wish
    from narrator.formats import role_set_reader
    from narrator.parsing.aliases import read_aliases
    from narrator.parsing.card_lists import CardList, read_counted_list
    from narrator.parsing.fields import FieldReader
    from narrator.parsing.player_names import read_players
    from narrator.parsing.role_names import RoleNames
    from narrator.userdata import owned_boxes

    default_set = role_set_reader.load(None, options.overrides({"game": game}))
    nodes, reader = options.overrides({"players": players, "boxes": boxes, "keep": keep}), FieldReader()
    seated, sold = read_players(reader, nodes["players"]), advice.sold_boxes(default_set)
    if boxes is not None and not sold:
        raise InputError(Message("option.boxes-for-village", game=default_set.game.title))
    chosen = [reader.choice(item, "box", sold) or "" for item in reader.items(nodes.get("boxes"), "boxes")]
    names = RoleNames(default_set.game.roles, default_set.language)
    kept, _, typed = read_counted_list(reader, nodes["keep"], names) if keep else CardList(())
    called = read_aliases(reader, None, typed, default_set.game.roles, names)
    if isinstance(seated, tuple) and len(seated) == 1:
        reader.fault(nodes["players"], Message("option.players", typed=quoted(seated[0])))
    if boxes is not None and not chosen:
        reader.fault(nodes["boxes"], Message("option.no-box", boxes=", ".join(sold)))
    reader.finish()
    for warning in reader.warnings:
        reporter.notice(warning)
    count = len(seated) if isinstance(seated, tuple) else seated or 0
    owned = chosen or advice.likely_boxes(default_set, owned_boxes.unowned_if_said(), kept)
    return default_set, Wish(count, owned, kept), called
