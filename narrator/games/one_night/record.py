"""What is known of a game that was played with real cards."""

from collections.abc import Mapping
from typing import NamedTuple

from narrator.engine.roles import Rules
from narrator.games.one_night.definitions import Roles


class Account(NamedTuple):
    """What a player says they did at night."""

    did: Mapping[str, tuple[str, ...]] = {}  # the places of each step, by verb
    saw: tuple[str | None, ...] = ()  # None for a face that they do not say
    was: str | None = None  # the card that they say they were dealt

    @property
    def says_anything(self) -> bool:
        return bool(self.did or self.saw or self.was)


_DECLINED = Account()


class Card(NamedTuple):
    """A card as it was turned up."""

    face: str
    became: str | None = None


class Record(NamedTuple):
    players: tuple[str, ...]
    roles: Roles
    rules: Rules
    votes: Mapping[str, str]
    dealt: Mapping[str, str] = {}
    center: tuple[str, ...] = ()  # as dealt
    night: Mapping[str, Account] = {}  # a player who is neither here nor untold declined to act
    untold: tuple[str, ...] = ()
    revealed: Mapping[str, Card] = {}
    artifacts: Mapping[str, str] = {}
    deck: tuple[str, ...] = ()  # every card in play, if that is known
    extra: str | None = None  # the extra center card, if that is known

    @property
    def has_night(self) -> bool:
        return bool(self.dealt) or any(account.says_anything for account in self.night.values())

    def account(self, player: str) -> Account:
        return self.night.get(player, _DECLINED)
