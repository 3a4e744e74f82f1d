"""The command line: each command parses, calls and prints. Heavy imports wait inside the commands."""

import gc
import io
import os
import signal
import sys
from contextlib import suppress
from typing import NoReturn

import click

from narrator import __version__
from narrator.cli import doctor, host, judge, listings, new, play, render, script
from narrator.errors import InputError, NarratorError
from narrator.text import plain

_EXAMPLES = """\b
Examples:
  narrator play                      a five-player game, aloud
  narrator play --players 7 --track  the starter set for seven, refereed
  narrator new                       write your own role set
  narrator render my-set.yaml -o night.mp3
  narrator play village-7            Village, at this computer
  narrator host                      either game, from everyone's phone
"""


@click.group(epilog=_EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]}, invoke_without_command=True)
@click.version_option(__version__, prog_name="werewolf-narrator")
@click.pass_context
def narrator(context: click.Context) -> None:
    """Narrates and referees werewolf games played round a real table."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


for _command in (
    play.play, render.render, script.script, script.check, script.recording_list, judge.judge, judge.history, new.new,
    listings.roles, listings.presets, listings.voices, doctor.doctor, host.host,
):  # fmt: skip
    narrator.add_command(_command)


def _fail(status: int, *messages: str) -> NoReturn:
    with suppress(OSError):
        for message in messages:
            click.echo(f"Error: {plain(message)}", err=True)
    sys.exit(status)


def main() -> NoReturn:
    # Neither NumPy's matrix threads nor frequent garbage collection is of use here, and both slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"):  # these too must restore the terminal and drop drafts
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        status = narrator.main(prog_name="narrator", standalone_mode=False)
        sys.stdout.flush()
        gc.freeze()  # or leaving would first sweep every module
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except (click.Abort, KeyboardInterrupt):
        sys.exit(130)
    except InputError as error:
        _fail(2, *error.faults)
    except NarratorError as error:
        _fail(1, str(error))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except Exception as error:
        if os.environ.get("NARRATOR_DEBUG"):
            raise
        _fail(1, f"{type(error).__name__}: {error}. Try `narrator doctor`, or set NARRATOR_DEBUG=1 for the details")
    sys.exit(status or 0)
