"""The language that a phone reads in, which need not be the narration's. A phone names it in every request."""

from narrator.formats.role_set import RoleSet
from narrator.wording import built_in, current
from narrator.wording.grammar import ENGLISH
from narrator.wording.language import Language
from narrator.wording.words import Words


def offered() -> list[str]:
    """Return the codes of the built-in languages, and of the host's own language file if it uses one."""
    return list(dict.fromkeys((*built_in.codes(), current.language().code)))


def chosen(wishes: str) -> str:
    """Return the first offered language in a list such as `de-AT,en;q=0.8`, or else the host's language."""
    codes = {code.lower(): code for code in offered()}
    tags = (wish.partition(";")[0].strip().lower() for wish in wishes.split(","))
    matches = (codes.get(tag) or codes.get(tag.partition("-")[0]) for tag in tags)
    return next(filter(None, matches), current.language().code)


def language(code: str, role_set: RoleSet | None = None) -> Language:
    """Return the language with this code. Given a role set, it also has the words for that set's house roles."""
    plain = current.language() if code == current.language().code else built_in.language(code)
    return role_set.translated(plain) if role_set else plain


def words(code: str, role_set: RoleSet | None = None) -> Words:
    return language(code, role_set).words.on_phones


def usual_narration() -> str:
    """Return the language that a new room speaks.

    It is always a built-in one, because a stored room must not depend on a file.
    """
    return code if (code := current.language().code) in built_in.codes() else ENGLISH
