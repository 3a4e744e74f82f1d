"""The roles in a game, which everyone knows, and whether they make one."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

from narrator.engine.cues import Pacing, Script
from narrator.engine.flow import Data
from narrator.engine.messages import Message, Value
from narrator.engine.odds import Odds, Work
from narrator.engine.reports import Outcome
from narrator.engine.roles import Rules, built_in
from narrator.engine.scenes import Arrangement, Mode
from narrator.games.base import Deck, Fault
from narrator.games.village.deck import deck_checks, night_plan
from narrator.games.village.deck.night_plan import Call
from narrator.games.village.engine import dealing
from narrator.games.village.formats.record import Chronicle
from narrator.games.village.model.basic_types import SPARE, SPARES, Slot
from narrator.games.village.model.house_rules import FIRST_KILL, SHERIFF
from narrator.games.village.model.powers import SecondLover
from narrator.games.village.model.role import Role, Roles, Team, face
from narrator.games.village.model.roles import COUPLE, ENDINGS, TEAMS
from narrator.games.village.model.state import Village
from narrator.games.village.narration import day_script, night_script
from narrator.games.village.scenes import save_restore
from narrator.games.village.scenes.flow import VillageFlow

_GUIDE = ("dead", "day", "vote", "night")


class VillageDeck(Deck):
    def __init__(self, cards: tuple[str, ...], rules: Rules, roles: Roles) -> None:
        self.cards, self.rules, self.roles = cards, rules, roles
        self._rounds: dict[int, list[tuple[Slot, ...]]] = {}

    @property
    def players(self) -> int:
        return len(self.cards) - len(SPARES) * self.has_spares

    @property
    def all_roles(self) -> Roles:
        return self.roles

    @cached_property
    def present(self) -> list[Role]:
        return [role for role in self.roles.values() if role.id in self.cards]

    @cached_property
    def possible(self) -> list[Role]:
        """With those that a player may turn into."""
        return [*self.present, *(built_in(self.roles, role.turns_into) for role in self.present if role.turns)]

    @cached_property
    def has_spares(self) -> bool:
        return any(power.slot is SPARE for role in self.present for power in role.powers)

    @cached_property
    def has_lovers(self) -> bool:
        return any(isinstance(power, SecondLover) for role in self.present for power in role.powers)

    @cached_property
    def faces(self) -> Counter[str]:
        """The real cards that the game needs."""
        return Counter(face(self.roles, card).id for card in self.cards)

    @cached_property
    def calls(self) -> list[Call]:
        """Those of an ordinary night: the second with an attack, on which every lasting power is due."""
        return night_plan.calls(self, 1 if self.rules[FIRST_KILL] else 2)

    def rounds(self, night: int) -> list[tuple[Slot, ...]]:
        if night not in self._rounds:
            self._rounds[night] = night_plan.rounds(self, night)
        return self._rounds[night]

    @cached_property
    def endings(self) -> list[Team]:
        """Those that these cards allow. It takes two deaths at once to leave nobody alive."""
        own = [TEAMS[0], *(role.team for role in self.possible), *(role.pack for role in self.present)]
        kills = any(role.shoots or len(role.powers) > 1 for role in self.present)
        is_no_side = [team for team in ENDINGS if not team.solo and team not in (*TEAMS, COUPLE)]
        return [team for team in ENDINGS if team in (*own, *[COUPLE] * self.has_lovers, *is_no_side * kills)]

    @cached_property
    def holding(self) -> Counter[str]:
        """How many cards have each task."""
        return Counter(power.task for card in self.cards for power in self.roles[card].powers)

    def with_cards(self, cards: Sequence[str]) -> "VillageDeck":
        return VillageDeck(tuple(cards), self.rules, self.roles)

    def odds(self, chance: random.Random) -> Work[Odds]:
        from narrator.games.village.advice import odds

        return odds.odds(self, chance)

    def imbalance(self) -> Work[Message | None]:
        from narrator.games.village.advice import odds

        return odds.imbalance(self)

    def faults(self) -> list[Fault]:
        return [*deck_checks.of_any_game(self), *deck_checks.of_a_set(self)]

    def layout(self) -> list[tuple[Message, Value]]:
        rows: list[tuple[Message, Value]] = [
            (Message("layout.roles", count=len(self.cards)), self.counted()),
            (Message("layout.deal"), Message("layout.two-spare" if self.has_spares else "layout.one-each")),
        ]
        for role in (role for role in self.present if role.shown_as):
            disguise = Message("layout.disguise", role=role.name, face=face(self.roles, role.id).name)
            rows.append((Message("layout.real-cards"), disguise))
        peeking = (Message("layout.peeks", role=role.name) for role in self.present if role.peeks)
        return [*rows, *((Message("layout.note"), note) for note in peeking)]

    def guide(self) -> list[Message]:
        sides = [team for team in (*TEAMS, *self.endings) if team in self.endings]
        named = (team for team in dict.fromkeys(sides) if team in (*TEAMS, COUPLE) or team.solo)
        goals = [team.text(team.worded("goal", self.rules)) for team in named]
        return [
            *goals,
            *(Message(f"village.guide.{part}") for part in (*_GUIDE, *[SHERIFF] * bool(self.rules[SHERIFF]))),
        ]

    def pause_keys(self) -> list[str]:
        told = [role.id for role in self.present if role.told_the_pack_if]
        calls = (call.name for call in (*self.calls, *night_plan.calls(self, 0, by_sight=True)))
        return [*calls, *told, *OTHER_PAUSES]

    def other_pauses(self, pacing: Pacing) -> list[tuple[str, Message, float]]:
        whole = Message(
            "village.each-round" if len(self.rounds(0)) + len(self.rounds(1)) > 2 else "village.whole-night"
        )
        floors = ((key, Message(f"village.pause.{key}"), 0.0) for key in (day_script.DEFENCE, day_script.LAST_WORDS))
        return [(night_script.NIGHT, whole, night_script.round_time(self, pacing)), *floors]

    def scripts(self, pacing: Pacing) -> dict[str, Script]:
        """The three stretches of a game whose results a moderator signals by hand."""
        first = night_script.called_night(self, pacing, Mode.HAND, night_plan.calls(self, 0, by_sight=True))
        election = [day_script.election(pacing, Mode.HAND)] if self.rules[SHERIFF] else []
        return {
            "first-night": (night_script.opening(self, pacing, "hand"), *first, *day_script.dawn(), *election),
            "night": self.night(pacing),
            "day": (*day_script.discussion(pacing), day_script.vote(pacing, Mode.HAND)),
        }

    def night(self, pacing: Pacing) -> Script:
        return *night_script.called_night(self, pacing, Mode.HAND, self.calls), *day_script.dawn()

    def repertoire(self, pacing: Pacing, arrangement: Arrangement) -> Script:
        mode = arrangement.mode
        return *night_script.every_section(self, pacing, mode), *day_script.every_section(self, pacing, mode)

    def start(self, players: Sequence[str], chance: random.Random, held: Mapping[str, str] | None = None) -> Village:
        return dealing.deal(self, players, chance, held)

    def begin(
        self, players: Sequence[str], pacing: Pacing, arrangement: Arrangement, chance: random.Random
    ) -> VillageFlow:
        return VillageFlow.begun(self, players, pacing, arrangement, chance)

    def resume(
        self, players: Sequence[str], pacing: Pacing, mode: Mode, outcome: Outcome | None, kept: Data
    ) -> VillageFlow:
        assert isinstance(outcome, Chronicle)
        return save_restore.resumed(VillageFlow(self, outcome.village.players, pacing, mode, outcome.village, ""), kept)


OTHER_PAUSES = (night_script.TURN, night_script.NIGHT, day_script.DEFENCE, day_script.LAST_WORDS)
