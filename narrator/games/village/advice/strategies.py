"""Two ways for a simulated table to play. `docs/odds.md` describes both. A choice of -1 is nobody."""

from collections.abc import Sequence

from narrator.games.village.advice.quick import EXECUTE, Quick
from narrator.games.village.advice.suspicion import Talk
from narrator.games.village.model import house_rules, powers

_LATEST_DAY = 3  # on which a reader comes forward, with or without a find
_BLUFFS, _ACCUSES, _RISKS_A_GUARD, _HEALS_ANYONE = 0.5, 0.3, 0.5, 0.5  # chances


class ByLot:
    """Every choice is drawn from the legal ones, with doing nothing among them only where a power is optional."""

    def __init__(self, game: Quick) -> None:
        self.game, self.random = game, game.chance.random

    def one(self, options: Sequence[int]) -> int:
        return options[int(self.random() * len(options))]

    def execute(self) -> int:
        return self.one(self.game.living)

    def shoot(self, player: int) -> int:
        return self.one(self.game.living)

    def attack(self, options: list[int]) -> int:
        return self.one(options)

    def guard(self, options: list[int]) -> int:
        return self.one(options)

    def check(self, player: int, options: list[int]) -> int:
        return self.one(options)

    def betray(self, player: int, options: list[int]) -> int:
        return self.one([*options, -1])

    def heals(self, player: int, victim: int) -> bool:
        return self.random() < 0.5

    def poison(self, player: int, options: list[int], is_doomed: bool) -> int:
        return self.one([*options, -1])

    def learn(self, player: int, target: int, is_creature: bool) -> None:
        """Of a reading."""

    def saw_die(self, player: int, cause: str) -> None:
        """`cause` is EXECUTE, SHOOT, GRIEF, or the attack's task for any death in the night."""

    def saw_spared(self, player: int) -> None:
        """By the vote."""


class Informed(ByLot):
    """Each player goes by their own role's knowledge and by `talk`, which is told nothing but what is public."""

    def __init__(self, game: Quick) -> None:
        super().__init__(game)
        self.talk = Talk(game.deck, self.one)
        self._readings: dict[int, dict[int, bool]] = {}  # each reader's own
        self._liar = -1  # who poses as one
        self._to_hear: list[tuple[int, bool]] = []  # what those who hear of the executed know of them

    # By day

    def execute(self) -> int:
        game, talk = self.game, self.talk
        for reader, found in self._readings.items():
            if reader in game.living and (reader in talk.claims or self._has_news(found)):
                talk.claim(reader, found)
        if talk.claims:
            self._lie()
            self._speak_of_the_executed()
        while self._pleads(chosen := talk.suspect(game.living)):
            pass
        return chosen

    def _has_news(self, found: dict[int, bool]) -> bool:
        return self.game.day >= _LATEST_DAY or any(found[other] for other in found if other in self.game.living)

    def _lie(self) -> None:
        """Once in a game, one of their side contests a claim: a helper always, and otherwise perhaps a creature."""
        game, talk = self.game, self.talk
        if self._liar == -1:
            helpers = [p for p in game.living if game.roles[p].team.plain and p not in game.pack]
            bluffs = (len(game.pack) > 1 and self.random() < _BLUFFS) or any(map(talk.is_accused, game.pack))
            self._liar = self.one(helpers) if helpers else self.one(game.pack) if bluffs else -2
        if self._liar in game.living:
            self._make_up_readings(self._liar)

    def _make_up_readings(self, liar: int) -> None:
        game, said = self.game, dict(self.talk.claims.get(liar, {}))
        knows_the_pack = liar in game.pack or game.rules.get(game.roles[liar].told_the_pack_if)
        unnamed = [player for player in game.living if player != liar and player not in said]
        while unnamed and len(said) < game.day - (not game.rules[house_rules.FIRST_READING]):
            unnamed.remove(target := self.one(unnamed))
            is_a_friend = knows_the_pack and target in game.pack
            said[target] = not is_a_friend and self.random() < _ACCUSES
        self.talk.claim(liar, said)

    def _speak_of_the_executed(self) -> None:
        for player in self.game.holders("")[:1]:
            for executed, was_creature in self._to_hear:
                if self.talk.test(executed, was_creature):
                    self.talk.trusted.add(player)
            self._to_hear = []

    def _pleads(self, player: int) -> bool:
        """Whether the one who is about to be executed gives the table a reason to think again."""
        game, talk, role = self.game, self.talk, self.game.roles[player]
        if player in talk.claims or player in talk.trusted:
            return False
        if role.meets and (fellows := [p for p in game.living if game.roles[p].meets and p != player]):
            talk.trusted.update((player, *fellows))
        elif player in self._readings:
            talk.claim(player, self._readings[player])
        elif role.pack and self._liar < 0 and talk.readers and self.random() < _BLUFFS:
            self._liar = player
            self._make_up_readings(player)
        else:
            return False
        return True

    def shoot(self, player: int) -> int:
        return self.talk.suspect(self.game.living)

    # At night

    def attack(self, options: list[int]) -> int:
        game, talk = self.game, self.talk
        if game.lovers:
            options = [player for player in options if game.lovers.get(player) not in game.pack] or options
        readers = [player for player in talk.believed() if player in options]
        if readers and (not talk.guards or self.random() < _RISKS_A_GUARD):
            return self.one(readers)
        rest = [player for player in options if player not in talk.claims] or options
        return self.one([player for player in rest if talk.is_cleared(player)] or rest)

    def guard(self, options: list[int]) -> int:
        return self.one([player for player in self.talk.believed() if player in options] or options)

    def check(self, player: int, options: list[int]) -> int:
        known, trusted = self._readings.get(player, ()), self.talk.trusted
        return self.one([other for other in options if other not in known and other not in trusted] or options)

    def learn(self, player: int, target: int, is_creature: bool) -> None:
        self._readings.setdefault(player, {})[target] = is_creature

    def betray(self, player: int, options: list[int]) -> int:
        game = self.game
        options = [other for other in options if game.lovers.get(player) != other]
        return self.one(options) if options and 3 * len(game.pack) > len(game.living) else -1

    def heals(self, player: int, victim: int) -> bool:
        is_dear = victim in (player, self.game.lovers.get(player), *self.talk.believed())
        return is_dear or self.random() < _HEALS_ANYONE

    def poison(self, player: int, options: list[int], is_doomed: bool) -> int:
        options = [other for other in options if self.game.lovers.get(player) != other]
        if is_doomed and options:
            return self.talk.suspect(options)
        return self.one([other for other in options if self.talk.is_surely_accused(other)] or [-1])

    # What everyone sees

    def saw_die(self, player: int, cause: str) -> None:
        game, role = self.game, self.game.roles[player]
        is_shown = game.rules[house_rules.REVEAL] or role.shoots
        self.talk.died(player, at_night=cause == powers.Attack.task, role=role if is_shown else None)
        if cause == EXECUTE:
            self._to_hear.append((player, game.seems_a_creature(player)))

    def saw_spared(self, player: int) -> None:
        self.talk.trusted.add(player)
        self.talk.test(player, False)
