"""`narrator roles`, `presets` and `voices`."""

from collections.abc import Iterator

import click

from narrator.cli import options
from narrator.cli.help import Command
from narrator.engine.messages import Message
from narrator.system.command import as_invoked
from narrator.text import inert
from narrator.wording import current
from narrator.wording.current import say
from narrator.wording.grammar import ENGLISH


@click.command(cls=Command, examples={"narrator roles seer": ""})
@click.argument("role", nargs=-1, shell_complete=options.complete_role)
@options.language_option
def roles(role: tuple[str, ...]) -> None:
    from narrator import games
    from narrator.engine.reports import Block
    from narrator.terminal.prompts.reports import report

    if role:
        click.echo("\n".join(_describe_role(" ".join(role))))
    else:
        by_id = current.language().code == ENGLISH  # in English, a role's id reads as well as its name
        blocks = (Block(heading, rows=rows) for game in games.every() for heading, rows in game.listing(by_id))
        click.echo(report(blocks, current.words()))


def _describe_role(typed: str) -> Iterator[str]:
    """Yield a report for each game that has a role of this name. A role that is asked for by an alias is called so."""
    from narrator import games
    from narrator.engine.reports import Block
    from narrator.parsing.fields import FieldReader
    from narrator.parsing.role_names import RoleNames, read_role
    from narrator.parsing.yaml_tree import from_data
    from narrator.terminal.prompts.reports import report
    from narrator.wording.aliases import with_aliases

    reader, language = FieldReader(), current.language()
    names = RoleNames({role.id: role for game in games.every() for role in game.roles.values()}, language)
    name = read_role(reader, from_data(typed, "roles"), names) or ""
    reader.finish()
    for game in games.every():
        own = RoleNames(game.roles, language)
        if role := game.roles.get(own.exactly(typed) or name):
            alias = own.alias(role.id, typed)
            others = (*([role.id] if alias else ()), *language.roles[role.id].also, *role.nicknames)
            also = ", ".join(other for other in others if other != alias)
            nicknames = [(Message("roles.nicknames"), also)] if also else []
            title = Message("roles.in-game", role=role.name, game=game.title)
            words = with_aliases(language, {role.id: alias} if alias else {}).words
            yield report([Block(title, rows=[*game.describe(role), *nicknames])], words)


@click.command(cls=Command, examples={"narrator presets starter-5 > my-set.yaml": ""})
@click.argument("name", required=False, shell_complete=options.complete_setup)
@options.language_option
def presets(name: str | None) -> None:
    from narrator.errors import InputError
    from narrator.formats import presets as ready_made
    from narrator.formats import role_set_reader
    from narrator.formats.role_set_writer import commented
    from narrator.terminal.prompts.reports import grid

    paths = ready_made.presets()
    if name is None:
        sizes = {name: ready_made.outline(name).players for name in paths}
        rows = [(name, say("lobby.sets.size", players=f"{sizes[name]:>2}"), say(f"preset.{name}")) for name in paths]
        click.echo(grid(rows))
    elif (path := paths.get(name) or ready_made.find(name)) not in paths.values():
        raise InputError(Message("set.not-ready-made", name=name))
    elif current.language().source == ENGLISH:
        click.echo(path.read_text("utf-8"), nl=False)
    else:  # the file's comments are in English
        click.echo(f"# {say(f'preset.{path.stem}')}\n{commented(role_set_reader.load(path, {}))}", nl=False)


@click.command(cls=Command, examples={"narrator voices --download --language es": ""})
@click.option(
    "--download", metavar="[VOICE]", is_flag=False, flag_value="", shell_complete=options.complete_voice,
)  # fmt: skip
@options.language_option
def voices(download: str | None) -> None:
    if download is None:
        _list_voices()
    else:
        _download_voice(download)


def _list_voices() -> None:
    from narrator.formats.role_set import KOKORO_VOICES, PIPER_VOICES
    from narrator.speech.engines import kokoro, piper
    from narrator.terminal.prompts.reports import grid

    always = [
        ("af_heart", say("voices.recorded")),
        ("system", say("voices.system")),
        ("FOLDER", say("voices.folder")),
    ]
    others = {"other": say("voices.any-of-pipers", repository=piper.REPOSITORY)}
    parts, installed = [grid(always)], kokoro.installed()
    for engine, names, downloaded in (
        (kokoro.Kokoro, KOKORO_VOICES, kokoro.downloaded_voices()),
        (piper.Piper, PIPER_VOICES | others, piper.downloaded_voices()),
    ):
        heading = say(
            "voices.installed" if installed else "voices.absent", engine=engine.title, how=engine.how_to_install
        )
        rows = [(say(f"voices.in.{language}"), voices) for language, voices in names.items()]
        if installed:
            has_all = set(" ".join(names.values()).split()) <= set(downloaded)
            listed = say("voices.all") if has_all else inert(" ".join(downloaded)) or say("voices.none")
            rows.append((say("voices.downloaded"), listed))
        parts.append(f"{heading}\n{grid(rows)}")
    click.echo(as_invoked("\n\n".join(parts)))


def _download_voice(typed: str) -> None:
    from narrator.cli.reporter import ConsoleReporter
    from narrator.errors import NarratorError
    from narrator.speech.engines.choose_engine import choose_engine
    from narrator.speech.engines.model_files import megabytes
    from narrator.system.reporter import Reporter

    reporter = ConsoleReporter()
    role_set = options.load(None, {"voice": typed or None}, reporter)
    voice = role_set.sound.voice
    name = voice if isinstance(voice, str) else role_set.language.voice  # it fills the gaps in a folder of recordings
    engine = choose_engine(name, role_set.language, 1)
    if not engine.is_installed():
        raise NarratorError(Message("voice.needs-engine", name=name, engine=engine.title, how=engine.how_to_install))
    size = engine.download_size()
    if size:
        click.echo(say("voices.fetching", name=inert(name), size=megabytes(size)))
    with (reporter if size else Reporter()).progress(Message("progress.download")) as progress:
        engine.download(progress)  # with nothing to fetch, this still refuses a malformed name
    click.echo(say("voices.fetched" if size else "voices.there-already", name=inert(name)))
