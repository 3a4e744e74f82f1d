"""The commands that describe a role set: `script`, `check` and `recording-list`."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from narrator.cli import options
from narrator.cli.help import Command
from narrator.cli.reporter import ConsoleReporter
from narrator.engine.messages import Message, Value
from narrator.text import clock, duration, inert, quoted
from narrator.wording.current import say

if TYPE_CHECKING:
    from narrator.engine.cues import Say, Section
    from narrator.formats.role_set import RoleSet


@click.command(cls=Command, examples={"narrator script starter-7 --style brief": ""})
@options.role_set_options
@options.json_option
@click.option("--keys", is_flag=True)
@options.teach_option
@options.seed_option
def script(setup: str | None, as_json: bool, keys: bool, teach: str | None, seed: int | None, **overrides: Any) -> None:
    from narrator.api import script_data
    from narrator.engine.scenes import Arrangement
    from narrator.formats.taught_roles import scripts

    role_set = options.load(setup, overrides, reporter := ConsoleReporter())
    topics = options.topics(role_set, teach, reporter)
    if as_json:
        click.echo(json.dumps(_templates(role_set) if keys else script_data(role_set, seed, topics), indent=2))
    elif keys:
        for key, template in _templates(role_set).items():
            click.echo(f"{key}: {json.dumps(template, ensure_ascii=False)}")
    else:
        for part, sections in scripts(role_set.drawn(seed), Arrangement(topics=topics)).items():
            if part:
                click.echo(f"== {say('capital', text=Message(f'part.{part}'))} ==\n")
            for section in sections:
                click.echo("\n  ".join((role_set.language.heading(section), *_described(role_set, section))) + "\n")


def _described(role_set: "RoleSet", section: "Section") -> Iterator[str]:
    from narrator.engine.cues import Countdown, Purpose, Say

    for cue in section.cues:
        if isinstance(cue, Say):
            yield role_set.language.line(cue).text
        elif isinstance(cue, Countdown):
            yield say("script.talk", time=duration(cue.seconds))
            for left, warning in cue.warnings():
                yield say("script.warning", time=clock(left), line=role_set.language.line(warning).text)
        else:
            key = {Purpose.ACT: "script.act", Purpose.READ: "script.read"}.get(cue.purpose, "script.pause")
            yield say(key, time=duration(cue.seconds))


def _every_say(role_set: "RoleSet") -> "list[Say]":
    """Return every line that the narrator can say with these cards, in any way of playing.

    Each has its plain wording, since that is the one that a user's own line or recording takes the place of.
    """
    from narrator.engine.cues import SPARE_LINES, says
    from narrator.engine.scenes import Arrangement, Mode

    sections = [section for script in role_set.deck.scripts(role_set.pacing).values() for section in script]
    played = (mode for mode in Mode if mode is not Mode.HAND)  # that one has only the scripts of a rendered file
    for mode, real_cards, refereed in product(played, (False, True), (True, False)):
        sections += role_set.deck.repertoire(role_set.pacing, Arrangement(mode, real_cards, refereed=refereed))
    lesson = role_set.deck.lesson([topic.id for topic in role_set.deck.topics()])
    return [*says(sections), *SPARE_LINES, *says(lesson)]


def _templates(role_set: "RoleSet") -> dict[str, str]:
    """Map each line's key to its template, starting with the lines that this role set uses, in order."""
    lines = role_set.language.lines
    return {cue.key: lines.get(cue.key) or lines[cue.otherwise] for cue in _every_say(role_set)} | dict(lines)


@click.command(cls=Command, examples={"narrator check my-set.yaml": ""})
@options.role_set_options
@options.json_option
def check(setup: str | None, as_json: bool, **overrides: Any) -> None:
    from narrator import advice
    from narrator.terminal.prompts.reports import grid

    reporter = ConsoleReporter()
    role_set = options.load(setup, overrides, reporter)
    words = role_set.words
    if isinstance(role_set.sound.ambience, Path):
        from narrator.sound.ambience import ambience

        ambience(role_set.sound, seed=0)
    if as_json:
        click.echo(json.dumps(_understood(role_set), indent=2))
        return
    calls = (f"{role_set.language.heading(call)} {duration(call.pause)}" for call in role_set.calls())
    night = clock(advice.night_seconds(role_set))
    rows: list[tuple[Value, Value]] = [
        *([(Message("check.players"), ", ".join(role_set.names))] if role_set.names else []),
        *role_set.deck.layout(),
        (Message("check.calls"), ", ".join(calls) or Message("check.no-calls")),
        (Message("check.night"), Message("check.about" if role_set.game.is_refereed else "check.aloud", time=night)),
        (Message("heading.discussion"), clock(role_set.pacing.discussion)),
        *([(Message("check.ignored"), ", ".join(map(quoted, role_set.ignored)))] if role_set.ignored else []),
    ]
    verdict = words.text("check.playable", name=role_set.title, game=role_set.game.title, players=role_set.deck.players)
    click.echo(f"{verdict}\n\n{grid(words.throughout(rows))}")
    # This comes last, since it may simulate games for a second or two at a large table.
    if lopsided := advice.finished(role_set.deck.imbalance(), reporter, Message("progress.odds")):
        click.echo("\n" + grid(words.throughout([(Message("check.warning"), Message("sentence", text=lopsided))])))


def _understood(role_set: "RoleSet") -> dict[str, object]:
    """Return how a role set was understood, as the data that `check --json` prints."""
    return {
        "game": role_set.game.id,
        "players": role_set.deck.players,
        "names": list(role_set.names) or None,
        "roles": Counter(role_set.deck.cards),
        "discussion": float(role_set.pacing.discussion),
        "ignored": role_set.ignored,
    }


@click.command("recording-list", cls=Command, examples={"narrator recording-list my-set.yaml -o my-voice/list.txt": ""})
@options.role_set_options
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="FILE")
def recording_list(setup: str | None, output: Path | None, **overrides: Any) -> None:
    from narrator.system.atomic import check_not_source, write_text

    role_set = options.load(setup, overrides, ConsoleReporter())
    lines = (role_set.language.line(cue, role_set.names) for cue in _every_say(role_set))
    phrases = {phrase.name: phrase.alone or phrase.text for line in lines for phrase in line.phrases}
    listing = "".join(f"{name}.wav\t{text}\n" for name, text in phrases.items())
    if output:
        check_not_source(output, setup or "")
        check_not_source(output, role_set.language.source)
        write_text(output, listing)
        click.echo(say("script.wrote-list", path=inert(output), count=len(phrases)))
    else:
        click.echo(listing, nl=False)
