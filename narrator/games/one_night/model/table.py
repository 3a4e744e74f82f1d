"""Where the cards lie, and the tokens on them. A card is identified by the place that it was dealt to."""

from collections.abc import Iterable, Sequence
from typing import Self

from narrator.games.one_night.model.tokens import CLARITY, Charm, Token

UNKNOWN = "?"  # stands for the role that a card has become, when nobody has said which


class Table:
    """The cards and tokens at one moment. Its containers are replaced, never changed, so copies can share them."""

    def __init__(self, places: Sequence[str]) -> None:
        self.at = {place: place for place in places}  # the card at each place
        self.shielded: frozenset[str] = frozenset()  # the places that have a shield
        self.artifacts: dict[str, str] = {}  # by place
        self.face_up: frozenset[str] = frozenset()  # the cards that lie face up
        self.became: dict[str, str] = {}  # the role that each changed card has become, which travels with the card
        self.through: dict[str, str] = {}  # for each changed card, the copier who saw the face that it became
        self.marks: dict[str, Token | None] = {}  # the marks given, by player. None is an unknown mark
        self.may_fear: frozenset[str] = frozenset()  # the players whose unknown mark could keep them asleep
        self.converted: frozenset[str] = frozenset()  # the players who have been recruited
        self.snatched: frozenset[str] = frozenset()  # the cards that make their holders recruits
        self.hidden_recruits = False  # there may be recruits that this table does not know of
        self.movers: dict[str, tuple[str, ...]] = {}  # who has moved each card
        self._blurs = 0

    def copy(self) -> Self:
        other = object.__new__(type(self))
        other.__dict__.update(self.__dict__)
        return other

    def movers_of(self, card: str) -> tuple[str, ...]:
        return self.movers.get(card, ())

    def rotate(self, places: Sequence[str], mover: str) -> None:
        """Move each card on to the next of these places. With two places, that is a swap."""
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
        """Return whether the player is known to have a mark with this charm."""
        return (mark := self.mark_of(player)) is not None and mark.charm is charm

    def is_recruited(self, player: str) -> bool | None:
        """Return whether the player is a recruit, or None if that is not known."""
        if player in self.converted or self.at[player] in self.snatched:
            return True
        is_astray = not self.snatched <= set(self.at.values())
        return None if self.hidden_recruits or is_astray else False

    def blur(self, places: Iterable[str], label: str = "") -> None:
        """Forget which cards lie at these places, by putting a new, unknown card at each one that has no shield."""
        self._blurs += not label
        label = label or str(self._blurs)
        self.at = self.at | {place: f"\n{label} {place}" for place in places if place not in self.shielded}

    def is_dealt(self, card: str) -> bool:
        """Return whether it is known where this card was dealt, which is not so for a card that `blur` made."""
        return card in self.at
