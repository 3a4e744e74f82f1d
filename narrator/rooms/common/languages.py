"""The languages that a room can speak, and the one that a phone reads in, which it names in every request."""

from narrator.formats.role_set import RoleSet
from narrator.rooms.common import own_languages
from narrator.wording import built_in, current
from narrator.wording.grammar import ENGLISH
from narrator.wording.language import Language
from narrator.wording.words import Words

# Reading. A phone names a language by its code.


def offered() -> list[str]:
    """Return the codes of the built-in languages, and of the host's own language files."""
    return list(dict.fromkeys((*built_in.codes(), *(own.language.code for own in own_languages.every()))))


def chosen(wishes: str) -> str:
    """Return the first offered language in a list such as `de-AT,en;q=0.8`, or else the host's language."""
    codes = {code.lower(): code for code in offered()}
    tags = (wish.partition(";")[0].strip().lower() for wish in wishes.split(","))
    matches = (codes.get(tag) or codes.get(tag.partition("-")[0]) for tag in tags)
    return next(filter(None, matches), None) or codes.get(current.language().code.lower(), ENGLISH)


def language(code: str, role_set: RoleSet | None = None) -> Language:
    """Return the language with this code. Given a role set, it also has the words for that set's house roles.

    A file that the set speaks comes first, then one that the host named, and then the built-in language.
    """
    if role_set and role_set.language.code == code and role_set.language.source not in built_in.codes():
        return role_set.language
    files = (own for own in own_languages.every() if not (own.is_left_over and code in built_in.codes()))
    plain = next((own.language for own in files if own.language.code == code), None) or built_in.language(code)
    return role_set.translated(plain) if role_set else plain


def words(code: str, role_set: RoleSet | None = None) -> Words:
    return language(code, role_set).words.on_phones


# Speaking. A phone names a built-in language by its code, and one of the host's own by its file's name.


def spoken() -> dict[str, str]:
    """Map the name of each language that a room can speak to its source, which is what a role set has."""
    files = {own.name: own.language.source for own in own_languages.every()}
    return {code: code for code in built_in.codes()} | files


def name_of(source: str, voice: str = "") -> str:
    """Return a phone's name for a role set's language, or nothing if rooms do not offer it."""
    own = own_languages.standing_for(source, voice)
    return own.name if own else source if source in built_in.codes() else ""


def speaking(name: str) -> Language:
    return own.language if (own := own_languages.at(spoken()[name])) else built_in.language(name)


def titles(names: list[str]) -> dict[str, str]:
    """Return what a menu calls these languages. A file's name is added if two would read alike."""
    own_names = [speaking(name).name for name in names]
    return {
        name: title if name in built_in.codes() or own_names.count(title) == 1 else f"{title} ({name})"
        for name, title in zip(names, own_names, strict=True)
    }


def usual_narration() -> str:
    """Return the name of the language that a new room speaks."""
    return name_of(current.language().source) or ENGLISH
