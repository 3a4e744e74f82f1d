"""Turning a message into text, by filling the blanks of a language's template."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from narrator.engine.messages import UNNAMED, Message, RoleName, Value
from narrator.wording.grammar import Grammar, Noun, capital

# `{{` and `}}` are braces. A blank is `{name}`, with any forms as in `{roles.the.or}`, or `{name:one|many}`.
_MARK = re.compile(r"\{\{|\}\}|\{(?P<blank>\w+)(?P<forms>(?:\.\w+)*)(?::(?P<choices>[^{}|]*(?:\|[^{}|]*)+))?\}")
_SEPARATORS = {"commas": ", ", "semicolons": "; ", "spaces": " "}
FORMS = frozenset(("the", "a", "plural", "or", "capital", "lower", *_SEPARATORS))  # in every language
ARTICLE = "role.the"  # the key of an optional text that overrides the article in a role's entry
AND = "list.and"  # the key of the text that joins the last item of a list to the others
IN_FORM = "/"  # the text `team.village/dative` replaces `team.village` where a blank asks for the dative

Numbers = Mapping[str, int]  # the number that each word means, with the words in lower case


def number_words(section: Mapping[str, str]) -> dict[str, int]:
    """Turn a language file's `numbers`, such as `2: two, both`, into a mapping from each word to its number."""
    pairs = ((word.strip().lower(), int(number)) for number, words in section.items() for word in words.split(","))
    return {word: number for word, number in pairs if word}


def text_blanks(template: str) -> set[str]:
    """Return the names of the blanks in a text's template."""
    return {mark["blank"] for mark in _MARK.finditer(template) if mark["blank"]}


def text_forms(template: str) -> set[str]:
    """Return the forms that a text's template asks for, such as `the` in `{role.the}`."""
    return {form for mark in _MARK.finditer(template) for form in (mark["forms"] or "").split(".")[1:]}


class Words:
    """One language's texts, with its roles' names and its grammar."""

    def __init__(
        self, texts: Mapping[str, str], roles: Mapping[str, Noun], grammar: Grammar, numbers: Numbers | None = None
    ) -> None:
        self.texts, self.code, self.numbers = texts, grammar.code, numbers or {}
        self.roles, self.grammar = roles, grammar

    @cached_property
    def on_phones(self) -> "Words":
        """The words for phones. Nobody edits a file there, so `phone.KEY` replaces a text that names a file's keys."""
        instead = {key.removeprefix("phone."): text for key, text in self.texts.items() if key.startswith("phone.")}
        return Words({**self.texts, **instead}, self.roles, self.grammar, self.numbers)

    @cached_property
    def and_words(self) -> frozenset[str]:
        """The words that people type before the last item of a list, such as Spanish's `y`, or `e` before an i."""
        word = self.text(AND, most="", last="").strip().lower()
        changed = (new for old, new in self.grammar.contractions.items() if old.startswith(f"{word} "))
        return frozenset({word, *(new.partition(" ")[0] for new in changed)} - {""})

    def with_commas(self, line: str) -> str:
        """Replace this language's word for "and" with a comma in a typed list."""
        for word in sorted(self.and_words):
            line = line.replace(f" {word} ", ", ")
        return line

    def __call__(self, value: Value, forms: str = "") -> str:
        """Return any value as text. `forms` are those of the blank that it fills, such as `.the.plural`."""
        if type(value) is str:
            seat = value.removeprefix(UNNAMED)
            return self.text("unnamed", number=seat) if seat != value and seat.isdigit() else value
        if isinstance(value, Message):
            in_form = (self.texts.get(f"{value.key}{IN_FORM}{form}") for form in forms.split(".")[1:])
            return self._filled(next(filter(None, in_form), None) or self.texts[value.key], value.values)
        if isinstance(value, RoleName):
            return self._named(value, forms.split(".")[1:])
        if isinstance(value, str | int):
            return str(value)
        return self._joined([self(item, forms) for item in value], forms.split(".")[1:])

    def text(self, key: str, /, **values: Value) -> str:
        return self(Message(key, **values))

    def throughout(self, data: Any) -> Any:
        """Return a copy of nested data, with every message and role's name in it turned into text."""
        if type(data) is str:
            return data
        if isinstance(data, (Message, RoleName)):
            return self(data)
        if isinstance(data, dict):
            return {key: self.throughout(value) for key, value in data.items()}
        if isinstance(data, (list, tuple)):
            return [item if type(item) is str else self.throughout(item) for item in data]
        return data

    def _filled(self, template: str, values: Mapping[str, Value]) -> str:
        text, at = "", 0
        for mark in _MARK.finditer(template):
            text = self.grammar.joined(text + template[at : mark.start()], self._fill(mark, values))
            at = mark.end()
        return text + template[at:]

    def _fill(self, mark: re.Match[str], values: Mapping[str, Value]) -> str:
        if not mark["blank"]:
            return mark[0][0]
        value, forms = values[mark["blank"]], mark["forms"].split(".")
        if mark["choices"]:
            return self._chosen(value, mark["choices"].split("|"))
        text = self(value, mark["forms"])
        if "a" in forms and "a" not in self.grammar.forms:
            text = self.text("word.an" if text[:1].lower() in "aeiou" else "word.a", word=text)
        if "lower" in forms:
            return text[:1].lower() + text[1:]
        return capital(text) if "capital" in forms else text

    def _chosen(self, value: Value, choices: Sequence[str]) -> str:
        """Pick one of a blank's choices by a role's gender, a number, or the length of a list."""
        if isinstance(value, RoleName) and all("=" in choice for choice in choices):
            return self.roles[value].agreeing(choices)
        count = len(value) if isinstance(value, list | tuple) else value
        return self.grammar.counted(count, choices) if isinstance(count, int) else choices[-1]

    def _named(self, role: RoleName, forms: Sequence[str]) -> str:
        noun, many = self.roles[role], "plural" in forms
        if form := next((form for form in forms if form in self.grammar.forms), None):
            return self.grammar.inflected(noun, form, many)
        if "the" not in forms:
            return noun.bare[many]
        key = next((key for key in (f"{ARTICLE}.{role}", ARTICLE) if key in self.texts), None)
        return self.text(key, role=noun.bare[many]) if key else noun.definite[many]

    def _joined(self, items: list[str], forms: Sequence[str]) -> str:
        if not items:
            return self.texts["list.nobody"]
        if separator := next((_SEPARATORS[form] for form in forms if form in _SEPARATORS), None):
            return separator.join(items)
        *most, last = items
        return self.text("list.or" if "or" in forms else AND, most=", ".join(most), last=last) if most else last
