"""Where the cards lie, and what lies on them. A card is known by the place that it was dealt to."""

from collections.abc import Iterable, Sequence
from typing import Self

UNKNOWN = "?"  # what a card has become, when nobody has said


class Table:
    """Its containers are replaced and never changed, so a copy shares them safely."""

    def __init__(self, places: Sequence[str]) -> None:
        self.at = {place: place for place in places}  # the card at each place
        self.shielded: frozenset[str] = frozenset()  # places
        self.artifacts: dict[str, str] = {}  # by place
        self.face_up: frozenset[str] = frozenset()  # cards
        self.became: dict[str, str] = {}  # by card, since it travels with the card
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

    def change(self, card: str, role: str) -> None:
        self.became = self.became | {card: role}

    def blur(self, places: Iterable[str]) -> None:
        """Lose track of the cards that someone may have moved: each of these places gets a card never seen before."""
        self._blurs += 1
        self.at = self.at | {place: f"\n{self._blurs} {place}" for place in places if place not in self.shielded}

    def is_dealt(self, card: str) -> bool:
        """Whether it is known where this card was dealt."""
        return card in self.at
