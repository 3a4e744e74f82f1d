"""`narrator render`."""

from pathlib import Path
from typing import Any

import click

from narrator.cli import options
from narrator.cli.reporter import ConsoleReporter
from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.sound.export.formats import FORMATS
from narrator.text import inert
from narrator.wording.current import say

_EXAMPLES = """\b
Examples:
  narrator render my-set.yaml -o night.mp3 --subtitles night.vtt
  narrator render --players 8 --clips calls
  narrator render alien-7 --rounds 6 -o night.mp3   (night-01.mp3 to night-06.mp3)
  narrator render village-7 -o village.mp3   (first night, night and day)
"""
_PATH = click.Path(path_type=Path, readable=False)
_ENDINGS = " or ".join(", ".join(FORMATS).rsplit(", ", 1))


@click.command(epilog=_EXAMPLES)
@options.role_set_options
@click.option("-o", "--output", "audio", type=_PATH, metavar="FILE", help=f"Ending in {_ENDINGS}.")
@click.option("--subtitles", type=_PATH, metavar="FILE.vtt", help="Also write WebVTT, with a cue for each line.")
@click.option("--clips", type=_PATH, metavar="DIR", help="Also write a numbered file for each call, and a playlist.")
@click.option("--rounds", type=int, metavar="N", help="One Night: a numbered file for each round, with its own draws.")
@options.teach_option
@options.seed_option
def render(
    setup: str | None,
    audio: Path | None,
    subtitles: Path | None,
    clips: Path | None,
    rounds: int | None,
    teach: str | None,
    seed: int | None,
    **overrides: Any,
) -> None:
    """Write the narration to an audio file."""
    from narrator.speech.render_role_set import render_role_set

    if not (audio or clips or subtitles):
        raise InputError(Message("render.where"))
    reporter = ConsoleReporter()
    role_set = options.load(setup, overrides, reporter)
    topics = options.topics(role_set, teach, reporter)
    for path in render_role_set(role_set, audio, subtitles, clips, seed, reporter, topics, rounds):
        click.echo(say("render.wrote", path=inert(path)))
