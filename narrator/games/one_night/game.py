"""One Night's `Game` and `Deck`, through which the rest of the program uses this package.

Modules that only some commands need are imported on first use, so that commands start quickly.
"""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from types import MappingProxyType
from typing import TYPE_CHECKING

from narrator.engine.messages import Message, RuleError, Value
from narrator.engine.reports import Outcome
from narrator.engine.roles import OpenRule, Rules, built_in
from narrator.engine.wake_order import ORDER
from narrator.games.base import Deck, ExtraCard, Extras, Fault, Game, Origin
from narrator.games.one_night.boxes import ARTIFACTS, ARTIFACTS_KEY, BOXES, EXTRA_KEYS, ROLES
from narrator.games.one_night.boxes.teams import SETTINGS, TEAMS
from narrator.games.one_night.engine import order_checks
from narrator.games.one_night.engine.call_order import Call, calls_for, usual_turns, wake_order
from narrator.games.one_night.model.cards_in_play import plain_extra
from narrator.games.one_night.model.effects import LOOK, SWAP
from narrator.games.one_night.model.role import HOUSE, MOVE_TIME, Aim, Copied, Role, Roles
from narrator.games.one_night.model.steps import CENTER_CARDS, Target, may, up_to
from narrator.games.one_night.referee.record import GAME as ID
from narrator.games.one_night.referee.record import Record
from narrator.parsing.fields import FieldReader
from narrator.parsing.house_roles import HouseTeam
from narrator.parsing.role_names import RoleNames
from narrator.parsing.yaml_tree import Node
from narrator.text import duration

if TYPE_CHECKING:
    from narrator.engine.cues import Cue, Pacing, Say, Script
    from narrator.engine.flow import Data, Flow
    from narrator.engine.lessons import Topic
    from narrator.engine.odds import Odds, Suggestion, Wish, Work
    from narrator.engine.scenes import Arrangement, Mode
    from narrator.engine.state import State
    from narrator.games.one_night.deck.deck import DeckData
    from narrator.games.one_night.referee.declared_result import DeclaredResult
    from narrator.games.one_night.referee.verdict import Verdict

# The steps of a house role that wakes and has no model.
_HOUSE_ROLE_STEPS = (up_to(4, LOOK, Target.ANY), may(SWAP, (Target.ANY, Target.ANY)))
_CREATURE_TEAMS = {role.team.id for role in ROLES.values() if role.creature}


class OneNightDeck(Deck):
    """A deck as the rest of the program uses it. It hands its `data` to the module that does each job."""

    def __init__(self, data: "DeckData") -> None:
        self.data, self.cards, self.rules = data, data.cards, data.rules

    @property
    def players(self) -> int:
        return self.data.players

    @property
    def all_roles(self) -> Roles:
        return self.data.roles

    def extras(self) -> Extras:
        return self.data.extras

    def extra_lists(self) -> Mapping[str, Sequence[str]]:
        return {ARTIFACTS_KEY: self.data.artifacts} if self.data.artifacts_given else {}

    def extra_cards(self) -> list[ExtraCard]:
        return self.data.extra_cards()

    def idle_extras(self) -> list[str]:
        return self.data.idle_extras()

    def open_rules(self) -> list[OpenRule]:
        return self.data.open_rules()

    def sides(self) -> list[Value]:
        roles = self.data.possible_roles
        teams = dict.fromkeys(role.team for role in roles if role.team.plain)
        names = (name for team in teams for name in (team.name, built_in(self.all_roles, team.plain).name))
        return [*names, *(role.name for role in roles if role.goal)]

    def called(self, as_usual: bool = False) -> list[Role]:
        roles, cards = self.data.roles, self.data.acting_cards
        calls = [turn.calls[0] for turn in usual_turns(roles, cards)] if as_usual else calls_for(roles, cards)
        return [call.role for call in calls if not (call.mimic or call.gathering)]

    def pause_keys(self) -> list[str]:
        return [call.name for call in calls_for(self.data.roles, self.data.acting_cards)]

    # Drawn instructions

    @property
    def themes(self) -> Sequence[str]:
        return self.data.themes

    def spoken_by(self, has_line: Callable[[str], bool]) -> "OneNightDeck":
        return OneNightDeck(self.data.spoken_by(has_line))

    def drawing(self, seed: int, for_a_file: bool = False) -> "OneNightDeck":
        return OneNightDeck(self.data.drawing(seed, for_a_file))

    def draws(self) -> "Data":
        return self.data.draws()

    def fixed(self) -> Sequence[tuple[Value, object]]:
        teams = ((Message("render.told-team", call=call), team) for call, team in self.data.told.items())
        return [*self.draws().items(), *teams]

    # Checks and advice

    def faults(self) -> list[Fault]:
        from narrator.games.one_night.deck import deck_checks

        return deck_checks.faults(self.data)

    def warnings(self) -> list[Fault]:
        from narrator.games.one_night.deck import deck_checks

        return deck_checks.warnings(self.data)

    def one_too_many(self) -> Message | None:
        from narrator.games.one_night.deck import deck_checks

        return deck_checks.one_too_many(self.data)

    def layout(self) -> list[tuple[Message, Value]]:
        from narrator.games.one_night.deck import layout

        return [(Message("layout.cards", count=len(self.cards)), self.counted()), *layout.layout(self.data)]

    def guide(self) -> list[Message]:
        from narrator.games.one_night.deck import layout

        return list(layout.guide(self.data))

    def odds(self, chance: random.Random) -> "Work[Odds]":
        from narrator.games.one_night.advice import odds

        return odds.odds(self.data, chance)

    def imbalance(self) -> "Work[Message | None]":
        from narrator.games.one_night.advice import odds

        yield 0
        return odds.imbalance(self.data)

    # Narrating and playing

    def scripts(self, pacing: "Pacing") -> dict[str, "Script"]:
        return {"": self.night(pacing)}

    def night(self, pacing: "Pacing") -> "Script":
        from narrator.games.one_night.narration import script

        return script.narration(self.data.sample, pacing, refereed=False)

    def repertoire(self, pacing: "Pacing", arrangement: "Arrangement") -> "Script":
        from narrator.engine.scenes import Mode
        from narrator.games.one_night.narration import script, spoken_verdict

        narration = script.every_narration(self.data, pacing, arrangement.refereed) if arrangement.narrated else ()
        narration = self.lesson(arrangement.topics) + narration
        narration += script.for_a_locked_phone(narration) if arrangement.mode is Mode.PHONES else ()
        return (*narration, spoken_verdict.every_verdict(self.data)) if arrangement.refereed else narration

    def topics(self) -> "list[Topic]":
        from narrator.games.one_night.narration.topics import topics

        return topics(self.data)

    def after_a_lesson(self) -> "Sequence[Cue]":
        from narrator.games.one_night.narration.lessons import look_at_card

        return look_at_card()

    def start(self, players: Sequence[str], chance: random.Random) -> "State":
        return self.data.start(players, chance)

    def begin(
        self, players: Sequence[str], pacing: "Pacing", arrangement: "Arrangement", chance: random.Random
    ) -> "Flow":
        from narrator.games.one_night.scenes.flow import OneNightFlow

        return OneNightFlow(self.data, tuple(players), pacing, arrangement, narrating=arrangement.narrated)

    def resume(
        self, players: Sequence[str], pacing: "Pacing", mode: "Mode", outcome: Outcome | None, kept: "Data"
    ) -> "Flow":
        from narrator.games.one_night.scenes.flow import OneNightFlow

        return OneNightFlow.resumed(self.data, tuple(players), pacing, mode, kept)


class OneNight(Game[Role]):
    id = ID
    nicknames = ("One Night Ultimate Werewolf", "onuw")
    starter, usual_players, most_players = "starter", 5, max(role.seats for role in ROLES.values())
    spare_cards, discussion, is_refereed = CENTER_CARDS, 300.0, True
    settings, set_keys = SETTINGS, (*EXTRA_KEYS, ARTIFACTS_KEY)
    set_lists = MappingProxyType({ARTIFACTS_KEY: ("artifact", tuple(ARTIFACTS))})
    roles = ROLES
    teams = tuple(
        HouseTeam(t.id, t.nicknames, t.plain if t.id in _CREATURE_TEAMS else "") for t in TEAMS if t.aim is not Aim.OWN
    )

    def invented(self, role: str, title: str, team: str, creature: bool, wakes: bool) -> Role:
        sleeper = Role(role, title=title, box=HOUSE, team=next(t for t in TEAMS if t.id == team), creature=creature)
        if creature:
            plain = ROLES[sleeper.team.plain]
            sleeper = replace(sleeper, dusk=plain.dusk, pack_steps=plain.pack_steps, pack_draw=plain.pack_draw)
        return replace(sleeper, pause=MOVE_TIME, copied=Copied.WITH, steps=_HOUSE_ROLE_STEPS) if wakes else sleeper

    def modelled(self, role: str, title: str, model: Role) -> Role | None:
        if model.mimics:
            return None
        made = replace(model, id=role, title=title, like=model.id, box=HOUSE, nicknames=())
        has_company = model.leads or model.call  # a role whose model shares its call with others wakes in that call
        return replace(made, pause=None, call="", copied=Copied.NEVER) if has_company else made

    def arranged(self, roles: Roles) -> Roles:
        """Adjust the roles that are called before the mimic, who has not copied anyone yet when they wake."""
        instead = {Copied.WITH: Copied.NEVER, Copied.OWN_CALL: Copied.NEXT}
        early = takewhile(lambda role: not role.mimics, roles.values())
        return {
            **roles,
            **{role.id: replace(role, copied=instead[role.copied]) for role in early if role.copied in instead},
        }

    def ranked(self, role: Role, rank: int) -> Role:
        return replace(role, rank=rank)

    def call_name(self, role: Role) -> str:
        return Call(role).name

    def deck(self, cards: tuple[str, ...], rules: Rules, roles: Roles, extras: Extras) -> Deck:
        from narrator.games.one_night.deck.deck import DeckData

        return OneNightDeck(DeckData(cards, rules, roles, extras))

    def suggest(self, roles: Roles, rules: Rules, wish: "Wish", chance: random.Random) -> "Work[Suggestion]":
        from narrator.games.one_night.advice import suggest_deck

        return suggest_deck.suggest(roles, rules, wish, chance)

    def pause_keys(self, roles: Roles) -> list[str]:
        return [call.name for call in wake_order(roles)]

    def role_lines(self, roles: Roles) -> Iterable["Say"]:
        from narrator.games.one_night.narration.script import role_lines

        return role_lines(roles)

    def list_lines(self) -> Iterable["Say"]:
        from narrator.games.one_night.narration.script import list_lines

        return list_lines(ROLES)

    def boxes(self) -> Sequence[str]:
        return (*BOXES, HOUSE)

    def picker(self, role: Role) -> "Data":
        return {"box": role.box, "most": role.in_box, "pairs": role.meets}

    def listing(self, by_id: bool) -> list[tuple[Message, list[Sequence[Value]]]]:
        def row(role: Role) -> Sequence[Value]:
            return (role.id, role.box, role.summary) if by_id else (role.name, Message(f"box.{role.box}"), role.summary)

        return [
            (Message(key), [row(role) for role in ROLES.values() if role.wakes == wakes])
            for key, wakes in (("roles.one-night-waking", True), ("roles.one-night-sleeping", False))
        ]

    def describe(self, role: Role) -> list[tuple[Message, Value]]:
        waking = [other for other in ROLES.values() if other.wakes]
        wakes = Message("roles.never")
        if role.pack and not role.dreams:
            wakes = Message("roles.with-the-pack", team=role.pack.name)
        if role.pause is not None:
            before = waking[: waking.index(role)]
            when = Message("roles.after", role=before[-1].name) if before else Message("roles.first")
            wakes = Message("roles.wakes-when", when=when, pause=duration(role.pause))
        rows: list[tuple[Message, Value]] = [
            (Message("roles.team"), role.team.name),
            (Message("roles.does"), role.summary),
            (Message("roles.in-the-box"), Message("roles.copies", count=role.in_box, box=role.box)),
            (Message("roles.wakes"), wakes),
        ]
        how = {Copied.AT_ONCE: "at-once", Copied.WITH: "with", Copied.OWN_CALL: "own-call", Copied.NEXT: "own-call"}
        for mimic in (other for other in ROLES.values() if other.mimics and role.copied in how):
            copied = Message(f"roles.copied-{how[role.copied]}", call=Call(role, mimic).name)
            rows.append((Message("heading.call", role=mimic.name), copied))
        return rows

    def record_keys(self) -> tuple[str, ...]:
        from narrator.games.one_night.formats import record_reader

        return record_reader.KEYS

    def judge(
        self,
        reader: FieldReader,
        root: Node,
        fields: Mapping[str, Node],
        roles: Roles,
        names: RoleNames,
        origin: Origin,
    ) -> "Verdict | DeclaredResult":
        from narrator.games.one_night.formats import record_reader
        from narrator.games.one_night.referee.declared_result import WINNERS
        from narrator.games.one_night.referee.verdict import UnsettledError

        if WINNERS in fields:
            return record_reader.declared(reader, root, fields)
        record = record_reader.RecordReader(reader, root, fields, roles, names).read(origin)
        if against_the_order := order_checks.objections(record.roles, record.cards or record.faces | record.ordered):
            raise RuleError(*against_the_order, about=(ORDER,))
        try:
            return _verdict(record, origin)
        except UnsettledError:  # the verdict may depend on an unnamed extra card, so assume the plain one
            plain = plain_extra(roles, record.deck or list(roles))
            if plain and not record.extra and not record.dealt:
                with suppress(RuleError):
                    return _verdict(record._replace(extra=plain), origin)
            raise

    def upgraded(self, deck: Deck, players: Sequence[str], outcome: Outcome | None, stored: "Data") -> "Data":
        from narrator.games.one_night.formats import format_1

        assert isinstance(deck, OneNightDeck)
        return format_1.pending(deck.data, players, stored)


def _verdict(record: Record, origin: Origin) -> "Verdict":
    """Judge a record. Unless the program saved it, refuse a card that cannot have seen the role that it became."""
    from narrator.games.one_night.referee.record_checks import check_sights
    from narrator.games.one_night.referee.verdict import Verdict

    verdict = Verdict(record, lenient=origin.saved)
    if not origin.saved:
        check_sights(record)
    return verdict


GAME = OneNight()
