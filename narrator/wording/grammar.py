"""What differs between languages besides their words: plurals, genders, cases and contractions."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from narrator.wording.language_tags import without_dialect

ENGLISH = "en"
NAME = "[]"  # where the bare name goes in the pattern of a form
_NOUN = re.compile(r"([^\[\]/]*)\[([^\[\]]+)\] */ *([^\[\]/]*)\[([^\[\]]+)\]")
_CATEGORIES = ("zero", "one", "two", "few", "many", "other")  # in the order in which a text lists its wordings


def _singular_and_plural(text: str) -> tuple[str, ...]:
    """Split `singular / plural` into its parts. The plural may be missing."""
    return tuple(part.strip() for part in text.split("/", 1))


class Noun(NamedTuple):
    """A role's name, bare and with its article, each as (singular, plural)."""

    bare: tuple[str, str]
    definite: tuple[str, str]
    gender: str = ""
    forms: Mapping[str, str] = {}  # irregular forms, which its gender's patterns would get wrong
    also: tuple[str, ...] = ()  # other names that a role set may use

    @classmethod
    def parse(cls, entry: str | Mapping[str, str]) -> "Noun | None":
        """Parse `the [Seer] / the [Seers]`, or a mapping with that as its `name`. Return None if it is malformed."""
        fields = {"name": entry} if isinstance(entry, str) else dict(entry)
        if not (name := _NOUN.fullmatch(fields.pop("name", ""))):
            return None
        own = _singular_and_plural(fields.pop("the")) if "the" in fields else ()
        definite = (*own, *(name[1] + name[2], name[3] + name[4])[len(own) :])
        also = tuple(filter(None, map(str.strip, fields.pop("also", "").split(","))))
        return cls((name[2], name[4]), (definite[0], definite[1]), fields.pop("gender", ""), fields, also)

    def agreeing(self, choices: Sequence[str]) -> str:
        """Pick the word for this noun's gender from choices such as `m=he` and `f=she`, or else the first."""
        by_gender = dict(choice.partition("=")[::2] for choice in choices)
        return by_gender.get(self.gender, next(iter(by_gender.values())))


class PluralRule(NamedTuple):
    category_of: Callable[[int], str]
    categories: Collection[str]


# By the language's code. Babel fills the gaps, but takes 40 ms to load. A browser has no Babel, and adds its own rules.
PLURAL_RULES = {ENGLISH: PluralRule(lambda count: "one" if count == 1 else "other", ("one", "other"))}


@cache
def plural_rule(code: str) -> tuple[Callable[[int], str], list[str]]:
    """Return a function that gives a number's plural category, and the language's categories in order."""
    rule = PLURAL_RULES.get(code) or _from_babel(code) or PLURAL_RULES[ENGLISH]
    return rule.category_of, [category for category in _CATEGORIES if category in rule.categories]


def _from_babel(code: str) -> PluralRule | None:
    from babel import Locale, UnknownLocaleError

    for tag in (code, without_dialect(code)):  # Babel does not know every language in every country
        with suppress(UnknownLocaleError, ValueError):
            rule = Locale.parse(tag, sep="-").plural_form
            return PluralRule(rule, {*rule.tags, "other"})
    return None


@dataclass(frozen=True)
class Grammar:
    code: str = ENGLISH
    forms: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # patterns, by form and gender
    contractions: Mapping[str, str] = field(default_factory=dict)

    def counted(self, count: int, choices: Sequence[str]) -> str:
        """Pick the wording for a count. Two choices are singular and plural; more follow the plural categories."""
        category, categories = plural_rule(self.code)
        if len(choices) == 2:
            return choices[0 if count == 1 or category(count) == "one" else 1]
        return choices[min(categories.index(category(count)), len(choices) - 1)]

    def inflected(self, noun: Noun, form: str, many: bool) -> str:
        """Return a noun in a form such as the dative.

        The noun's own entry comes first, then its gender's pattern. With neither, it gets its usual article.
        """
        for pattern in (noun.forms.get(form), self.forms.get(form, {}).get(noun.gender)):
            if pattern and many < len(numbers := _singular_and_plural(pattern)):
                return numbers[many].replace(NAME, noun.bare[many])
        return noun.definite[many]

    def every_form(self, noun: Noun) -> Iterator[str]:
        """Yield the ways in which a sentence can have a name, in an order that is the same for every noun.

        Where a name is spelled alike in two of them, the earlier one is the more likely.
        """
        contracting = dict.fromkeys(key.partition(" ")[0] for key in self.contractions)
        for many in (False, True):
            yield noun.bare[many]
            for form in (noun.definite[many], *(self.inflected(noun, form, many) for form in self.forms)):
                yield form
                yield form.partition(" ")[2] if " " in form.removesuffix(noun.bare[many]) else form  # "brave Knight"
                yield from (self.joined(f"{word} ", form) for word in contracting)

    def joined(self, before: str, blank: str) -> str:
        """Append a blank's value to the text before it, so that `de` and `el Ladrón` contract to `del Ladrón`."""
        if self.contractions and (word := re.search(r"\w+ $", before)):
            seam = word[0].lower() + blank
            if apart := max((key for key in self.contractions if self._contracts(seam, key)), key=len, default=""):
                together = self.contractions[apart] + seam[len(apart) :]
                return before[: word.start()] + (together if word[0].islower() else capital(together))
        return before + blank

    @staticmethod
    def _contracts(seam: str, key: str) -> bool:
        """Check whether a contraction's key matches at `seam`, the word before a blank plus the blank's value.

        The key's last word must match a whole word, unless it is one letter, as in `de A`.
        """
        return " " in key and seam.startswith(key if key[-2] == " " else f"{key} ")


def any_of(names: Iterable[str]) -> re.Pattern[str]:
    """Return a pattern that finds these names in either case, the longest first, but not in a word or a blank."""
    longest_first = sorted(set(names), key=len, reverse=True)
    return re.compile(rf"(?i)(?<![\w{{-])(?:{'|'.join(map(re.escape, longest_first))})(?![\w}}-])")


def capital(text: str) -> str:
    """Put the first letter in upper case, even after Spanish's opening `¿` or `¡`."""
    return re.sub(r"^([¿¡]?)(\w)", lambda start: start[1] + start[2].upper(), text)
