"""The `narrator new` command."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from narrator import games
from narrator.cli import options
from narrator.cli.help import Command
from narrator.text import duration, inert
from narrator.wording import current
from narrator.wording.current import say

if TYPE_CHECKING:
    from narrator.formats.role_set import RoleSet
    from narrator.terminal.device.computer import Computer


@click.command(cls=Command, examples={"narrator new friday.yaml": ""})
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--game", type=click.Choice(games.IDS))
@options.language_option
@click.pass_obj
def new(computer: "Computer | None", file: Path | None, game: str | None) -> None:
    from narrator.engine.questions import numbered
    from narrator.formats.role_set_writer import commented
    from narrator.system.atomic import check_target, write_text
    from narrator.terminal import setup_wizard
    from narrator.terminal.device.computer import Computer
    from narrator.terminal.lobby.pages import saving
    from narrator.terminal.prompts import dialog, matching

    if file:
        check_target(file)
    words = current.words()
    choices = numbered((each.id, each.title) for each in games.every())
    game = game or dialog.until_valid(
        say("new.game"),
        lambda typed: matching.chosen(choices, typed, words).value if typed else games.IDS[0],
    )
    computer = computer or Computer()
    on_terminal = computer.has_terminal()
    role_set = setup_wizard.pick_set(computer, games.get(game)) if on_terminal else _typed_set(game)
    if role_set is None:
        dialog.tell(say("new.nothing"))
        return
    if on_terminal:
        dialog.tell(f"\n{say('new.cards')}\n{setup_wizard.card_table(role_set)}")
        role_set = setup_wizard.ask_for_rules(role_set)
        dialog.tell()
    while not file or (file.exists() and not dialog.confirm(say("lobby.save.exists", path=inert(file)), words)):
        file = dialog.until_valid(say("new.save-as", name=saving.USUAL_NAME), saving.target)
    if not on_terminal:  # asked last, so that a script's piped answers need not allow for these questions
        role_set = setup_wizard.ask_for_rules(role_set)
    write_text(file, commented(role_set))
    click.echo(say("new.wrote", path=inert(file), command=saving.how_to_play(file)))


def _typed_set(game: str) -> "RoleSet":
    """Ask for the cards, the discussion's length and the style line by line, for use without a terminal."""
    from narrator.terminal import setup_wizard
    from narrator.terminal.prompts import dialog

    role_set = setup_wizard.ask_for_set(games.get(game), explain=True)
    dialog.tell(f"\n{say('new.cards')}\n{setup_wizard.card_table(role_set)}\n")
    for warning in role_set.warnings:
        dialog.tell(say("fault.warning", why=warning))

    settings, usual = role_set.source, duration(role_set.pacing.discussion)
    role_set = dialog.until_valid(
        say("new.discussion", time=usual), lambda typed: setup_wizard.with_changes(settings, discussion=typed or usual)
    )
    words = current.words()
    explain = dialog.confirm(say("new.explain"), words, default=True)
    return setup_wizard.with_changes(role_set.source, style="full" if explain else "brief")
