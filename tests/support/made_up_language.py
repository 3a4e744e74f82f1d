"""A made-up language, which is English in Cyrillic letters. Any Latin word on a screen has escaped translation."""

import re
from functools import cache
from string import ascii_letters

import yaml

from narrator.resources import bundled
from tests.support.yaml_files import texts_in

CODE = "qaa"  # ISO 639 reserves it for private use
LETTERS = "абсдефгнійклмпорԛязтицшхуэ"
LETTERS += LETTERS.upper()
_INTO, _BACK = str.maketrans(ascii_letters, LETTERS), str.maketrans(LETTERS, ascii_letters)


def written(folder):
    """Write the language's file in this folder, and return its path."""
    path = folder / "made-up.yaml"
    path.write_text(_text(), "utf-8")
    return path


@cache
def _text():
    def changed(text):
        if isinstance(text, dict):  # a role's name, given with its gender
            return changed(text["name"])
        return re.sub(r"(\{\w[\w.]*[:}])|[A-Za-z]", lambda found: found[1] or in_other_letters(found[0]), text)

    data = texts_in(bundled("scripts", "languages", "en.yaml"))
    data["styles"] = {style: {key: changed(line) for key, line in own.items()} for style, own in data["styles"].items()}
    data["wordings"] = {
        theme: {key: list(map(changed, lines)) for key, lines in own.items()} for theme, own in data["wordings"].items()
    }
    parts = ("roles", "aliases", "lines", "texts")
    data |= {part: {key: changed(text) for key, text in data[part].items()} for part in parts}
    data["texts"] |= {"word.an": data["texts"]["word.a"]}
    return yaml.safe_dump(data | {"code": CODE, "name": "Ў"}, allow_unicode=True)


def in_other_letters(text):
    return text.translate(_INTO)


def in_latin(text):
    return text.translate(_BACK)


def english_in(text):
    """Return the words of three or more Latin letters, leaving out escape sequences and paths."""
    return set(re.findall(r"[A-Za-z]{3,}", re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\S+\.yaml|\S*[/\\]\w\S*", "", text)))
