"""Putting a message into words."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from narrator.engine.messages import Message, RoleName, Value

# `{{` and `}}` are braces. A blank is `{name}`, with any forms as in `{roles.the.or}`, or `{name:one|many}`.
_MARK = re.compile(r"\{\{|\}\}|\{(?P<blank>\w+)(?P<forms>(?:\.\w+)*)(?::(?P<one>[^{}|]*)\|(?P<many>[^{}|]*))?\}")


def text_blanks(template: str) -> set[str]:
    return {mark["blank"] for mark in _MARK.finditer(template) if mark["blank"]}


class Words:
    """One language's texts, and its roles' names as (singular, plural)."""

    def __init__(self, texts: Mapping[str, str], roles: Mapping[str, tuple[str, str]]) -> None:
        self.texts = texts
        self._roles = roles

    @cached_property
    def on_phones(self) -> "Words":
        """Nobody edits a file there, so a text `phone.KEY` stands in for one that names a file's keys."""
        instead = {key.removeprefix("phone."): text for key, text in self.texts.items() if key.startswith("phone.")}
        return Words({**self.texts, **instead}, self._roles)

    def __call__(self, value: Value, forms: str = "") -> str:
        if type(value) is str:
            return value
        if isinstance(value, Message):
            return _MARK.sub(lambda mark: self._fill(mark, value.values), self.texts[value.key])
        if isinstance(value, RoleName):
            name = self._roles[value][".plural" in forms]
            own = f"role.the.{value}"  # for a name that takes no article
            return self.text(own if own in self.texts else "role.the", role=name) if ".the" in forms else name
        if isinstance(value, str | int):
            return str(value)
        return self._joined([self(item, forms) for item in value], forms)

    def text(self, key: str, /, **values: Value) -> str:
        return self(Message(key, **values))

    def throughout(self, data: Any) -> Any:
        """Plain data, with every message and role's name in it put into words."""
        if isinstance(data, Message | RoleName):
            return self(data)
        if isinstance(data, dict):
            return {key: self.throughout(value) for key, value in data.items()}
        if isinstance(data, list | tuple):
            return [self.throughout(item) for item in data]
        return data

    def _fill(self, mark: re.Match[str], values: Mapping[str, Value]) -> str:
        if not mark["blank"]:
            return mark[0][0]
        value = values[mark["blank"]]
        if mark["one"] is not None:
            count = len(value) if isinstance(value, list | tuple) else value
            return mark["one" if count == 1 else "many"]
        text = self(value, mark["forms"])
        if "a" in mark["forms"].split("."):
            text = self.text("word.an" if text[:1].lower() in "aeiou" else "word.a", word=text)
        if ".lower" in mark["forms"]:
            return text[:1].lower() + text[1:]
        return text[:1].upper() + text[1:] if ".capital" in mark["forms"] else text

    def _joined(self, items: list[str], forms: str) -> str:
        if not items:
            return self.texts["list.nobody"]
        for form, separator in ((".commas", ", "), (".semicolons", "; "), (".spaces", " ")):
            if form in forms:
                return separator.join(items)
        *most, last = items
        key = "list.or" if ".or" in forms else "list.and"
        return self.text(key, most=", ".join(most), last=last) if most else last
