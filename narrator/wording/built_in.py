"""The languages that ship with the program. They are read without checks, for speed: the tests check them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

import yaml

from narrator.system.paths import bundled
from narrator.wording.language import LIST, Language, Noun

ENGLISH = "en"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def codes() -> list[str]:
    return sorted(path.stem for path in bundled("scripts", "languages").glob("*.yaml"))


def _plain(node: Any) -> Any:
    """Mappings of text, in half the time that `yaml.load` takes."""
    return node.value if isinstance(node.value, str) else {key.value: _plain(value) for key, value in node.value}


@cache
def language(code: str) -> Language:
    data = _plain(yaml.compose(bundled("scripts", "languages", f"{code}.yaml").read_bytes(), _LOADER))
    roles: Mapping[str, Noun] = {role: noun for role, text in data["roles"].items() if (noun := Noun.parse(text))}
    own = Language(
        name=data["name"],
        code=data["code"],
        phonemes=data["phonemes"],
        voice=data["voice"],
        roles=roles,
        lines=data["lines"],
        pronounce=data.get("pronounce") or {},
        texts=data.get("texts") or {},
        shown_roles=roles,
        styles=data.get("styles") or {},
    )
    return own if code == ENGLISH else completed(own)


def completed(own: Language) -> Language:
    """English fills a language's gaps, so that a partial or an older file keeps working."""
    english = language(ENGLISH)
    roles = {**english.roles, **own.roles}
    gaps = {key for key in english.lines if key not in own.lines and not key.startswith(LIST)}
    return replace(
        own,
        roles=roles,
        lines={key: line for key, line in english.lines.items() if key in gaps or key in own.lines} | dict(own.lines),
        styles={
            style: {key: line for key, line in lines.items() if key in gaps} | dict(own.styles.get(style, {}))
            for style, lines in (dict(own.styles) | dict(english.styles)).items()
        },
        texts={**english.texts, **own.texts},
        shown_roles=roles if own.texts else english.roles,
    )
