"""The command `narrator host`."""

import click

from narrator.cli import options
from narrator.cli.help import Command
from narrator.cli.reporter import ConsoleReporter
from narrator.wording import current
from narrator.wording.current import say


@click.command(cls=Command, examples={"narrator host my-set.yaml --port 8080": ""})
@click.argument("setups", metavar="[SETUP]...", nargs=-1, shell_complete=options.complete_setup)
@click.option("--bind", metavar="ADDRESS", default="0.0.0.0")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", default=8000)
@options.language_option
def host(setups: tuple[str, ...], bind: str, port: int) -> None:
    from narrator.formats import role_set_reader
    from narrator.rooms.common import own_languages
    from narrator.rooms.http import hosting, network
    from narrator.rooms.lobby.catalogue import Catalogue

    reporter = ConsoleReporter()
    own = [role_set_reader.load(setup, {}) for setup in setups]
    own_languages.offer_on_a_computer(current.language(), own)
    catalogue = Catalogue(own)
    for notice in catalogue.notices():
        reporter.notice(notice)
    with network.listen(bind, port) as listener:
        first, *others = network.addresses(listener)

        def ready() -> None:
            click.echo(f"{say('host.open', address=first)}\n\n{network.qr_text(first)}")
            if others:
                click.echo(say("host.others", addresses=others))
            click.echo(say("host.stop"))

        hosting.serve(listener, first, reporter, ready, catalogue)
