"""The arguments and options that commands share, and their shell completion."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from narrator import games
from narrator.engine.messages import Message
from narrator.errors import InputError
from narrator.text import plain, quoted
from narrator.wording import current

if TYPE_CHECKING:
    from narrator.cli.reporter import ConsoleReporter
    from narrator.formats.role_set import RoleSet
    from narrator.formats.role_set_reader import Overrides

_F = TypeVar("_F", bound=Callable[..., Any])
_Completer = Callable[[click.Context, click.Parameter, str], list[str]]


def _completer(words: Callable[[], Iterable[str]], files: tuple[str, ...] | None = None) -> _Completer:
    """Build a shell completer that offers `words`, also after a comma.

    If `files` is given, it also offers folders, and files with those endings.
    """

    def complete(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
        done, comma, last = typed.rpartition(",")
        found = [done + comma + word for word in words() if word.lower().startswith(last.lower())]
        if files is not None:
            folder, slash, start = typed.rpartition("/")
            for path in sorted(Path(folder + slash).expanduser().glob("[!.]*")):
                if path.name.startswith(start) and (path.is_dir() or path.suffix.lower() in files):
                    found.append(folder + slash + path.name + "/" * path.is_dir())
        return found

    return complete


def _presets() -> Iterable[str]:
    from narrator.formats.presets import presets

    return presets()


def _roles() -> Iterable[str]:
    return sorted({role for game in games.every() for role in game.roles})


def _calls() -> Iterable[str]:
    calls = (call for game in games.every() for call in game.pause_keys(game.roles))
    return (f"{name}=" for name in dict.fromkeys(("default", "between", *calls)))


def _voices() -> Iterable[str]:
    from narrator.formats.role_set import KOKORO_VOICES, PIPER_VOICES, SYSTEM_VOICE

    return SYSTEM_VOICE, *" ".join((*KOKORO_VOICES.values(), *PIPER_VOICES.values())).split()


def _beds() -> Iterable[str]:
    from narrator.formats.role_set import BEDS, NO_AMBIENCE

    return *BEDS, NO_AMBIENCE


def _languages() -> Iterable[str]:
    from narrator.wording.built_in import codes

    return codes()


_YAML = (".yaml", ".yml")
complete_role = _completer(_roles)
complete_voice = _completer(_voices)
complete_setup = _completer(_presets, _YAML)
complete_language = _completer(_languages, _YAML)
_complete_bed = _completer(_beds, (".wav", ".flac", ".ogg", ".mp3"))


def _use_language(context: click.Context, parameter: click.Parameter, typed: str | None) -> str | None:
    """Switch language before the command begins, so that all of its output is in that language."""
    if not context.resilient_parsing:
        from narrator.cli.reporter import ConsoleReporter
        from narrator.formats import languages

        for warning in languages.choose(typed):
            ConsoleReporter().notice(warning)
    return typed


_LANGUAGE: dict[str, Any] = {
    "metavar": "CODE",
    "callback": _use_language,
    "shell_complete": complete_language,
}
language_override = click.option("--language", **_LANGUAGE)  # passed to the command, to override a role set's
language_option = click.option("--language", expose_value=False, **_LANGUAGE)
_ROLE_SET = (
    click.argument("setup", required=False, shell_complete=complete_setup),
    click.option("--game", metavar="GAME"),
    click.option("--players", metavar="N"),
    click.option("--roles", metavar="A,B,C", shell_complete=complete_role),
    click.option(
        "--pause", "pauses", metavar="ROLE=TIME", multiple=True, shell_complete=_completer(_calls),
    ),
    click.option("--discussion", metavar="TIME"),
    click.option("--style", metavar="STYLE"),
    click.option("--voice", metavar="VOICE", shell_complete=_completer(_voices, ())),
    click.option("--speed", metavar="X"),
    click.option("--ambience", metavar="SOUND", shell_complete=_complete_bed),
    click.option("--ambience-volume", metavar="PERCENT"),
    click.option("--rustles/--no-rustles", default=None),
    language_override,
)  # fmt: skip

seed_option = click.option("--seed", type=int, metavar="N")
teach_option = click.option("--teach", metavar="ROLE,ROLE", shell_complete=complete_role)
device_option = click.option("--device", metavar="NAME")
json_option = click.option("--json", "as_json", is_flag=True)


def role_set_options(command: _F) -> _F:
    for option in reversed(_ROLE_SET):
        command = option(command)
    return command


def overrides(options: dict[str, Any]) -> "Overrides":
    """Convert command-line options to the values that override a role set's own."""
    from narrator.parsing.yaml_tree import from_data

    given = {key: value for key, value in options.items() if value is not None and key != "pauses"}
    nodes = {key: from_data(value, f"--{key.replace('_', '-')}") for key, value in given.items()}
    pauses = {}
    for pause in options.get("pauses", ()):
        call, equals, time = pause.partition("=")
        if not equals:
            raise InputError(Message("option.pause", typed=quoted(plain(pause))))
        pauses[call.lower()] = time
    if pauses:
        nodes["pauses"] = from_data(pauses, "--pause")
    return nodes


def load(setup: str | None, options: dict[str, Any], reporter: "ConsoleReporter") -> "RoleSet":
    """Load a role set with the options applied, report its warnings, and switch the command to its language."""
    from narrator.formats import role_set_reader

    role_set = role_set_reader.load(setup, overrides(options))
    current.use(role_set.plain_language)
    for warning in role_set.warnings:
        reporter.notice(warning)
    return role_set


def topics(role_set: "RoleSet", teach: str | None, reporter: "ConsoleReporter") -> tuple[str, ...]:
    """Return the ids of the topics that `--teach` asks for."""
    from narrator.formats.taught_roles import read_topics

    return read_topics(role_set, teach, "--teach", reporter)
