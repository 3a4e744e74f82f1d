"""`narrator new`."""

from pathlib import Path

import click

from narrator import games
from narrator.text import duration, inert


@click.command(epilog="Example: narrator new friday.yaml")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--game", type=click.Choice(games.IDS), help="Without it, you are asked.")
def new(file: Path | None, game: str | None) -> None:
    """Write a role set by answering a few questions."""
    from narrator.engine.questions import numbered
    from narrator.files.writing import commented
    from narrator.system import command, paths
    from narrator.system.atomic import check_target, write_text
    from narrator.terminal import choosing, matching, prompts
    from narrator.wording import built_in

    if file:
        check_target(file)
    words = built_in.language(built_in.ENGLISH).words
    choices = numbered((each.id, each.title) for each in games.every())
    game = game or prompts.until_valid(
        "Which game? 1 One Night (Enter), or 2 Village, of several nights:",
        lambda typed: matching.chosen(choices, typed, words).value if typed else games.IDS[0],
    )
    role_set = choosing.ask_for_set(games.get(game), explain=True)
    prompts.tell(f"\nYour cards:\n{choosing.explained(role_set)}\n")
    for warning in role_set.warnings:
        prompts.tell(f"Warning: {warning}")

    settings, usual = role_set.source, duration(role_set.pacing.discussion)
    role_set = prompts.until_valid(
        f"How long to discuss? [{usual}]", lambda typed: choosing.amended(settings, discussion=typed or usual)
    )
    explain = prompts.confirm("Should the narrator explain the game and each role?", words, default=True)
    role_set = choosing.amended(role_set.source, style="full" if explain else "brief")

    def target(typed: str) -> Path:
        path = paths.typed(typed.strip('"') or "my-set.yaml")
        check_target(path := path if path.suffix or paths.is_folder(path) else Path(f"{path}.yaml"))
        return path

    while not file or (file.exists() and not prompts.confirm(f"{inert(file)} exists. Write over it?", words)):
        file = prompts.until_valid("Save it as? [my-set.yaml]", target)
    write_text(file, commented(role_set))
    name = inert(file)
    click.echo(f"Wrote {name}. Play it with: {command.name()} play " + (f'"{name}"' if " " in name else name))
