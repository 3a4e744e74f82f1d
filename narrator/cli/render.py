"""`narrator render`."""

from pathlib import Path
from typing import Any

import click

from narrator.cli import options
from narrator.cli.help import Command
from narrator.cli.reporter import ConsoleReporter
from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.text import inert
from narrator.wording.current import say

_EXAMPLES = {
    "narrator render my-set.yaml -o night.mp3 --subtitles night.vtt": "",
    "narrator render --players 8 --clips calls": "",
    "narrator render alien-7 --rounds 6 -o night.mp3": "help.example.rounds",
    "narrator render village-7 -o village.mp3": "help.example.village-files",
}
_PATH = click.Path(path_type=Path, readable=False)


@click.command(cls=Command, examples=_EXAMPLES)
@options.role_set_options
@click.option("-o", "--output", "audio", type=_PATH, metavar="FILE")
@click.option("--subtitles", type=_PATH, metavar="FILE.vtt")
@click.option("--clips", type=_PATH, metavar="DIR")
@click.option("--rounds", type=int, metavar="N")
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
    from narrator.speech.render_role_set import render_role_set

    if not (audio or clips or subtitles):
        raise InputError(Message("render.where"))
    reporter = ConsoleReporter()
    role_set = options.load(setup, overrides, reporter)
    topics = options.topics(role_set, teach, reporter)
    for path in render_role_set(role_set, audio, subtitles, clips, seed, reporter, topics, rounds):
        click.echo(say("render.wrote", path=inert(path)))
