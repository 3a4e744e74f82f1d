"""The members of a room: players in seats, and visitors, who have no seat.

A browser proves who it is with a secret token. The server keeps only the token's fingerprint, and calls that a holder.
"""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import lru_cache
from http import HTTPStatus
from typing import NamedTuple

from narrator.parsing.player_names import name_fault
from narrator.rooms.common import languages
from narrator.rooms.common.limits import LONGEST_NAME, LONGEST_SPELLING, SHORTEST_TOKEN
from narrator.rooms.common.refusals import Request, field, refused
from narrator.text import fold, plain
from narrator.wording.words import Words

_NOT_NAMES = ("list.nobody", "choice.none", "choice.neither")  # texts that can stand where a name does


class Seat(NamedTuple):
    name: str
    holder: str | None = None  # the fingerprint of its token; None for a player with no phone


class Phone(NamedTuple):
    """A seat's browser, and whom it is for."""

    holder: str
    owner: str
    is_master: bool
    players: tuple[str, ...]  # whose secret turns it takes: its owner, and on the Game Master's, those with no phone


class Wish(StrEnum):
    """What a visitor is waiting for."""

    SEAT = "seat"  # to take over the seat with this name from the browser that holds it
    NEXT_GAME = "next-game"
    SOUND = "sound"  # only to play the narration


class Visitor(NamedTuple):
    """A browser that is in a room without a seat. The pages say that it is at the door."""

    name: str
    holder: str
    wish: Wish
    code: str  # on its screen, so that the table can see whose request it is answering
    agreed: tuple[str, ...] = ()  # the players who have agreed to its request for a seat


Member = Seat | Visitor


def token_for(request: Request) -> str:
    """Return the token that a browser has made for its request to enter, or else a new one."""
    if "token" not in request:
        return secrets.token_urlsafe(24)
    if not re.fullmatch(f"[A-Za-z0-9_-]{{{SHORTEST_TOKEN},}}", token := field(request, "token", str)):
        raise refused("bad-field", HTTPStatus.BAD_REQUEST, key="token")
    return token


def fingerprint(token: str) -> str:
    """Return the hash that is kept in place of a token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def has_name(member: Member, typed: str) -> bool:
    """Check whether a typed name is this member's, ignoring case."""
    return member.name.casefold() == plain(typed).casefold()


def has_similar_name(member: Member, typed: str) -> bool:
    """Check whether a typed name is this member's as another keyboard might have it, as `Ines` is for `Inés`.

    Spaces count, so that "Ann A" is not Anna.
    """
    own, other = ([fold(word) for word in re.split("[ -]+", plain(name))] for name in (member.name, typed))
    return own == other


def typed_number(typed: str) -> str:
    """Return a number in the digits 0 to 9, whichever digits were typed, and without spaces or invisible marks."""
    visible = (c for c in typed if not c.isspace() and unicodedata.category(c) != "Cf")
    return "".join(str(unicodedata.decimal(c, c)) for c in visible)


def _offered_words() -> tuple[Words, ...]:
    return tuple(map(languages.words, languages.offered()))


@lru_cache(maxsize=256)
def _readings(name: str, offered: tuple[Words, ...]) -> frozenset[str]:
    return frozenset(words(name).casefold() for words in offered)


def unlike(seats: Iterable[str], names: Iterable[str]) -> Iterator[str]:
    """Yield the names for empty seats that read like none of these players' names, in any language."""
    offered, taken = _offered_words(), {name.casefold() for name in names}
    return (seat for seat in seats if _readings(seat, offered).isdisjoint(taken))


def checked_name(typed: str) -> str:
    """Tidy a typed name, or refuse it if it is empty, too long or reserved."""
    name = plain(typed)
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name) or len(name) > LONGEST_NAME:
        raise refused("bad-name", HTTPStatus.BAD_REQUEST, most=LONGEST_NAME)
    reserved = (words.text(key).casefold() for words in _offered_words() for key in _NOT_NAMES)
    if name_fault(name) or name.casefold() in reserved:
        raise refused("reserved-name", HTTPStatus.BAD_REQUEST)
    return name


def checked_spelling(typed: str) -> str:
    """Tidy the respelling of a name, which may be empty, or refuse it if it is too long or has nothing to say."""
    spelling = plain(typed)
    if len(spelling) > LONGEST_SPELLING or (spelling and not any(map(str.isalnum, spelling))):
        raise refused("bad-spelling", HTTPStatus.BAD_REQUEST, most=LONGEST_SPELLING)
    return spelling
