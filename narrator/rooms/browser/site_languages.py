"""A site's own languages as JSON. They were checked when the site was built, which would take a phone seconds."""

from dataclasses import asdict

from narrator.engine.flow import Data
from narrator.wording.grammar import Grammar, Noun
from narrator.wording.language import Language

_NOUNS = ("roles", "shown_roles", "aliases")


def as_data(language: Language) -> Data:
    return asdict(language) | {"borrowed": sorted(language.borrowed)}


def from_data(data: Data) -> Language:
    nouns: Data = {part: {key: _noun(*noun) for key, noun in data[part].items()} for part in _NOUNS}
    others: Data = {"borrowed": frozenset(data["borrowed"]), "grammar": Grammar(**data["grammar"])}
    return Language(**data | nouns | others)


def _noun(bare: list[str], definite: list[str], gender: str, forms: Data, also: list[str]) -> Noun:
    return Noun((bare[0], bare[1]), (definite[0], definite[1]), gender, forms, tuple(also))
