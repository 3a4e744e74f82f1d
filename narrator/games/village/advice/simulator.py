"""Playing games quickly for the odds. The engine supplies every rule, and a strategy makes every choice.

A simulated game has no ballots, Sheriff or going home. The strategy simply names the player whom each day votes out.
It also says whether the vote is split, if a role or a house rule makes that matter.
"""

import random
from collections.abc import Mapping

from narrator.games.village.advice.strategies import ByLot, choosing_order
from narrator.games.village.deck.deck import VillageDeck
from narrator.games.village.engine import dealing, deaths, night, verdicts
from narrator.games.village.engine.victory import victory
from narrator.games.village.model import house_rules
from narrator.games.village.model.basic_types import MAIN, SKIP, SPARE
from narrator.games.village.model.powers.base import Power
from narrator.games.village.model.role import Role
from narrator.games.village.model.table import Table
from narrator.games.village.model.traits import Team


class Simulator:
    """Plays any number of games with one deck and one strategy."""

    def __init__(self, deck: VillageDeck, strategy: type[ByLot], chance: random.Random) -> None:
        self._deck, self._strategy, self._chance = deck, strategy, chance
        self._players = [str(seat) for seat in range(deck.players)]
        self._powers = night.in_call_order(role for role in deck.roles.values() if role in deck.possible)
        self._rank = {power: choosing_order(power) for power in self._powers}
        self._has_understudies = any(role.is_understudy for role in deck.present)
        self._rounds: dict[int, list[set[Power]]] = {}  # by night
        self._tie = house_rules.after_a_tie(deck.rules)
        self._split_is_void = self._tie in ("", house_rules.NOBODY)  # a split vote executes nobody
        self._split_matters = self._split_is_void or any(role.takes_the_blame for role in deck.present)
        self._holders: list[tuple[str, Power]] = []
        self._holders_of: Mapping[str, Role] = {}  # the players' roles, as they were when `_holders` was made
        self._understudies: set[str] = set()  # the players who had such a role then

    def deal(self) -> Table[Role]:
        cards = list(self._deck.cards)
        self._chance.shuffle(cards)
        while self._deck.has_spares and not dealing.has_a_creature(self._deck, cards[: len(self._players)]):
            self._chance.shuffle(cards)
        return dealing.new_table(self._deck, self._players, cards)

    def play(self, table: Table[Role]) -> Team:
        """Play a newly dealt table to the end, and return the team that wins."""
        strategy = self._strategy(self._deck, table, self._chance)
        while True:
            self._choose_at_night(table, strategy)
            night.dawn(table, self._powers)
            if winner := self._after_deaths(table, strategy):
                return winner
            chosen = self._voted_out(table, strategy)
            if deaths.execute(table, chosen) and chosen:
                strategy.saw_spared(chosen)
            if winner := self._after_deaths(table, strategy):
                return winner

    def _voted_out(self, table: Table[Role], strategy: ByLot) -> str | None:
        """Return whom the day votes out. A split vote is a tie, or falls short where a majority is needed."""
        chosen = strategy.vote_out()
        if not (self._split_matters and strategy.is_split(chosen)):
            return chosen
        blamed = verdicts.blamed_for_a_tie(table) if self._tie else None
        return blamed or (None if self._split_is_void else chosen)

    def _choose_at_night(self, table: Table[Role], strategy: ByLot) -> None:
        """Let each living player use their powers. One holder of a shared power chooses for all of them."""
        out, picks = table.fates, table.picks
        may_promote = self._has_understudies
        for due in self._rounds.get(table.night) or self._plan(table.night):
            if table.role is not self._holders_of:
                self._find_holders(table)
            if may_promote and all(power.slot is not SPARE for power in due):
                may_promote = False
                if not self._understudies <= out.keys() and night.promote(table):
                    self._find_holders(table)
            for player, power in self._holders:
                if power not in due or player in out or (power.shared and power.task in picks):
                    continue
                if (target := strategy.choose(player, power, night.options(table, player, power))) != SKIP:
                    night.pick(table, player, power, target)

    def _plan(self, number: int) -> list[set[Power]]:
        """Work out and remember the powers that are due in each round of a night."""
        due = [power for power in self._powers if power.is_due(self._deck.rules, number)]
        rounds = sorted({power.slot.round for power in due} | ({MAIN.round} if self._has_understudies else set()))
        self._rounds[number] = [{power for power in due if power.slot.round == each} for each in rounds]
        return self._rounds[number]

    def _find_holders(self, table: Table[Role]) -> None:
        rank = self._rank
        holders = [(player, power) for player, role in table.role.items() for power in role.powers if power.task]
        self._holders, self._holders_of = sorted(holders, key=lambda holder: rank[holder[1]]), table.role
        self._understudies = {player for player, role in table.role.items() if role.is_understudy}

    @staticmethod
    def _after_deaths(table: Table[Role], strategy: ByLot) -> Team | None:
        """Play out what follows from a night or a vote, and return the winning team if there is one."""
        strategy.see_deaths()
        while shooter := deaths.shooter(table):
            deaths.shoot(table, strategy.shoot(shooter))
            strategy.see_deaths()
        deaths.settle(table)
        won = victory(table)
        return won[0] if won else None
