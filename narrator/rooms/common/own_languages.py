"""The host's own language files, which rooms offer beside the built-in languages.

A room's settings name one by its `source`, as a role set does. A phone knows it only by its `name`, which is looked up
here and is never used as a path.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from narrator.formats import languages
from narrator.formats.role_set import RoleSet
from narrator.userdata import language_copies
from narrator.wording import built_in
from narrator.wording.language import Language


class Own(NamedTuple):
    name: str
    language: Language
    origin: str  # the path of the user's file
    voice: str  # a voice or a folder of recordings, in place of the language's usual voice
    is_left_over: bool  # the host did not name it this time, but a stored room speaks it


_offered: dict[str, Own] = {}  # by source


def every() -> list[Own]:
    return list(_offered.values())


def at(source: str) -> Own | None:
    return _offered.get(source)


def _free_name(origin: str) -> str:
    path, taken = Path(origin), {*built_in.codes(), *(own.name for own in every())}
    names = (f"{path.stem}-{number}{path.suffix}" if number > 1 else path.name for number in count(1))
    return next(name for name in names if name not in taken)


def offer(language: Language, origin: str, voice: str = "", is_left_over: bool = False) -> Own:
    languages.hold(language)
    _offered[language.source] = own = Own(_free_name(origin), language, origin, voice, is_left_over)
    return own


def voice_of(role_set: RoleSet) -> str:
    """Return the voice that a role set has in place of its language's, if any."""
    return "" if (voice := role_set.sound.voice) == role_set.language.voice else str(voice)


def is_a_lost_folder(voice: str) -> bool:
    return Path(voice).is_absolute() and not Path(voice).is_dir()


def standing_for(source: str, voice: str = "") -> Own | None:
    """Return the offered language that has this source, or else the one made from this file, with this voice if any."""
    made = [own for own in every() if own.origin == source and not own.is_left_over]
    return at(source) or next((own for own in made if own.voice == voice), made[0] if made else None)


def offer_on_a_computer(usual: Language, role_sets: Iterable[RoleSet]) -> None:
    """Offer the files among the host's language and these sets' languages. A set's voice goes with its file."""
    wanted = {(each.plain_language.source, voice_of(each)): each.plain_language for each in role_sets}
    if all(source != usual.source for source, _ in wanted):
        wanted[usual.source, ""] = usual
    for source, voice in sorted(wanted, key=lambda key: key[0] != usual.source):  # the first of a code has its pages
        if source not in built_in.codes():
            offer(*language_copies.made(wanted[source, voice], voice))


def offer_on_a_site(wanted: Iterable[Language]) -> None:
    """Offer the files among these languages. Each has its name for a source, so that a site shows no path."""
    for source, language in {language.source: language for language in wanted}.items():
        if source not in built_in.codes():
            offer(replace(language, source=_free_name(source)), source)
