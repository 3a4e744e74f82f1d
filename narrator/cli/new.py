"""`narrator new`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from narrator import games
from narrator.text import duration, inert

if TYPE_CHECKING:
    from narrator.files.role_set import RoleSet


@click.command(epilog="Example: narrator new friday.yaml")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--game", type=click.Choice(games.IDS), help="Without it, you are asked.")
def new(file: Path | None, game: str | None) -> None:
    """Write a role set by answering a few questions."""
    from narrator.engine.questions import numbered
    from narrator.files.writing import commented
    from narrator.system.atomic import check_target, write_text
    from narrator.terminal import choosing, console, matching, prompts
    from narrator.terminal.lobby import saving
    from narrator.wording import built_in

    if file:
        check_target(file)
    words = built_in.language(built_in.ENGLISH).words
    choices = numbered((each.id, each.title) for each in games.every())
    game = game or prompts.until_valid(
        "Which game? 1 One Night (Enter), or 2 Village, of several nights:",
        lambda typed: matching.chosen(choices, typed, words).value if typed else games.IDS[0],
    )
    on_terminal = console.present()
    role_set = choosing.pick_set(games.get(game)) if on_terminal else _typed_set(game)
    if role_set is None:
        prompts.tell("Nothing was written.")
        return
    if on_terminal:
        prompts.tell(f"\nYour cards:\n{choosing.explained(role_set)}")
        role_set = choosing.ask_for_rules(role_set)
        prompts.tell()
    while not file or (file.exists() and not prompts.confirm(f"{inert(file)} exists. Write over it?", words)):
        file = prompts.until_valid(f"Save it as? [{saving.USUAL_NAME}]", saving.target)
    if not on_terminal:  # last, so that the answers that a script pipes in keep their places
        role_set = choosing.ask_for_rules(role_set)
    write_text(file, commented(role_set))
    click.echo(f"Wrote {inert(file)}. Play it with: {saving.how_to_play(file)}")


def _typed_set(game: str) -> "RoleSet":
    from narrator.terminal import choosing, prompts
    from narrator.wording import built_in

    role_set = choosing.ask_for_set(games.get(game), explain=True)
    prompts.tell(f"\nYour cards:\n{choosing.explained(role_set)}\n")
    for warning in role_set.warnings:
        prompts.tell(f"Warning: {warning}")

    settings, usual = role_set.source, duration(role_set.pacing.discussion)
    role_set = prompts.until_valid(
        f"How long to discuss? [{usual}]", lambda typed: choosing.amended(settings, discussion=typed or usual)
    )
    words = built_in.language(built_in.ENGLISH).words
    explain = prompts.confirm("Should the narrator explain the game and each role?", words, default=True)
    return choosing.amended(role_set.source, style="full" if explain else "brief")
