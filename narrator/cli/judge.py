"""`narrator judge`."""

import json
import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from narrator import games
from narrator.cli import options
from narrator.cli.help import Command
from narrator.cli.reporter import ConsoleReporter
from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.system.command import as_invoked
from narrator.wording import current
from narrator.wording.current import say

if TYPE_CHECKING:
    from narrator.formats.records import Judged
    from narrator.formats.role_set import RoleSet

_EXAMPLES = {
    "narrator judge": "help.example.asking",
    "narrator judge --set my-set.yaml": "help.example.asking-with-set",
    "narrator judge game.yaml --json": "",
}


@click.command(cls=Command, examples=_EXAMPLES)
@click.argument("record", required=False, type=click.Path(path_type=Path))
@click.option("--set", "setup", metavar="SETUP", shell_complete=options.complete_setup)
@click.option("--silent", is_flag=True)
@options.device_option
@options.language_override
@options.json_option
def judge(
    record: Path | None, setup: str | None, silent: bool, device: str | None, language: str | None, as_json: bool
) -> None:
    from narrator.formats import records
    from narrator.parsing import yaml_tree
    from narrator.terminal.prompts import reports
    from narrator.userdata import saved_games

    if record is None:
        judged, being_played = _judge_by_asking(setup, language, silent, device, as_json), False
    else:
        root = yaml_tree.load(saved_games.find(record))
        judged, being_played = records.judge(root), bool(yaml_tree.part(root, "pending"))
    if as_json:
        click.echo(json.dumps(judged.as_json(), indent=2))
    elif record:
        outcome = judged.outcome
        click.echo(
            as_invoked(reports.report(outcome.public_report() if being_played else outcome.report(), judged.words))
        )


def _judge_by_asking(
    setup: str | None, language: str | None, silent: bool, device: str | None, as_json: bool
) -> "Judged":
    from narrator.engine.scenes import Arrangement
    from narrator.formats.records import FORMAT, Judged
    from narrator.session.session import Session
    from narrator.terminal.device.computer import Computer
    from narrator.terminal.prompts import dialog
    from narrator.terminal.scenes.referee_questions import RefereeQuestions
    from narrator.terminal.stage.audio_output import AudioOutput, SoundOptions
    from narrator.terminal.stage.presenter import Presenter

    reporter = ConsoleReporter()
    role_set = options.load(setup, {"language": language}, reporter) if setup else _ask_for_set(language, reporter)
    if not role_set.game.is_refereed:
        raise InputError(Message("judge.as-played", game=role_set.game.title))
    session = Session.begin(role_set, Arrangement(narrated=False))
    output = AudioOutput(role_set, SoundOptions(silent, device=device), reporter, Computer(), "sound.only-shown")
    presenter = Presenter(role_set, output, reporter)
    presenter.prepare(session.arrangement)
    with output.running(), presenter.running():
        RefereeQuestions(presenter, session, dialog.tell if as_json else click.echo).run()
    if session.flow.outcome is None:
        raise click.Abort
    return Judged(session.flow.outcome, role_set.deck.all_roles, FORMAT, role_set.language.called)


def _ask_for_set(language: str | None, reporter: ConsoleReporter) -> "RoleSet":
    """Offer the last game's players and cards, or else ask for them."""
    from narrator.terminal import setup_wizard
    from narrator.terminal.prompts import dialog
    from narrator.userdata.last_table import in_language, last_table

    game = games.get(games.IDS[0])
    if role_set := last_table(game, reporter):
        if language or os.environ.get(current.VARIABLE):
            role_set = in_language(role_set, current.language())
        current.use(role_set.plain_language)
        dialog.tell(role_set.words.text("judge.last-time", players=role_set.players, cards=role_set.deck.counted()))
        if dialog.confirm(say("judge.the-same"), role_set.words, default=True):
            return role_set
    return setup_wizard.ask_for_set(game, any_deck=True)
