"""Where the cards lie, and what lies on them. A card is known by the place that it was dealt to."""

from collections.abc import Iterable, Sequence
from typing import Self

from narrator.games.one_night.model.tokens import CLARITY, Charm, Token

UNKNOWN = "?"  # what a card has become, when nobody has said


class Table:
    """Its containers are replaced and never changed, so a copy shares them safely."""

    def __init__(self, places: Sequence[str]) -> None:
        self.at = {place: place for place in places}  # the card at each place
        self.shielded: frozenset[str] = frozenset()  # places
        self.artifacts: dict[str, str] = {}  # by place
        self.face_up: frozenset[str] = frozenset()  # cards
        self.became: dict[str, str] = {}  # by card, since it travels with the card
        self.through: dict[str, str] = {}  # by card: the copier who saw the face that it became
        self.marks: dict[str, Token | None] = {}  # by player, where it is not the first. None is not known
        self.may_fear: frozenset[str] = frozenset()  # the players whose unknown mark could keep them asleep
        self.converted: frozenset[str] = frozenset()  # the players who have been recruited,
        self.snatched: frozenset[str] = frozenset()  # and the cards
        self.hidden_recruits = False  # whether there may be more
        self.movers: dict[str, tuple[str, ...]] = {}  # who has moved each card
        self._blurs = 0

    def copy(self) -> Self:
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__)
        return other

    def movers_of(self, card: str) -> tuple[str, ...]:
        return self.movers.get(card, ())

    def rotate(self, places: Sequence[str], mover: str) -> None:
        """Each card goes to the next place. With two places, that is a swap."""
        if len(places) > 1:
            cards = [self.at[place] for place in places]
            self.at = self.at | dict(zip([*places[1:], places[0]], cards, strict=True))
            self.movers = self.movers | {card: (*self.movers_of(card), mover) for card in cards}

    def change(self, card: str, role: str, through: str = "") -> None:
        self.became = self.became | {card: role}
        self.through = self.through | {card: through}

    def mark_of(self, player: str) -> Token | None:
        return self.marks.get(player, CLARITY)

    def has(self, player: str, charm: Charm) -> bool:
        """As far as is known."""
        return (mark := self.mark_of(player)) is not None and mark.charm is charm

    def is_recruited(self, player: str) -> bool | None:
        """None if that is not known."""
        if player in self.converted or self.at[player] in self.snatched:
            return True
        is_astray = not self.snatched <= set(self.at.values())
        return None if self.hidden_recruits or is_astray else False

    def blur(self, places: Iterable[str], label: str = "") -> None:
        """Lose track of the cards that someone may have moved: each of these places gets a card never seen before."""
        self._blurs += not label
        label = label or str(self._blurs)
        self.at = self.at | {place: f"\n{label} {place}" for place in places if place not in self.shielded}

    def is_dealt(self, card: str) -> bool:
        """Whether it is known where this card was dealt."""
        return card in self.at
