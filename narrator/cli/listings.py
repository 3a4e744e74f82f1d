"""`narrator roles`, `presets` and `voices`."""

import click

from narrator.cli import options


@click.command(epilog="Example: narrator roles seer")
@click.argument("role", nargs=-1, shell_complete=options.complete_role)
def roles(role: tuple[str, ...]) -> None:
    """List the roles of both games, or explain one."""
    from narrator.games.one_night.roles import ROLES
    from narrator.games.village.roles import ROLES as VILLAGE_ROLES
    from narrator.terminal.reports import grid

    if role:
        _explain(" ".join(role))
        return
    for heading, wakes in (("One Night, in wake order", True), ("One Night, never called", False)):
        click.echo(f"{heading}\n{grid([(r.id, r.box, r.summary) for r in ROLES.values() if r.wakes == wakes])}\n")
    click.echo(f"Village\n{grid([(r.id, r.summary) for r in VILLAGE_ROLES.values()])}")


def _explain(typed: str) -> None:
    from narrator.files.people import RoleNames, read_role
    from narrator.games.one_night.roles import ROLES, Copied
    from narrator.games.village.roles import ROLES as VILLAGE_ROLES
    from narrator.reading.document import from_data
    from narrator.reading.reader import Reader
    from narrator.terminal.reports import grid
    from narrator.text import duration

    reader = Reader()
    names = RoleNames({role.id: role.name for role in ROLES.values()} | {r.id: r.name for r in VILLAGE_ROLES.values()})
    name = read_role(reader, from_data(typed, "roles"), names) or ""
    reader.finish()
    if role := ROLES.get(name):
        waking = [other.name for other in ROLES.values() if other.wakes]
        before = waking[waking.index(role.name) - 1] if role.name in waking[1:] else None
        when = f"after the {before}" if before else "first"
        rows = [("Team", role.team.value), ("Does", role.summary), ("In the box", f"{role.in_box} ({role.box})")]
        rows.append(("Wakes", f"{when}, with {duration(role.pause)} to act" if role.pause else "never"))
        copied = {
            Copied.AT_ONCE: "acts at once, in her own call",
            Copied.WITH: "wakes with this role",
            Copied.OWN_CALL: f"has a call of her own, doppelganger-{role.id}",
        }
        rows += [("Doppelganger", copied[role.copied])] if role.copied in copied else []
        click.echo(f"{role.name}, in One Night\n{grid(rows)}")
    if other := VILLAGE_ROLES.get(name):
        click.echo(f"{other.name}, in Village\n{grid([('Team', other.team), ('Does', other.summary)])}")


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
    click.echo(f"{grid(always)}\n\nKokoro's voices ({state})\n{grid(list(KOKORO_VOICES.items()))}")
