"""Village's rules once more, on seat numbers, since the engine is too slow for thousands of games.

It leaves out what no model needs: the votes, the Sheriff, and going home. A test has the engine judge its games.
"""

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING

from narrator.engine.roles import built_in
from narrator.games.village.model import goals, house_rules, powers
from narrator.games.village.model.role import Role, Turns
from narrator.games.village.model.roles import COUPLE, NO_TEAM, TEAMS

if TYPE_CHECKING:
    from narrator.games.village.advice.strategies import ByLot
    from narrator.games.village.deck.deck import VillageDeck

EXECUTE, SHOOT, GRIEF = "execute", "shoot", "grief"  # ways to die, beside the attack
Log = list[tuple[int, int, str, int]]  # the night or the day before it, the player, the task and the target


class Quick:
    """One game. `play` gives the id of the team that wins it."""

    def __init__(self, deck: "VillageDeck", chance: random.Random, log: Log | None = None) -> None:
        self.deck, self.rules, self.chance, self._log = deck, deck.rules, chance, log
        cards, count = [deck.roles[card] for card in deck.cards], deck.players
        chance.shuffle(cards)
        while deck.has_spares and not any(role.pack for role in cards[:count]):
            chance.shuffle(cards)
        self.dealt, self.roles = cards, cards[:count]
        self.living = list(range(count))
        self.day = 0
        self.pack: list[int] = []  # its living
        self.lovers: dict[int, int] = {}
        self._holders: dict[str, list[int]] = {}  # by task, for as long as they live and can use it
        self._models: dict[int, int] = {}
        self._guarded: dict[int, int] = {}  # last night, by whom
        self._used: set[int] = set()  # who has been tough, or spared

    def holders(self, task: str) -> list[int]:
        return [player for player in self._holders.get(task, ()) if player in self.living]

    def others(self, player: int) -> list[int]:
        others = self.living.copy()
        others.remove(player)
        return others

    def seems_a_creature(self, player: int) -> bool:
        role = self.roles[player]
        return bool(role.pack or (role.reads_as and built_in(self.deck.roles, role.reads_as).pack))

    def _did(self, player: int, task: str, target: int) -> int:
        if self._log is not None:
            self._log.append((self.day, player, task, target))
        return target

    def play(self, model: "ByLot") -> str:
        self._begin(model)
        while True:
            self._night(model)
            if winner := self._winner():
                return winner
            self.day += 1
            chosen = self._did(-1, EXECUTE, model.execute())
            role = self.roles[chosen]
            if role.spared_once and chosen not in self._used:
                self._used.add(chosen)
                model.saw_spared(chosen)
                continue
            self._die([chosen], model, EXECUTE)
            if winner := role.team.id if role.team.goal is goals.one_is_executed else self._winner():
                return winner

    def _begin(self, model: "ByLot") -> None:
        spare = self.dealt[len(self.roles) :]
        for player, role in enumerate(self.roles):
            may_take = spare and any(isinstance(power, powers.Take) for power in role.powers)
            if may_take and (taken := model.one([0, 1] if all(card.pack for card in spare) else [0, 1, -1])) >= 0:
                role = self.roles[player] = spare[self._did(player, powers.Take.task, taken)]
            for power in role.powers:
                self._holders.setdefault(power.task, []).append(player)
        self.pack = [player for player, role in enumerate(self.roles) if role.pack]
        for player in self.holders(powers.FirstLover.task):
            one = self._did(player, powers.FirstLover.task, model.one(self.living))
            other = self._did(player, powers.SecondLover.task, model.one(self.others(one)))
            self.lovers = {one: other, other: one}
        for player in self.holders(powers.Model.task):
            self._models[player] = self._did(player, powers.Model.task, model.one(self.others(player)))

    def _night(self, model: "ByLot") -> None:
        if self.day or self.rules[house_rules.FIRST_READING]:
            for player in self.holders(powers.Divine.task):
                self._read(player, model)
        if not (attacks := house_rules.attacks_by(self.rules, self.day)):
            return
        prey = [player for player in self.living if player not in self.pack]
        victim = self._did(self.pack[0], powers.Attack.task, model.attack(prey)) if prey else -1
        is_saved, slain = victim in self._guard(model), []
        for player in self.holders(powers.Betray.task) if attacks % 2 == 0 else ():
            if (target := model.betray(player, [other for other in self.pack if other != player])) >= 0:
                slain.append(self._did(player, powers.Betray.task, target))
        for player in self.holders(powers.Heal.task) if victim >= 0 else ():
            if model.heals(player, victim):
                is_saved = self._spend(player, powers.Heal.task, victim) >= 0
        for player in self.holders(powers.Poison.task):
            options = [other for other in self.living if other != player and other != victim]
            if (target := model.poison(player, options, is_doomed=victim == player and not is_saved)) >= 0:
                slain.append(self._spend(player, powers.Poison.task, target))
        if victim >= 0 and not is_saved and self._falls(victim):
            slain.append(victim)
        self._die(slain, model, powers.Attack.task)

    def _spend(self, player: int, task: str, target: int) -> int:
        self._holders[task].remove(player)
        return self._did(player, task, target)

    def _read(self, player: int, model: "ByLot") -> None:
        is_blind, options = bool(self.roles[player].shown_as), self.others(player)
        if not self.day and self.rules[house_rules.RANDOM_WHITE]:
            options = [other for other in options if is_blind or not self.seems_a_creature(other)]
        if options:
            target = self._did(player, powers.Divine.task, model.check(player, options))
            model.learn(player, target, not is_blind and self.seems_a_creature(target))

    def _guard(self, model: "ByLot") -> Sequence[int]:
        tonight = {}
        for player in self.holders(powers.Guard.task):
            last = self._guarded.get(player, -1)
            options = self.living.copy() if self.rules[house_rules.SELF_GUARD] else self.others(player)
            if last in options and (last == player or not self.rules[house_rules.GUARD_TWICE]):
                options.remove(last)
            if options:
                tonight[player] = self._did(player, powers.Guard.task, model.guard(options))
        self._guarded = tonight
        return list(tonight.values())

    def _falls(self, victim: int) -> bool:
        role = self.roles[victim]
        if role.tough and victim not in self._used:
            self._used.add(victim)
            return False
        if role.turns is Turns.ATTACKED:
            self._turn(victim)
        return role.turns is not Turns.ATTACKED

    def _turn(self, player: int) -> None:
        self.roles[player] = built_in(self.deck.roles, self.roles[player].turns_into)
        self.pack.append(player)

    def _die(self, players: list[int], model: "ByLot", cause: str) -> None:
        shooters: list[int] = []
        while players:
            for player in (*players, *(self.lovers[player] for player in players if player in self.lovers)):
                if player in self.living:
                    self.living.remove(player)
                    if player in self.pack:
                        self.pack.remove(player)
                    shooters += [player] * self.roles[player].shoots
                    model.saw_die(player, GRIEF if cause == EXECUTE and player not in players else cause)
            players, cause = [], SHOOT
            if shooters and self.living:
                shooters.sort(reverse=True)
                shooter = shooters.pop()
                players = [self._did(shooter, SHOOT, model.shoot(shooter))]
        for player in [p for p, other in self._models.items() if p in self.living and other not in self.living]:
            del self._models[player]
            self._turn(player)

    def _are_crossed(self) -> bool:
        one, other = (self.roles[lover].team for lover in self.lovers)
        return one is not other or one.solo

    def _winner(self) -> str | None:
        living, pack = self.living, self.pack
        if not living:
            return NO_TEAM.id
        if not pack and not self.lovers:
            return TEAMS[0].id
        is_crossed = bool(self.lovers) and next(iter(self.lovers)) in living and self._are_crossed()
        if is_crossed and len(living) == len(self.lovers):
            return COUPLE.id
        if not pack:
            return TEAMS[0].id
        if 2 * len(pack) < len(living) and self.rules[house_rules.PACK_WINS] != house_rules.LAST:
            return None
        return self._pack_wins([self.roles[player] for player in living], is_crossed)

    def _pack_wins(self, living: list[Role], is_crossed: bool) -> str | None:
        team = next(role.pack for role in living if role.pack)
        if any(role.pack and role.team is not team for role in living):
            return living[0].team.id if len(living) == 1 else None
        has_enemies = self.rules[house_rules.PACK_WINS] == house_rules.LAST and any(r.team is not team for r in living)
        return None if is_crossed or has_enemies else team.id
