"""`narrator roles`, `presets` and `voices`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from narrator.cli import options
from narrator.system.command import as_invoked

if TYPE_CHECKING:
    from narrator.engine.reports import Block


@click.command(epilog="Example: narrator roles seer")
@click.argument("role", nargs=-1, shell_complete=options.complete_role)
def roles(role: tuple[str, ...]) -> None:
    """List the roles of both games, or explain one."""
    from narrator import games
    from narrator.engine.reports import Block
    from narrator.terminal.reports import report
    from narrator.wording import built_in

    words = built_in.language(built_in.ENGLISH).words
    if role:
        click.echo("\n".join(report([block], words) for block in _explained(" ".join(role))))
    else:
        blocks = (Block(heading, rows=rows) for game in games.every() for heading, rows in game.listing())
        click.echo(report(blocks, words))


def _explained(typed: str) -> "Iterator[Block]":
    from narrator import games
    from narrator.engine.messages import Message
    from narrator.engine.reports import Block
    from narrator.reading.document import from_data
    from narrator.reading.reader import Reader
    from narrator.reading.role_names import RoleNames, read_role

    reader = Reader()
    names = RoleNames({role.id: role for game in games.every() for role in game.roles.values()})
    name = read_role(reader, from_data(typed, "roles"), names) or ""
    reader.finish()
    for game in games.every():
        if role := game.roles.get(name):
            nicknames = [(Message("roles.nicknames"), ", ".join(role.nicknames))] if role.nicknames else []
            title = Message("roles.in-game", role=role.name, game=game.title)
            yield Block(title, rows=[*game.describe(role), *nicknames])


@click.command(epilog="Example: narrator presets starter-5 > my-set.yaml")
@click.argument("name", required=False, shell_complete=options.complete_setup)
def presets(name: str | None) -> None:
    """List the ready-made role sets, or print one to copy."""
    from narrator.errors import InputError
    from narrator.files import presets as ready_made
    from narrator.files import role_sets
    from narrator.terminal.reports import grid

    paths = ready_made.presets()
    if name is None:
        sizes = {name: role_sets.load(path, {}).deck.players for name, path in paths.items()}
        click.echo(grid([(name, f"{sizes[name]:>2} players", ready_made.description(paths[name])) for name in paths]))
    elif (path := paths.get(name) or ready_made.find(name)) in paths.values():
        click.echo(path.read_text("utf-8"), nl=False)
    else:
        raise InputError(f"{name} is a file of yours: `narrator presets` lists the ready-made sets")


@click.command()
def voices() -> None:
    """List the voices, and what each needs."""
    from narrator.files.role_set import KOKORO_VOICES
    from narrator.speech import kokoro
    from narrator.terminal.reports import grid

    always = [
        ("af_heart", "the default: recorded, and needs nothing"),
        ("system", "the operating system's; `narrator doctor` tries it"),
        ("FOLDER", "your own recordings; `narrator recording-list` says what to record"),
    ]
    state = "installed" if kokoro.installed() else f"to use them, {kokoro.INSTALL}"
    click.echo(as_invoked(f"{grid(always)}\n\nKokoro's voices ({state})\n{grid(list(KOKORO_VOICES.items()))}"))
