"""Village's implementations of `Game` and `Deck`, through which the rest of the program uses this package.

Modules that only some commands need are imported on first use, so that commands start quickly.
"""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from typing import TYPE_CHECKING

from narrator.engine.cues import Pacing, Say, Script
from narrator.engine.flow import Data
from narrator.engine.lessons import Topic as LessonTopic
from narrator.engine.messages import Message, RuleError, Value
from narrator.engine.odds import Odds, Suggestion, Wish, Work
from narrator.engine.reports import Outcome
from narrator.engine.roles import Rules
from narrator.engine.scenes import Arrangement, Mode
from narrator.engine.wake_order import in_own_order
from narrator.games import base
from narrator.games.base import Extras, Fault, Game, Origin
from narrator.games.village.deck import deck_checks, night_plan
from narrator.games.village.deck.deck import VillageDeck
from narrator.games.village.deck.night_plan import every_call
from narrator.games.village.model import basic_types
from narrator.games.village.model.house_rules import NOMINATIONS, SETTINGS, SHERIFF
from narrator.games.village.model.role import Role, Roles
from narrator.games.village.model.roles import COUPLE, ROLES, TEAMS
from narrator.games.village.model.traits import face, leader
from narrator.games.village.narration import day_script, lessons, night_length, night_script
from narrator.games.village.reports import day_rules
from narrator.parsing.fields import FieldReader
from narrator.parsing.house_roles import HouseTeam
from narrator.parsing.role_names import RoleNames
from narrator.parsing.yaml_tree import Node

if TYPE_CHECKING:
    from narrator.games.village.engine.apply import Playable
    from narrator.games.village.formats.record import Record
    from narrator.games.village.scenes.flow import VillageFlow

_HOUSE_PAUSE = 10.0  # seconds for a house role's call
_SPEECHES = (day_script.SPEECH, day_script.DEFENCE, day_script.LAST_WORDS)
_OTHER_PAUSES = (night_script.TURN, night_script.NIGHT, *_SPEECHES)


class Deck(VillageDeck, base.Deck):
    """A Village deck that can be checked, described, narrated and played."""

    @property
    def all_roles(self) -> Roles:
        return self.roles

    def odds(self, chance: random.Random) -> Work[Odds]:
        from narrator.games.village.advice import odds

        return odds.odds(self, chance)

    def imbalance(self) -> Work[Message | None]:
        from narrator.games.village.advice import odds

        return odds.imbalance(self)

    def faults(self) -> list[Fault]:
        return deck_checks.faults(self)

    def layout(self) -> list[tuple[Message, Value]]:
        rows: list[tuple[Message, Value]] = [
            (Message("layout.roles", count=len(self.cards)), self.counted()),
            (Message("layout.deal"), Message("layout.two-spare" if self.has_spares else "layout.one-each")),
        ]
        for role in (role for role in self.present if role.shown_as):
            disguise = Message("layout.disguise", role=role.name, face=face(self.roles, role.id).name)
            rows.append((Message("layout.real-cards"), disguise))
        if called := [role.name for role in self.present if role.by_hand]:
            rows.append((Message(base.CAUTION), Message("layout.house-call", roles=called)))
        peeking = (Message("layout.peeks", role=role.name) for role in self.present if role.peeks)
        return [*rows, *((Message("layout.note"), note) for note in peeking)]

    def guide(self) -> list[Message]:
        sides = [team for team in (*TEAMS, *self.endings) if team in self.endings]
        named = (team for team in dict.fromkeys(sides) if team in (*TEAMS, COUPLE) or team.solo)
        goals = [team.text(team.worded("goal", self.rules)) for team in named]
        return [
            *goals,
            *(Message("sentence", text=text) for label, text in self.layout() if label.key == base.CAUTION),
            Message("village.guide.dead"),
            *day_rules.guide(self),
            Message("village.guide.night"),
            *day_rules.sheriff(self),
        ]

    def called(self, as_usual: bool = False) -> list[Role]:
        usual = night_plan.usually_called(self)
        return usual if as_usual else in_own_order(usual)

    def pause_keys(self) -> list[str]:
        told = [role.id for role in self.present if role.told_the_pack_if]
        calls = (call.name for call in (*night_plan.usual_calls(self), *night_plan.calls(self, 0, by_sight=True)))
        return [*calls, *told, *_OTHER_PAUSES]

    def other_pauses(self, pacing: Pacing) -> list[tuple[str, Message, float]]:
        rounds = len(night_plan.rounds(self, 0)) + len(night_plan.rounds(self, 1))
        whole = Message("village.each-round" if rounds > 2 else "village.whole-night")
        labels = {day_script.DEFENCE: "nominee"} if self.rules[NOMINATIONS] else {}
        speeches = ((key, Message(f"village.pause.{labels.get(key, key)}"), 0.0) for key in _SPEECHES)
        return [(night_script.NIGHT, whole, night_script.round_time(self, pacing)), *speeches]

    def passing_pauses(self, pacing: Pacing) -> list[tuple[str, Message, float]]:
        return [(night_script.TURN, Message("village.pause.turn"), night_script.turn_time(pacing))]

    def scripts(self, pacing: Pacing) -> dict[str, Script]:
        """Return the first night, a later night, a day and any speeches, for a moderator who signals by hand."""
        first = night_script.called_night(self, pacing, Mode.HAND, 0, night_plan.calls(self, 0, by_sight=True))
        election = [day_script.election(self.rules, pacing, Mode.HAND)] if self.rules[SHERIFF] else []
        return {
            "first-night": (night_script.opening(self, pacing, "hand"), *first, *day_script.dawn(), *election),
            "night": self.night(pacing),
            **day_script.day_for_files(self, pacing),
        }

    def night(self, pacing: Pacing) -> Script:
        return *night_script.called_night(self, pacing, Mode.HAND, 1, night_plan.usual_calls(self)), *day_script.dawn()

    def nights(self, pacing: Pacing) -> dict[Mode, Script]:
        return night_length.nights(self, pacing)

    def repertoire(self, pacing: Pacing, arrangement: Arrangement) -> Script:
        mode, lesson = arrangement.mode, self.lesson(arrangement.topics)
        return *lesson, *night_script.every_section(self, pacing, mode), *day_script.every_section(self, pacing, mode)

    def topics(self) -> list[LessonTopic]:
        return list(lessons.topics(self))

    def start(self, players: Sequence[str], chance: random.Random, held: Mapping[str, str] | None = None) -> "Playable":
        from narrator.games.village.engine import dealing
        from narrator.games.village.engine.apply import Playable

        return Playable(dealing.deal(self, players, chance, held))

    def begin(
        self, players: Sequence[str], pacing: Pacing, arrangement: Arrangement, chance: random.Random
    ) -> "VillageFlow":
        from narrator.games.village.scenes.flow import VillageFlow

        return VillageFlow.begun(self, players, pacing, arrangement, chance)

    def resume(
        self, players: Sequence[str], pacing: Pacing, mode: Mode, outcome: Outcome | None, kept: Data
    ) -> "VillageFlow":
        from narrator.games.village.formats.record import Record
        from narrator.games.village.scenes import save_restore
        from narrator.games.village.scenes.flow import VillageFlow
        from narrator.games.village.scenes.scene_state import SceneState

        assert isinstance(outcome, Record)
        recorded = SceneState(self, outcome.village.players, pacing, mode, outcome.village, "")
        return VillageFlow(save_restore.resumed(recorded, kept))


class VillageGame(Game[Role]):
    nicknames = ("Mafia",)
    id = starter = basic_types.GAME
    usual_players, most_players = 7, basic_types.MOST_PLAYERS
    spare_cards, discussion, is_refereed = 0, 90.0, False
    line_prefix = "village."
    settings, telltale = SETTINGS, "days"
    roles = ROLES
    teams = tuple(HouseTeam(team.id, team.nicknames, team.plain) for team in TEAMS)

    def invented(self, role: str, title: str, team: str, creature: bool, wakes: bool) -> Role:
        own = next(each for each in TEAMS if each.id == team)
        made = self.modelled(role, title, ROLES[own.plain]) if creature else Role(role, title=title, team=own)
        return replace(made, pause=_HOUSE_PAUSE, by_hand=True) if wakes else made

    def modelled(self, role: str, title: str, model: Role) -> Role:
        only_with_others = (model.creature or model.meets) and all(power.shared for power in model.powers)
        pause = None if only_with_others else model.pause
        return replace(model, id=role, title=title, like=model.id, pause=pause, nicknames=(), aliases=())

    def ranked(self, role: Role, rank: int) -> Role:
        return replace(role, rank=rank)

    def deck(self, cards: tuple[str, ...], rules: Rules, roles: Roles, extras: Extras) -> Deck:
        return Deck(cards, rules, roles)

    def suggest(self, roles: Roles, rules: Rules, wish: Wish, chance: random.Random) -> Work[Suggestion]:
        from narrator.games.village.advice import suggest_deck

        return suggest_deck.suggest(VillageDeck(tuple(wish.kept), rules, roles), wish, chance)

    def pause_keys(self, roles: Roles) -> list[str]:
        told = [role.id for role in roles.values() if role.told_the_pack_if]
        return [*(call.name for call in every_call(roles)), *told, *night_plan.GATHERINGS, *_OTHER_PAUSES]

    def role_lines(self, roles: Roles) -> Iterable[Say]:
        return night_script.role_lines(roles)

    def list_lines(self) -> Iterable[Say]:
        yield from (Say("village.revealed", roles=(role.id,)) for role in ROLES.values() if not role.shown_as)
        followers = [role.id for role in ROLES.values() if leader(ROLES, role) not in (None, role)]
        yield from (Say("village.kin", roles=pair) for pair in permutations(followers, 2))

    def listing(self, by_id: bool) -> list[tuple[Message, list[Sequence[Value]]]]:
        return [(self.title, [(role.id if by_id else role.name, role.summary) for role in ROLES.values()])]

    def describe(self, role: Role) -> list[tuple[Message, Value]]:
        return [(Message("roles.team"), role.team.name), (Message("roles.does"), role.summary)]

    def record_keys(self) -> tuple[str, ...]:
        from narrator.games.village.formats import record_reader

        return record_reader.KEYS

    def judge(
        self,
        reader: FieldReader,
        root: Node,
        fields: Mapping[str, Node],
        roles: Roles,
        names: RoleNames,
        origin: Origin,
    ) -> "Record":
        from narrator.games.village.engine import dealing
        from narrator.games.village.formats import record_reader, replay
        from narrator.games.village.formats.record import Record

        parsed = record_reader.read(reader, root, fields, names)
        rules = reader.rules(fields.get("rules"), self.title, SETTINGS)
        reader.finish()
        deck = VillageDeck((*parsed.dealt.values(), *parsed.spare), rules, roles)
        if deck.has_spares != bool(parsed.spare):
            raise RuleError(Message("village.refusal.no-spares" if deck.has_spares else "village.refusal.spares"))
        faults = [fault.message for fault in deck_checks.of_any_game(deck)]
        if faults or not dealing.has_a_creature(deck, list(parsed.dealt.values())):
            raise RuleError(*faults or [Message("village.refusal.deal-again")], about=("dealt",))
        return Record(replay.replay(deck, parsed))

    def upgraded(self, deck: base.Deck, players: Sequence[str], outcome: Outcome | None, stored: Data) -> Data:
        from narrator.games.village.formats.record import Record
        from narrator.games.village.scenes import format_1

        assert isinstance(outcome, Record)
        return format_1.pending(outcome.village, stored)


GAME = VillageGame()
