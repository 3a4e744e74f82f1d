"""The command `narrator web-app`."""

import click

from narrator.cli import options
from narrator.cli.help import Command
from narrator.cli.reporter import ConsoleReporter
from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.system.paths import typed
from narrator.text import inert, quoted
from narrator.wording import current


def _code(language: str) -> str:
    """Return the code of the built-in language that was typed."""
    from narrator.formats import languages
    from narrator.wording import built_in

    languages.choose(language)
    if current.language().source not in built_in.codes():
        raise InputError(Message("web-app.built-in-only", typed=quoted(language), choices=built_in.codes()))
    return current.language().code


@click.command(
    "web-app",
    cls=Command,
    examples={"narrator web-app -o site my-set.yaml --language es": ""},
)
@click.argument("setups", metavar="[SETUP]...", nargs=-1, shell_complete=options.complete_setup)
@click.option("-o", "--output", metavar="DIR", required=True)
@click.option(
    "--language",
    "spoken",
    metavar="CODE",
    multiple=True,
)
def web_app(setups: tuple[str, ...], output: str, spoken: tuple[str, ...]) -> None:
    from narrator.formats import languages, role_set_reader
    from narrator.speech.engines.model_files import megabytes
    from narrator.web_app import site

    codes = [_code(language) for language in spoken]
    languages.choose(None)
    own = [role_set_reader.load(setup, {}) for setup in setups]
    size = site.build(typed(output), own, codes, ConsoleReporter())
    click.echo(current.say("web-app.written", folder=inert(output), size=megabytes(size)))
