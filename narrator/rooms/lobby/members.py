"""Who can be in a room: a player in a seat, or a visitor, who has none."""

import hashlib
import secrets
import unicodedata
from enum import StrEnum
from http import HTTPStatus
from typing import NamedTuple

from narrator.parsing.player_names import name_fault
from narrator.rooms.common import languages
from narrator.rooms.common.limits import LONGEST_NAME, refused
from narrator.text import plain
from narrator.wording.words import Words

_NOT_NAMES = ("list.nobody", "choice.none", "choice.neither")  # texts that can stand where a name does


class Seat(NamedTuple):
    name: str
    holder: str | None = None  # the fingerprint of its token; None for a player with no phone


class Wish(StrEnum):
    SEAT = "seat"  # to have the seat of this name, in place of the browser that holds it
    NEXT_GAME = "next-game"
    SOUND = "sound"  # only to play the narration


class Visitor(NamedTuple):
    name: str
    holder: str
    wish: Wish
    code: str  # on its screen, so that the table can see whose request it is answering
    agreed: tuple[str, ...] = ()


Member = Seat | Visitor


def new_token() -> str:
    return secrets.token_urlsafe(24)


def fingerprint(token: str) -> str:
    """Only this is kept of a token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def is_called(member: Member, typed: str) -> bool:
    return member.name.casefold() == plain(typed).casefold()


def _every_words() -> list[Words]:
    return [languages.words(code) for code in languages.offered()]


def as_read(name: str) -> set[str]:
    """An empty seat's name is translated, and must be nobody else's on any phone."""
    return {words(name).casefold() for words in _every_words()}


def checked_name(typed: str) -> str:
    name = plain(typed)
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name) or len(name) > LONGEST_NAME:
        raise refused("bad-name", HTTPStatus.BAD_REQUEST, most=LONGEST_NAME)
    reserved = (words.text(key).casefold() for words in _every_words() for key in _NOT_NAMES)
    if name_fault(name) or name.casefold() in reserved:
        raise refused("reserved-name", HTTPStatus.BAD_REQUEST)
    return name
