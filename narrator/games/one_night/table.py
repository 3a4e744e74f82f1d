"""Where the cards lie. A card is known by the place that it was dealt to, its origin."""

from collections.abc import Sequence

from narrator.games.one_night.powers import CENTER, DIRECTIONS


class Table:
    def __init__(self, players: Sequence[str], center_cards: int) -> None:
        self.players = players
        self.places = (*players, *CENTER[:center_cards])
        self.origin = {place: place for place in self.places}  # of the card that lies at each place
        self.shielded: set[str] = set()
        self._movers: dict[str, list[str]] = {place: [] for place in self.places}  # by origin

    def place_of(self, origin: str) -> str:
        return next(place for place, card in self.origin.items() if card == origin)

    def movers(self, place: str) -> list[str]:
        """Who has moved the card that lies here."""
        return list(dict.fromkeys(self._movers[self.origin[place]]))

    def rotate(self, places: Sequence[str], mover: str) -> None:
        """Each card goes to the next place. With two places, that is a swap."""
        cards = [self.origin[place] for place in places]
        for place, card in zip([*places[1:], *places[:1]], cards, strict=True):
            self.origin[place] = card
            self._movers[card] += [mover] if len(places) > 1 else []

    def shift(self, direction: str, mover: str) -> None:
        ring = [player for player in self.players if player != mover and player not in self.shielded]
        self.rotate(ring if direction == DIRECTIONS[0] else ring[::-1], mover)
