"""The command `narrator web-app`."""

import click

from narrator.cli import options
from narrator.cli.help import Command
from narrator.cli.reporter import ConsoleReporter
from narrator.system.paths import typed
from narrator.text import inert
from narrator.wording import current


@click.command(
    "web-app",
    cls=Command,
    examples={"narrator web-app -o site my-set.yaml --language es": ""},
)
@click.argument("setups", metavar="[SETUP]...", nargs=-1, shell_complete=options.complete_setup)
@click.option("-o", "--output", metavar="DIR", required=True)
@click.option("--language", "spoken", metavar="CODE", multiple=True, shell_complete=options.complete_language)
def web_app(setups: tuple[str, ...], output: str, spoken: tuple[str, ...]) -> None:
    from narrator.formats import languages, role_set_reader
    from narrator.speech.engines.model_files import megabytes
    from narrator.web_app import site

    reporter, wanted = ConsoleReporter(), []
    for language in spoken:
        for warning in languages.choose(language):
            reporter.notice(warning)
        wanted.append(current.language())
    languages.choose(None)
    own = [role_set_reader.load(setup, {}) for setup in setups]
    size = site.build(typed(output), own, wanted, reporter)
    click.echo(current.say("web-app.written", folder=inert(output), size=megabytes(size)))
