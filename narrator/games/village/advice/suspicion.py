"""What a simulated table has said and seen, and whom it therefore suspects. It is given no secret."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from narrator.games.village.model.powers import Divine, Guard
from narrator.games.village.model.role import Role

if TYPE_CHECKING:
    from narrator.games.village.deck.deck import VillageDeck


class Talk:
    def __init__(self, deck: "VillageDeck", one: Callable[[Sequence[int]], int]) -> None:
        self._one = one
        self.readers, self.guards = deck.holding[Divine.task], deck.holding[Guard.task]  # cards, as far as is known
        self._may_be_blind = any(role.shown_as for role in deck.present)
        self.claims: dict[int, Mapping[int, bool]] = {}  # by who says they read: whether each is a creature
        self.trusted: set[int] = set()
        self._doubted: set[int] = set()  # whose claim has been shown wrong
        self._liars: set[int] = set()  # those of them who cannot have been mistaken
        self._genuine: set[int] = set()  # the dead who are taken to have been readers
        self._proved: dict[int, bool] = {}  # whether each seemed a creature

    def claim(self, player: int, readings: Mapping[int, bool]) -> None:
        self.claims[player] = dict(readings)
        for target in readings.keys() & self._proved.keys():
            self.test(target, self._proved[target])
        self._count_the_readers()

    def test(self, player: int, is_creature: bool) -> bool:
        """Hold the claims to a fact. Says whether it shows any wrong."""
        self._proved[player] = is_creature
        wrong = [claimer for claimer, said in self.claims.items() if said.get(player, is_creature) != is_creature]
        self._doubted.update(wrong)
        self._liars.update(() if is_creature and self._may_be_blind else wrong)
        return bool(wrong)

    def died(self, player: int, at_night: bool, role: Role | None) -> None:
        """`role` is given if it is announced."""
        if role:
            tasks = [power.task for power in role.powers]
            self.guards -= Guard.task in tasks
            self.test(player, bool(role.pack or role.reads_as))
            (self._genuine if Divine.task in tasks else self._doubted).add(player)
        elif at_night and player in self.claims and player not in self._doubted:
            self._genuine.add(player)
        self._count_the_readers()

    def _count_the_readers(self) -> None:
        if len(self._genuine) >= self.readers:
            self._liars.update(self.claims.keys() - self._genuine)
            self._doubted |= self._liars

    def believed(self) -> list[int]:
        """Those whose claim stands, dead or alive."""
        return [player for player in self.claims if player not in self._doubted]

    def is_accused(self, player: int) -> bool:
        return any(self.claims[claimer].get(player) for claimer in self.believed())

    def is_surely_accused(self, player: int) -> bool:
        if not self.claims:
            return False
        return player in self._liars or (self.is_accused(player) and len(self.believed()) <= self.readers)

    def is_cleared(self, player: int) -> bool:
        if player in self.trusted or not self.claims:
            return player in self.trusted
        return any(self.claims[claimer].get(player) is False for claimer in self.believed())

    def suspect(self, among: Sequence[int]) -> int:
        """Where more claim to read than can, the table follows one of them, by lot."""
        among = [player for player in among if player not in self.trusted] or among
        if not self.claims:
            return self._one(among)
        followed = self.believed()
        if len(followed) > self.readers:
            followed = [self._one(followed)]
        said = [self.claims[claimer] for claimer in followed]
        accused = [player for player in among if any(readings.get(player) for readings in said)]
        cleared = {*self.claims, *(player for readings in said for player in readings)}
        liars = [player for player in among if player in self._liars]
        rivals = [player for player in among if player not in followed]
        return self._one(accused or liars or [p for p in among if p not in cleared] or rivals or among)
