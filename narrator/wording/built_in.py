"""The languages that ship with the program. For speed they are read without checks, which the tests make instead."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any

import yaml

from narrator.resources import bundled
from narrator.wording.grammar import ENGLISH, Grammar, Noun
from narrator.wording.language import LIST, Language, without_keys
from narrator.wording.words import AND, ARTICLE, IN_FORM, Numbers, number_words

_ENDINGS = (".yaml", ".json")  # the app for phones has JSON, since a browser's YAML parser would take seconds
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TEXT = re.compile(r"""(?m)^  ([\w./-]+): (?:([^"'#\n][^#\n]*)|"([^"\\\n]+)"|(.+))$""")


@cache
def codes() -> list[str]:
    return sorted(path.stem for path in bundled("scripts", "languages").iterdir() if path.suffix in _ENDINGS)


def _plain(node: Any) -> Any:
    """Turn YAML nodes into dicts, lists and strings, in half the time that `yaml.load` takes."""
    if isinstance(node, yaml.SequenceNode):
        return [item.value for item in node.value]
    return node.value if isinstance(node.value, str) else {key.value: _plain(value) for key, value in node.value}


def _texts(section: str) -> dict[str, str]:
    """Read the `texts` section with a regular expression, which saves every command 15 ms.

    Each text takes one line. Only the few with unusual quoting or a comment go through the YAML parser.
    """
    return {key: bare or quoted or yaml.load(other, _LOADER) for key, bare, quoted, other in _TEXT.findall(section)}


def _source(code: str) -> Path:
    return bundled("scripts", "languages", f"{code}.yaml")


@cache
def top_sections(code: str) -> Any:
    """Read the sections above `roles`. A list of cards needs those of every language, and nothing else of theirs."""
    if not _source(code).exists():
        return _as_json(f"top/{code}")
    with _source(code).open(encoding="utf-8") as file:
        return _plain(yaml.compose("".join(takewhile(lambda line: not line.startswith("roles:"), file)), _LOADER))


def _as_json(name: str) -> Any:
    return json.loads(bundled("scripts", "languages", f"{name}.json").read_bytes())


def parsed(code: str) -> Any:
    """Return a language's file as dicts, lists and strings."""
    if not _source(code).exists():
        return _as_json(code)
    head, _, texts = _source(code).read_text("utf-8").partition("\ntexts:\n")
    return _plain(yaml.compose(head, _LOADER)) | {"texts": _texts(texts)}


def numbers(code: str) -> Numbers:
    return number_words(top_sections(code)["numbers"])


def vocabulary(code: str) -> Mapping[str, str]:
    found: Mapping[str, str] = top_sections(code)["vocabulary"]
    return found


@cache
def all_numbers() -> Numbers:
    """Return the number words of every built-in language."""
    return {word: number for code in codes() for word, number in numbers(code).items()}


def _nouns(section: Mapping[str, Any]) -> Mapping[str, Noun]:
    return {key: noun for key, entry in section.items() if (noun := Noun.parse(entry))}


@cache
def language(code: str) -> Language:
    return _language(code, parsed(code))


@cache
def names_only(code: str) -> Language:
    """Return a language that is sure to have only its names and its word for "and", which is quicker to load."""
    if code == ENGLISH or not _source(code).exists():
        return language(code)
    head, _, texts = _source(code).read_text("utf-8").partition("\ntexts:\n")
    names = _plain(yaml.compose(head[head.index("\nroles:") :].partition("\nlines:")[0], _LOADER))
    joining = "".join(texts.partition(f"  {AND}:")[1:]).partition("\n")[0]
    return _language(code, {**top_sections(code), **names, "lines": {}, "texts": _texts(joining)})


def _language(code: str, data: Mapping[str, Any]) -> Language:
    roles = _nouns(data["roles"])
    own = Language(
        name=data["name"],
        code=data["code"],
        phonemes=data["phonemes"],
        voice=data["voice"],
        roles=roles,
        lines=data["lines"],
        pronounce=data.get("pronounce") or {},
        texts=data["texts"],
        shown_roles=roles,
        styles=data.get("styles") or {},
        wordings=data.get("wordings") or {},
        grammar=Grammar(data["code"], data.get("forms") or {}, data.get("contractions") or {}),
        numbers=numbers(code),
        vocabulary=vocabulary(code),
        aliases=_nouns(data.get("aliases") or {}),
        source=code,
    )
    return own if code == ENGLISH else _filled_from_english(own, english())


def english() -> Language:
    return language(ENGLISH)


def completed(own: Language) -> Language:
    """Fill the gaps of a partial or older file from the built-in language with its code, or else from English."""
    if own.code not in codes():
        return _filled_from_english(own, english())
    base = language(own.code)
    # A name that only repeats the built-in one, with no gender, keeps the built-in gender and forms.
    renamed = {role: noun for role, noun in own.roles.items() if noun.gender or noun[:2] != base.roles[role][:2]}
    forms, contractions = {**base.grammar.forms, **own.grammar.forms}, base.grammar.contractions
    grammar = Grammar(own.code, forms, {**contractions, **own.grammar.contractions})
    roles = {**base.roles, **renamed}
    kept = without_keys(base.wordings, own.lines)
    return replace(
        own,
        name=base.name if own.name == own.code else own.name,
        roles=roles,
        shown_roles=roles,
        lines={**base.lines, **own.lines},
        styles=_styles(own, base, base.lines.keys() - own.lines.keys()),
        wordings={theme: {**kept.get(theme, {}), **own.wordings.get(theme, {})} for theme in {**kept, **own.wordings}},
        pronounce={**base.pronounce, **own.pronounce},
        texts=_texts_over(base.texts, own),
        grammar=grammar,
        aliases=_aliases(own, base),
    )


def _aliases(own: Language, base: Language) -> dict[str, Noun]:
    """Return the aliases of both languages. A role that `own` has named differently has none of the base's."""
    alike = {role for role, noun in base.roles.items() if own.roles.get(role, noun).bare == noun.bare}
    both = {**base.aliases, **own.aliases}
    return {key: noun for key, noun in both.items() if key.partition(".")[0] in alike or noun != base.aliases.get(key)}


def _texts_over(base: Mapping[str, str], own: Language) -> dict[str, str]:
    """Lay a language's own texts over the base ones. Its `KEY` also stands in for a theme's `THEME.KEY`."""
    starts, themes = tuple(f"{theme}." for theme in english().wordings), defaultdict(list)
    for theme, _, key in (key.partition(".") for key in base if key.startswith(starts)):
        themes[key].append(theme)
    themed = (
        (f"{theme}.{key}", text)
        for key, text in own.texts.items()
        for theme in themes.get(key.partition(IN_FORM)[0], ())
    )
    return {**base, **dict(themed), **own.texts}


def _styles(own: Language, base: Language, gaps: set[str]) -> dict[str, dict[str, str]]:
    """Return a language's own styled lines, plus the base language's for the keys in `gaps`."""
    return {
        style: {key: line for key, line in lines.items() if key in gaps} | dict(own.styles.get(style, {}))
        for style, lines in (dict(own.styles) | dict(base.styles)).items()
    }


def _filled_from_english(own: Language, english: Language) -> Language:
    """Fill a language's gaps from English. It never gets English's other wordings of a line."""
    # A language's role names come with their own articles, so English's "the" must not be added to them.
    has_own_articles = bool(own.texts) and ARTICLE not in own.texts
    texts = {key: text for key, text in english.texts.items() if not (has_own_articles and key.startswith(ARTICLE))}
    roles = {**english.roles, **own.roles}
    gaps = {key for key in english.lines if key not in own.lines and not key.startswith(LIST)}
    return replace(
        own,
        roles=roles,
        lines={key: line for key, line in english.lines.items() if key in gaps or key in own.lines} | dict(own.lines),
        styles=_styles(own, english, gaps),
        borrowed=frozenset(gaps),
        texts=_texts_over(texts, own),
        shown_roles=roles if own.texts else english.roles,
        aliases=_aliases(own, english),
    )
