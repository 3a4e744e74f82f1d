"""What is known of a One Night game that was played. A place is a player's name or `center-N`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from narrator.games.one_night.deck import Rules
from narrator.games.one_night.powers import CENTER
from narrator.games.one_night.roles import ROLES, Roles
from narrator.text import listed

VERBS = ("copy", "peek", "look", "swap", "shield", "reveal", "artifact", "shift", "tap")


@dataclass(frozen=True)
class Action:
    """What a player says they did at night."""

    did: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # places by verb; a shift has its direction
    saw: tuple[str, ...] = ()
    artifact: str | None = None  # the one that was placed
    was: str | None = None  # the card that they say they were dealt

    def __bool__(self) -> bool:
        return bool(self.did or self.saw or self.was)


@dataclass(frozen=True)
class Card:
    face: str
    became: str | None = None

    def __str__(self) -> str:
        return f"{self.face} as {self.became}" if self.became else self.face


@dataclass(frozen=True)
class Record:
    players: tuple[str, ...]
    votes: Mapping[str, str]
    dealt: Mapping[str, str] = field(default_factory=dict)
    center: tuple[str, ...] = ()
    night: Mapping[str, Action] = field(default_factory=dict)
    revealed: Mapping[str, Card] = field(default_factory=dict)
    artifacts: Mapping[str, str] = field(default_factory=dict)
    rules: Rules = field(default_factory=Rules)
    roles: Roles = field(default_factory=lambda: ROLES)
    deck: tuple[str, ...] = ()  # every card in play, if that is known

    def the(self, role: str) -> str:
        return f"the {self.roles[role].name}"

    def claim(self, player: str) -> str:
        """A player's account of the night, as it would be said at the table."""
        action = self.night[player]
        deeds = [deed(verb, places, player) for verb, places in action.did.items()]
        deeds = [f"was {self.the(action.was)}", *deeds] if action.was else deeds
        return f'{player} says "I {listed(deeds or ["saw " + listed(map(self.the, action.saw))])}"'


def card_at(place: str, owner: str = "", own: str = "my own card") -> str:
    if place in CENTER:
        return f"center card {CENTER.index(place) + 1}"
    return own if place == owner else f"{place}'s card"


def deed(verb: str, places: tuple[str, ...], actor: str) -> str:
    """`robbed Ben`, `looked at center card 1`."""
    cards = listed(card_at(place, actor) for place in places)
    others = [place for place in places if place != actor]
    if verb == "swap" and len(others) == 1:
        return f"swapped with {card_at(others[0])}" if others[0] in CENTER else f"robbed {others[0]}"
    return {
        "copy": f"copied {cards}",
        "peek": f"looked at {cards} as a lone wolf",
        "look": f"looked at {cards}",
        "swap": f"swapped {cards}",
        "shield": f"shielded {cards}",
        "reveal": f"turned up {cards}",
        "artifact": f"put an artifact on {cards}",
        "shift": f"moved the cards {listed(places)}",
        "tap": f"tapped {listed(places)}",
    }[verb]
