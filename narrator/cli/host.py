"""`narrator host`."""

import click

from narrator.cli.reporter import ConsoleReporter


@click.command(epilog="Example: narrator host --port 8080")
@click.option(
    "--bind", metavar="ADDRESS", default="0.0.0.0", help="The address to listen on. The default is all of them."
)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", default=8000, help="The default is 8000.")
def host(bind: str, port: int) -> None:
    """Serve both games to phones on the same Wi-Fi."""
    from narrator.rooms import network, server

    with network.listen(bind, port) as listener:
        first, *others = network.addresses(listener)

        def ready() -> None:
            click.echo(f"Open {first} on every phone, on the same Wi-Fi:\n\n{network.qr_text(first)}")
            if others:
                click.echo(f"If that does not open, try {' or '.join(others)}")
            click.echo("Ctrl-C stops the server. Its rooms are kept.")

        server.serve(listener, first, ConsoleReporter(), ready)
