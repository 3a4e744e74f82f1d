"""Listing the lines that sound different when a role set calls a role by an alias."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product

from narrator import games
from narrator.engine.cues import Say
from narrator.engine.roles import BaseRole
from narrator.wording.aliases import with_aliases
from narrator.wording.grammar import any_of
from narrator.wording.language import Language, Line


def alias_lines(language: Language, says: Iterable[Say]) -> Iterator[Line]:
    """Yield each cue's line under every choice of aliases for the roles of its game that it names."""
    says = list(says)
    for game in games.every():
        own = (say for say in says if say.key.startswith(game.line_prefix))
        if roles := [role for role in game.roles.values() if role.aliases]:
            yield from _with_each_choice(language, roles, own)


def _with_each_choice(language: Language, roles: Sequence[BaseRole], says: Iterable[Say]) -> Iterator[Line]:
    names = [(role, any_of(language.grammar.every_form(language.roles[role.id]))) for role in roles]

    @cache
    def renamed(chosen: frozenset[str]) -> Language:
        return with_aliases(language, {role.id: alias for role in roles for alias in role.aliases if alias in chosen})

    for say in says:
        text = language.line(say).text
        choices = dict.fromkeys(("", *role.aliases) for role, name in names if name.search(text))
        yield from (renamed(frozenset(chosen)).line(say) for chosen in product(*choices) if any(chosen))
