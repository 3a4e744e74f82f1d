"""Click's own messages, in the user's language.

Click passes each message through gettext, whose catalogues are compiled files that serve a whole process. A user's
language file is no such thing, so click's modules are given a `gettext` that looks in the language's texts instead.
"""

import re
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from click import core, decorators, exceptions, formatting, parser, types

from narrator.engine.messages import Message, Value
from narrator.text import quoted

if TYPE_CHECKING:
    from narrator.wording.words import Words

_Values = dict[str, Any]


def _bad_number(given: _Values) -> Message:
    is_whole = given["number_type"].startswith("integer")
    return Message("usage.not-whole" if is_whole else "usage.not-a-number", typed=quoted(given["value"]))


def _out_of_range(given: _Values) -> Message:
    least, most = given["range"].split("<=x<=")
    return Message("usage.out-of-range", typed=str(given["value"]).removesuffix(".0"), least=least, most=most)


def _listed(text: str) -> list[Value]:
    return list(text.split(", "))


# Each message that our commands can reach, by click's English (the singular, if it has two), and what to say in its
# place, given the values that click fills in.
MESSAGES: dict[str, Callable[[_Values], Message]] = {
    "Error: {message}": lambda given: Message("fault.error", why=given["message"]),
    "Try '{command} {option}' for help.": lambda given: Message(
        "usage.try", command="{command} {option}".format(**given)
    ),
    "No such command {name!r}.": lambda given: Message("usage.no-command", typed=quoted(given["name"])),
    "No such option {name!r}.": lambda given: Message("usage.no-option", typed=quoted(given["name"])),
    "Did you mean {possibility}?": lambda given: Message("usage.did-you-mean", names=_listed(given["possibility"])),
    "Option {name!r} does not take a value.": lambda given: Message("usage.takes-no-value", option=given["name"]),
    "Option {name!r} requires an argument.": lambda given: Message("usage.needs-value", option=given["name"]),
    "Got unexpected extra argument ({args})": lambda given: Message("usage.extra", typed=quoted(given["args"])),
    "Invalid value for {param_hint}: {message}": lambda given: Message(
        "usage.invalid", option=given["param_hint"], why=given["message"]
    ),
    "{value!r} is not {choice}.": lambda given: Message(
        "usage.not-a-choice", typed=quoted(given["value"]), choices=_listed(given["choices"])
    ),
    "{value!r} is not a valid {number_type}.": _bad_number,
    "{value} is not in the range {range}.": _out_of_range,
    "{name} {filename!r} is not readable.": lambda given: Message("usage.unreadable", typed=quoted(given["filename"])),
}
# The messages that have no blanks, and the keys of their texts.
LABELS = {
    "Usage:": "help.usage",
    "Options": "help.options",
    "Commands": "help.commands",
    "required": "help.required",
    "Missing command.": "usage.missing-command",
    "Missing option": "usage.missing-option",
    "Shell completion is not supported for Bash versions older than 4.4.": "usage.old-bash",
    "Couldn't detect Bash version, shell completion is not supported.": "usage.no-bash",
}


def with_placeholders(text: str, words: "Words") -> str:
    """Translate the words in capitals that stand for a value, such as FILE in `--output FILE`."""
    return re.sub(r"\b[A-Z]+\b", lambda found: words.texts.get(f"help.value.{found[0].lower()}", found[0]), text)


def translate(words: "Callable[[], Words]") -> None:
    """Have click speak in `words`, which is called only when there is something to say."""

    class Template(str):
        def format(self, *_: object, **given: Any) -> str:
            if "param_hint" in given:
                given["param_hint"] = with_placeholders(re.sub(r"['\[\]]", "", given["param_hint"]), words())
            return words()(MESSAGES[self](given))

    def gettext(english: str) -> str:
        if english in LABELS:
            return words().text(LABELS[english])
        return Template(english) if english in MESSAGES else english

    def ngettext(one: str, many: str, count: int) -> str:
        return gettext(one if count == 1 or one in MESSAGES else many)

    completion = sys.modules.get("click.shell_completion")  # imported only when a shell asks
    for module in filter(None, (core, decorators, exceptions, formatting, parser, types, completion)):
        vars(module).update(_=gettext, ngettext=ngettext)
