"""Two ways for simulated players to make their choices. `docs/odds.md` describes both."""

import random
from collections.abc import Callable, Sequence
from itertools import islice

from narrator.games.village.advice import clues
from narrator.games.village.advice.suspicion import Suspicion
from narrator.games.village.deck.deck import VillageDeck
from narrator.games.village.model import house_rules
from narrator.games.village.model.basic_types import SKIP, SLOTS, YES, Cause
from narrator.games.village.model.powers import attacks, charms, first_night, potions, readings
from narrator.games.village.model.powers.base import Power
from narrator.games.village.model.role import Role
from narrator.games.village.model.table import AVENGED, Table

_LATEST_DAY = 3  # by this day a reader comes forward, even without having found a creature
_BLUFFS, _ACCUSES, _RISKS_A_GUARD, _HEALS_ANYONE = 0.5, 0.3, 0.5, 0.5  # probabilities
_FEW_UNCHARMED = 5  # once no more than these are left, the village looks for the charmer among them
_SPLITS = 0.2  # the probability that a vote is split, if nobody is accused
_CHOOSE_FIRST = (
    first_night.FirstLover.task,
    first_night.SecondLover.task,
    first_night.Model.task,
    readings.Divine.task,
    attacks.Attack.task,
)


def choosing_order(power: Power) -> int:
    """Return a sort key for the choices of one round. Changing the order changes the figures that a seed gives."""
    if power.task in _CHOOSE_FIRST:
        return _CHOOSE_FIRST.index(power.task)
    return len(_CHOOSE_FIRST) + SLOTS.index(power.slot)


class ByLot:
    """The players of one game, who draw every choice from the legal ones."""

    def __init__(self, deck: VillageDeck, table: Table[Role], chance: random.Random) -> None:
        self.table, self.random = table, chance.random

    def one(self, options: Sequence[str]) -> str:
        """Draw one of the options. This is quicker than `Random.choice`."""
        return options[int(self.random() * len(options))]

    def vote_out(self) -> str:
        return self.one(self.table.living)

    def is_split(self, suspect: str) -> bool:
        """Decide whether the vote on the day's suspect fails to single them out."""
        return self.random() < _SPLITS

    def shoot(self, player: str) -> str:
        return self.one(self.table.living)

    def choose(self, player: str, power: Power, options: list[str]) -> str:
        """Return one of a power's legal options, or SKIP. SKIP is drawn like an option if the power is optional."""
        if power.optional and power.is_usable(self.table, player) and power.unless_chosen(self.table) == SKIP:
            return self.one([*options, SKIP])
        return self.one(options) if options else SKIP

    def see_deaths(self) -> None:
        """Take note of the players who have died since the last call."""

    def saw_spared(self, player: str) -> None:
        """Take note that a player was voted out and survived."""


class Informed(ByLot):
    """Players who act on what their own role knows, and on what has been said or seen in public.

    A reader is a player whose power tells whether others are creatures. A power that is not in `_TACTICS` is used
    by lot.
    """

    def __init__(self, deck: VillageDeck, table: Table[Role], chance: random.Random) -> None:
        super().__init__(deck, table, chance)
        self.suspicion = Suspicion(deck, self.one)
        self._readings: dict[str, dict[str, bool]] = {}  # by reader: whether each target appeared to be a creature
        self._liars: list[str] = []  # the players who pretend to be readers
        self._may_contest = True  # whether the creatures' side has yet to decide on a liar
        self._has_clues = deck.holding[readings.Sniff.task] > 0 or any(role.growls for role in deck.present)
        self._sniffs: clues.Sniffs = {}  # those that have not been discussed yet
        self._sought: dict[str, dict[str, bool]] = {}  # by seeker: whether each target is a real reader
        self._plays_to_the_last = deck.rules[house_rules.PACK_WINS] == house_rules.LAST
        self._deaths_seen = 0
        self._someone_hears = deck.holding[readings.HearTheExecuted.task] > 0
        self._executed: list[tuple[str, bool]] = []  # as `_readings`, for the executed who have not been discussed yet

    # By day

    def vote_out(self) -> str:
        table, suspicion = self.table, self.suspicion
        if self._has_clues:
            clues.share(table, self._sniffs, suspicion)
        for reader, found in self._readings.items():
            if reader not in table.fates and (reader in suspicion.claims or self._has_news(found)):
                suspicion.claim(reader, found)
        if suspicion.claims:
            self._lie()
            if self._someone_hears:
                self._speak_of_the_executed()
        if self._pack_outvotes():
            return self._prey([player for player in table.living if player not in self._pack()])
        among = self._may_be_charming() or table.living
        while self._pleads(chosen := suspicion.suspect(among)):
            pass
        return chosen

    def _may_be_charming(self) -> list[str]:
        """Return the uncharmed players, if they are few and somebody was charmed last night. The charmed know both."""
        table = self.table
        if charms.CHARMED not in table.marks or charms.Charm.task not in table.nights[-1]:
            return []
        charmed = charms.charmed(table)
        free = [player for player in table.living if player not in charmed]
        return free if charmed and len(free) <= _FEW_UNCHARMED else []

    def is_split(self, suspect: str) -> bool:
        return not (self.suspicion.is_accused(suspect) or self._pack_outvotes()) and super().is_split(suspect)

    def _pack_outvotes(self) -> bool:
        """Check whether the pack needs everyone else dead, and has the votes to execute them without hiding."""
        return self._plays_to_the_last and len(self.table.living) / 2 < len(self._pack()) < len(self.table.living)

    def _has_news(self, found: dict[str, bool]) -> bool:
        return self.table.day >= _LATEST_DAY or any(found[other] for other in found if other not in self.table.fates)

    def _pack(self) -> list[str]:
        """Return the living creatures who know what they are. One who has just turned is not told until nightfall."""
        table = self.table
        if not table.turned:
            return table.creatures
        return [player for player in table.creatures if table.turned.get(player) != table.day]

    def _allies_known_to(self, player: str) -> list[str]:
        """Return the creatures whom a player knows. A helper who is told of them hears only at the start."""
        table, pack = self.table, self._pack()
        if player in pack:
            return pack
        is_told = table.role[player].is_told_the_pack(table.rules)
        return [other for other in pack if other not in table.turned] if is_told else []

    def _lie(self) -> None:
        """Let the creatures' side contest the first claim: by a helper if any, or else sometimes by a creature."""
        table = self.table
        if self._may_contest:
            pack, role = self._pack(), table.role
            helpers = [player for player in table.living if role[player].team.plain and not role[player].pack]
            bluffs = (len(pack) > 1 and self.random() < _BLUFFS) or any(map(self.suspicion.is_accused, pack))
            self._liars += [self.one(helpers)] if helpers else [self.one(pack)] if bluffs else []
            self._may_contest = False
        for liar in self._liars:
            if liar not in table.fates:
                self._make_up_readings(liar)

    def _make_up_readings(self, liar: str) -> None:
        table, said = self.table, dict(self.suspicion.claims.get(liar, {}))
        allies = self._allies_known_to(liar)
        unnamed = [player for player in table.living if player != liar and player not in said]
        while unnamed and len(said) < table.day - (not table.rules[house_rules.FIRST_READING]):
            exposed = [other for other in unnamed if self._sought[liar].get(other)] if liar in self._sought else []
            unnamed.remove(target := self.one(exposed or unnamed))
            said[target] = bool(exposed) or (target not in allies and self.random() < _ACCUSES)
        self.suspicion.claim(liar, said)

    def _speak_of_the_executed(self) -> None:
        """Let a player who learns about the executed test the claims. They are trusted if they disprove one."""
        for player in self.table.living:
            if any(isinstance(power, readings.HearTheExecuted) for power in self.table.role[player].powers):
                for executed, was_creature in self._executed:
                    if self.suspicion.test(executed, was_creature):
                        self.suspicion.trusted.add(player)
                self._executed = []
                return

    def _pleads(self, player: str) -> bool:
        """Let the player who is about to be voted out defend themselves. Return True if the table thinks again."""
        table, suspicion, role = self.table, self.suspicion, self.table.role[player]
        if player in suspicion.claims or player in suspicion.trusted:
            return False
        if role.meets and (fellows := [other for other in table.living if table.role[other].meets and other != player]):
            suspicion.trusted.update((player, *fellows))
        elif role.shows_card:
            self.saw_spared(player)  # the card proves as much as surviving the vote would
        elif player in self._readings:
            suspicion.claim(player, self._readings[player])
        elif player in self._pack() and self._has_room_to_lie() and self.random() < _BLUFFS:
            self._liars, self._may_contest = [*self._liars, player], False
            self._make_up_readings(player)
        else:
            return False
        return True

    def _has_room_to_lie(self) -> bool:
        """Check that no creature has lied, and that the number of claims does not show that a helper has."""
        suspicion = self.suspicion
        has_lied = any(self.table.role[liar].pack for liar in self._liars)
        return not has_lied and suspicion.readers > 0 and len(suspicion.claims) <= suspicion.readers

    def shoot(self, player: str) -> str:
        return self.suspicion.suspect(self.table.living)

    # At night

    def choose(self, player: str, power: Power, options: list[str]) -> str:
        if (tactic := _TACTICS.get(type(power))) is None:
            return super().choose(player, power, options)
        return tactic(self, player, power, options) if options else SKIP

    def attack(self, player: str, power: Power, options: list[str]) -> str:
        table = self.table
        if table.rules[house_rules.ATTACK_OWN] and not (options := [p for p in options if p not in table.creatures]):
            return SKIP
        return self._prey(options)

    def _prey(self, options: list[str]) -> str:
        """Choose whom the pack wants dead: a believed reader, or else a player whom the village will not suspect."""
        table, suspicion = self.table, self.suspicion
        if loved := [lover for lover in table.lovers if table.lover_of(lover) in table.creatures]:
            options = [other for other in options if other not in loved] or options
        readers = [other for other in suspicion.believed() if other in options]
        if readers and (not suspicion.guards or self.random() < _RISKS_A_GUARD):
            return self.one(readers)
        rest = [other for other in options if other not in suspicion.claims] or options
        cleared = suspicion.cleared()
        return self.one([other for other in rest if other in cleared] or rest)

    def guard(self, player: str, power: Power, options: list[str]) -> str:
        return self.one([other for other in self.suspicion.believed() if other in options] or options)

    def read(self, player: str, power: Power, options: list[str]) -> str:
        """Choose somebody new if possible, and record whether they appear to be a creature."""
        assert isinstance(power, readings.Divine)
        known, trusted = self._readings.setdefault(player, {}), self.suspicion.trusted
        target = self.one([other for other in options if other not in known and other not in trusted] or options)
        if self.table.has_power(player):
            known[target] = power.reading(self.table, target) is not self.table.innocent
        return target

    def sniff(self, player: str, power: Power, options: list[str]) -> str:
        """Choose a group with as few cleared players as possible, and keep the result for the morning."""
        assert isinstance(power, readings.Sniff)
        table, cleared = self.table, {player, *self.suspicion.cleared()}
        known = {other: len(cleared.intersection(power.group(table, other))) for other in options}
        fewest = min(known.values())
        target = self.one([other for other in options if known[other] == fewest])
        self._sniffs[player] = power.group(table, target), power.reading(table, target) is not table.innocent
        return target

    def seek(self, player: str, power: Power, options: list[str]) -> str:
        """Choose somebody new if possible, and record whether they are a real reader."""
        assert isinstance(power, readings.Seek)
        known = self._sought.setdefault(player, {})
        target = self.one([other for other in options if other not in known] or options)
        known[target] = power.finds(self.table, target)
        return target

    def charm(self, player: str, power: Power, options: list[str]) -> str:
        """Always charm, but leave the claimants for last, since they seldom live long."""
        return self.one([other for other in options if other not in self.suspicion.claims] or options)

    def betray(self, player: str, power: Power, options: list[str]) -> str:
        table, options = self.table, self._without_lover(player, options)
        return self.one(options) if options and 3 * len(table.creatures) > len(table.living) else SKIP

    def heal(self, player: str, power: Power, options: list[str]) -> str:
        """Heal a victim who is dear, and sometimes another. A holder who is not told bets on a believed reader."""
        believed = self.suspicion.believed()
        if (victims := potions.victims_known_to(self.table, player)) is None:
            return self.one([other for other in believed if other in options] or [SKIP])
        dear = [other for other in (player, self.table.lover_of(player), *believed) if other and other in victims]
        if not dear and self.random() >= _HEALS_ANYONE:
            return SKIP
        return YES if YES in options else (dear or victims)[0]

    def poison(self, player: str, power: Power, options: list[str]) -> str:
        options = self._without_lover(player, options)
        if options and self._expects_to_die(player):
            return self.suspicion.suspect(options)
        accused = self.suspicion.surely_accused()
        return self.one([other for other in options if other in accused] or [SKIP])

    def _without_lover(self, player: str, options: list[str]) -> list[str]:
        lover = self.table.lover_of(player)
        return [other for other in options if other != lover] if lover else options

    def _expects_to_die(self, player: str) -> bool:
        """Check whether a player knows of an attack on them that they have not healed. Nobody is told of a guard."""
        is_healed = self.table.picks.get(potions.Heal.task, {}).get(player) in (YES, player)
        return player in (potions.victims_known_to(self.table, player) or ()) and not is_healed

    # What everyone sees

    def see_deaths(self) -> None:
        table = self.table
        for player, (cause, _) in islice(table.fates.items(), self._deaths_seen, None):
            role = table.role[player]
            is_shown = table.rules[house_rules.REVEAL] or (role.shoots and table.has_power(player))
            self.suspicion.died(player, at_night=cause is Cause.NIGHT, role=role if is_shown else None)
            if self._someone_hears and cause is Cause.EXECUTED and AVENGED not in table.marks:
                self._executed.append((player, table.camp(player) is not table.innocent))
        self._deaths_seen = len(table.fates)

    def saw_spared(self, player: str) -> None:
        self.suspicion.trusted.add(player)
        self.suspicion.test(player, False)


# How informed players use each kind of power. A tactic is given at least one option, and returns one of them or SKIP.
_TACTICS: dict[type[Power], Callable[[Informed, str, Power, list[str]], str]] = {
    attacks.Attack: Informed.attack,
    attacks.SecondAttack: Informed.attack,
    attacks.Guard: Informed.guard,
    readings.Divine: Informed.read,
    readings.Sniff: Informed.sniff,
    readings.Seek: Informed.seek,
    charms.Charm: Informed.charm,
    charms.SecondCharm: Informed.charm,
    attacks.Betray: Informed.betray,
    potions.Heal: Informed.heal,
    potions.HealByName: Informed.heal,
    potions.Poison: Informed.poison,
}
