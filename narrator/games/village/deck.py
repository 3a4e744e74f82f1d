"""The roles in a game, which everyone knows, and whether they make one."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

from narrator.engine.cues import Pacing, Script
from narrator.engine.flow import Arrangement, Data, Mode
from narrator.engine.messages import Message, Value
from narrator.engine.reports import Outcome
from narrator.engine.roles import Rules, setting
from narrator.games.base import Deck, Fault
from narrator.games.village import dealing, script
from narrator.games.village.definitions import FEWEST_PLAYERS, MOST_PLAYERS, Role, Roles
from narrator.games.village.flow import VillageFlow
from narrator.games.village.plan import ORDINALS, Call, calls_for, face
from narrator.games.village.record import Chronicle
from narrator.games.village.roles import FIRST_READING, RANDOM_WHITE, TEAMS
from narrator.games.village.state import Village

_GUIDE = ("dead", "day", "vote", "night")


class VillageDeck(Deck):
    def __init__(self, cards: tuple[str, ...], rules: Rules, roles: Roles) -> None:
        self.cards, self.rules, self.roles = cards, rules, roles

    @property
    def players(self) -> int:
        return len(self.cards)

    @property
    def all_roles(self) -> Roles:
        return self.roles

    @cached_property
    def present(self) -> list[Role]:
        return [role for role in self.roles.values() if role.id in self.cards]

    @cached_property
    def faces(self) -> Counter[str]:
        """The real cards that the game needs."""
        return Counter(face(self.roles, card).id for card in self.cards)

    @cached_property
    def calls(self) -> list[Call]:
        return calls_for(self.roles, self.cards)

    def unplayable(self) -> list[Fault]:
        """What rules out even the record of a game."""
        faults = []
        if self.rules[RANDOM_WHITE] and not self.rules[FIRST_READING]:
            faults.append(
                Fault(Message("deck.rule-needs", rule=setting(RANDOM_WHITE), needed=setting(FIRST_READING)), "rules")
            )
        if not FEWEST_PLAYERS <= self.players <= MOST_PLAYERS:
            faults.append(Fault(Message("deck.size", fewest=FEWEST_PLAYERS, most=MOST_PLAYERS, count=self.players)))
        roles = [self.roles[card] for card in self.cards]
        if not any(role.creature for role in roles):
            creatures = [Message(f"team.{team.id}.creature", count=1) for team in TEAMS if team.plain]
            faults.append(Fault(Message("deck.no-creature", creatures=creatures)))
        else:
            faults += [Fault(Message("deck.won-at-once", team=team.name)) for team in TEAMS if team.goal(team, roles)]
        return faults

    def faults(self) -> list[Fault]:
        faults = self.unplayable()
        for role in self.present:
            if (shown := face(self.roles, role.id)).id not in self.cards:
                faults.append(Fault(Message("deck.would-know", role=role.name, real=shown.id, face=shown.name)))
        for call in self.calls:
            if call.number == 1 and self.faces[call.role.id] > len(ORDINALS):
                faults.append(Fault(Message("deck.too-many-to-call", most=len(ORDINALS), role=call.role.name)))
        return faults

    def layout(self) -> list[tuple[Message, Value]]:
        rows: list[tuple[Message, Value]] = [
            (Message("layout.roles", count=self.players), self.counted()),
            (Message("layout.deal"), Message("layout.one-each")),
        ]
        for role in (role for role in self.present if role.shown_as):
            disguise = Message("layout.disguise", role=role.name, face=face(self.roles, role.id).name)
            rows.append((Message("layout.real-cards"), disguise))
        return rows

    def guide(self) -> list[Message]:
        teams = [team for team in TEAMS if any(role.team.id == team.id for role in self.present) or team is TEAMS[0]]
        return [*(team.text("goal") for team in teams), *(Message(f"village.guide.{part}") for part in _GUIDE)]

    def pause_keys(self) -> list[str]:
        told = [role.id for role in self.present if role.told_the_pack_if]
        return [*(call.name for call in self.calls), *told, script.TURN, script.NIGHT]

    def other_pauses(self, pacing: Pacing) -> list[tuple[str, Message, float]]:
        return [(script.NIGHT, Message("village.whole-night"), script.night_time(self, pacing))]

    def scripts(self, pacing: Pacing) -> dict[str, Script]:
        return script.for_moderator(self, pacing)

    def night(self, pacing: Pacing) -> Script:
        return script.called_night(self, pacing, Mode.HAND)

    def repertoire(self, pacing: Pacing, arrangement: Arrangement) -> Script:
        return script.every_section(self, pacing, arrangement.mode)

    def start(self, players: Sequence[str], chance: random.Random, held: Mapping[str, str] | None = None) -> Village:
        return dealing.deal(self.roles, self.rules, self.cards, players, chance, held)

    def begin(
        self, players: Sequence[str], pacing: Pacing, arrangement: Arrangement, chance: random.Random
    ) -> VillageFlow:
        return VillageFlow.begun(self, pacing, arrangement, self.start(players, chance))

    def resume(
        self, players: Sequence[str], pacing: Pacing, mode: Mode, outcome: Outcome | None, kept: Data
    ) -> VillageFlow:
        assert isinstance(outcome, Chronicle)
        return VillageFlow.resumed(self, pacing, mode, outcome.village, kept)
