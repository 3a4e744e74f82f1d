"""The `narrator` command group, which lists every subcommand."""

import io
import sys

import click

from narrator import __version__
from narrator.cli import advice, doctor, history, host, judge, listings, new, options, play, render, script, web_app
from narrator.cli.help import Program
from narrator.system import command
from narrator.text import inert

_EXAMPLES = {
    "narrator play": "help.example.play",
    "narrator play --players 7 --track": "help.example.track",
    "narrator new": "help.example.new",
    "narrator suggest --players 7": "help.example.suggest",
    "narrator render -o night.mp3": "help.example.render",
    "narrator play village-7": "help.example.village",
    "narrator host": "help.example.host",
    "narrator web-app -o site": "help.example.web-app",
}


@click.group(
    cls=Program,
    examples=_EXAMPLES,
    context_settings={"help_option_names": ["-h", "--help"]},
    invoke_without_command=True,
)
@click.version_option(__version__, prog_name="werewolf-narrator")
@click.option("--language", metavar="CODE", shell_complete=options.complete_language)  # each subcommand has it too
@click.pass_context
def narrator(context: click.Context, language: str | None) -> None:
    if context.invoked_subcommand is None:
        click.echo(context.get_help())
    elif language is not None:
        context.default_map = {context.invoked_subcommand: {"language": language, "spoken": [language]}}


for _command in (
    play.play, render.render, script.script, script.check, script.recording_list, judge.judge, history.history, new.new,
    advice.suggest, advice.odds,
    listings.roles, listings.presets, listings.voices, doctor.doctor, host.host, web_app.web_app,
):  # fmt: skip
    narrator.add_command(_command)


def run() -> int:
    try:
        return int(narrator.main(prog_name=command.name(), standalone_mode=False) or 0)
    except click.ClickException as error:  # click echoes arguments as typed, control characters included
        error.show(usage := io.StringIO())
        print("\n".join(map(inert, usage.getvalue().split("\n"))), end="", file=sys.stderr)
        return error.exit_code
    except click.Abort:
        raise KeyboardInterrupt from None
