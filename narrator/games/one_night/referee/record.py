"""What is known of a game that was played with real cards."""

from collections.abc import Mapping
from typing import NamedTuple

from narrator.engine.roles import Rules
from narrator.games.one_night.model.cards_in_play import reserve_of
from narrator.games.one_night.model.role import Option, Roles

GAME = "one-night"


class Account(NamedTuple):
    """What a player says they did at night."""

    did: Mapping[str, tuple[str, ...]] = {}  # the places of each step, by verb
    saw: tuple[str | None, ...] = ()  # None for a face that they do not say
    was: str | None = None  # the role that they say they were dealt

    @property
    def says_anything(self) -> bool:
        return bool(self.did or self.saw or self.was)


_DECLINED = Account()


class Card(NamedTuple):
    """A card that was turned face up after the vote."""

    face: str
    became: str | None = None
    via: str | None = None  # the second copier, if this card copied one and that copier saw the face


class Record(NamedTuple):
    players: tuple[str, ...]
    roles: Roles  # these include their drawn instructions
    rules: Rules
    votes: Mapping[str, str]
    dealt: Mapping[str, str] = {}
    center: tuple[str, ...] = ()  # the center cards, as they were dealt
    night: Mapping[str, Account] = {}  # a player who is neither listed here nor untold chose not to act
    untold: tuple[str, ...] = ()
    revealed: Mapping[str, Card] = {}
    artifacts: Mapping[str, str] = {}
    deck: tuple[str, ...] = ()  # every card in play, if that is known
    extra: str | None = None  # the extra center card, if that is known
    drawn: Mapping[str, Option] = {}
    answers: Mapping[str, str] = {}  # by call
    marks: Mapping[str, str] | None = None  # None if not stated. A player who is left out has the starting mark
    recruits: tuple[str, ...] | None = None

    @property
    def cards(self) -> tuple[str, ...]:
        """Every card in play, or an empty tuple if they are not known."""
        if self.deck or not self.dealt:
            return self.deck
        cards = (*self.dealt.values(), *self.center)
        return (*cards, *filter(None, [reserve_of(self.roles, cards)]))

    @property
    def faces(self) -> set[str]:
        """The roles that the record says were in play."""
        named = {*self.cards, *self.center, *(face for card in self.revealed.values() for face in card), self.extra}
        return set(filter(None, named | {face for told in self.night.values() for face in (told.was, *told.saw)}))

    @property
    def ordered(self) -> set[str]:
        """The roles whose calls the table's own order names. With no deck, they are taken to be in play."""
        ranked = [role for role in self.roles.values() if role.rank and not role.is_carried]
        return {role.id for role in self.roles.values() if any(role.id in (r.id, r.rival) for r in ranked)}

    @property
    def verbs(self) -> set[str]:
        return {verb for account in self.night.values() for verb in account.did}

    @property
    def has_night(self) -> bool:
        return bool(self.dealt) or any(account.says_anything for account in self.night.values())

    def account(self, player: str) -> Account:
        return self.night.get(player, _DECLINED)
