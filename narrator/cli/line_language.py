"""Finding the language of a command line that click does not finish reading, because of `--help` or a mistake."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import TYPE_CHECKING

import click

from narrator.cli.reporter import ConsoleReporter
from narrator.errors import InputError, NarratorError
from narrator.wording import current

if TYPE_CHECKING:
    from narrator.wording.words import Words

_SET = "setup"  # the name of the argument or option that gives a command its role set


def words_for(program: click.Group, line: Sequence[str], quietly: bool) -> "Words":
    """Return the words of `--language`, of the role set's language or of NARRATOR_LANGUAGE, whichever is first set.

    A language that cannot be read gets a warning, and the next one is used.
    """
    typed, faults = dict(_values(program, line)), list[str]()
    current.use(None)
    if not (typed.get("--language") and _choose(typed["--language"], faults)):
        if os.environ.get(current.VARIABLE):
            _choose(None, faults)
        if _SET in typed and (words := _of_role_set(typed[_SET])):
            return words
    for fault in () if quietly else faults:
        ConsoleReporter().notice(fault)
    return current.words()


def _values(program: click.Group, line: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield each `--language` and role set on the line. Click's own parser would stop at the first mistake."""
    command: click.Command = program
    words = list(takewhile("--".__ne__, line))
    for before, word in zip(["", *words], words, strict=False):
        option, equals, value = word.partition("=") if word.startswith("--") else (before, "=", word)
        owner = next((each for each in command.params if option in each.opts and option.startswith("-")), None)
        if not equals:
            continue
        if option == "--language":
            yield option, value
        elif isinstance(owner, click.Option) and not owner.is_flag:
            yield str(owner.name), value
        elif command is program:
            command = program.commands.get(word, program)
        elif not word.startswith("-") and any(_SET in each.opts for each in command.params) and _is_file(word):
            yield _SET, word


def _is_file(setup: str) -> bool:
    from narrator.formats import presets

    with suppress(NarratorError, OSError):
        return presets.find(setup).is_file()
    return False


def _choose(typed: str | None, faults: list[str]) -> bool:
    """Make `typed`, or else NARRATOR_LANGUAGE, the command's language. Return whether it could be read."""
    from narrator.wording import built_in

    if (code := typed or os.environ[current.VARIABLE]) in built_in.codes():  # spares the import of the files' reader
        current.use(built_in.language(code))
        return True
    from narrator.formats import languages

    try:
        languages.choose(typed)
    except InputError as error:
        faults += error.faults
    return current.is_chosen()


def _of_role_set(setup: str) -> "Words | None":
    from narrator.formats import role_set_reader

    try:
        return role_set_reader.load(setup, {}).plain_language.words if _is_file(setup) else None
    except NarratorError as error:
        return error.words
