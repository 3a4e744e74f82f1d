"""The cards on the table, which everyone knows, and whether they make a game."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from narrator.engine.cues import Pacing, Script
from narrator.engine.flow import Arrangement, Data, Mode
from narrator.engine.messages import Message, RoleName, Value
from narrator.engine.reports import Outcome
from narrator.engine.roles import OpenRule, Rules, built_in
from narrator.games.base import Deck, ExtraCard, Fault
from narrator.games.one_night import script
from narrator.games.one_night.boxes.teams import ANY_DECK, OPEN_RULES, TEAMS
from narrator.games.one_night.definitions import FEWEST_PLAYERS, HOUSE, MOST_PLAYERS, Aim, Role, Roles
from narrator.games.one_night.effects import Effect
from narrator.games.one_night.flow import OneNightFlow
from narrator.games.one_night.goals import creature_teams
from narrator.games.one_night.plan import Call, calls_for
from narrator.games.one_night.round import Round
from narrator.games.one_night.setup import Setup
from narrator.games.one_night.steps import CENTER_CARDS
from narrator.games.one_night.stock import Stock


class OneNightDeck(Deck):
    def __init__(self, cards: tuple[str, ...], rules: Rules, roles: Roles, chosen_extra: str | None = None) -> None:
        """`cards` are those that are shuffled, and so without the extra one."""
        self.cards, self.rules, self.roles, self._chosen_extra = cards, rules, roles, chosen_extra
        self._bringer = next((roles[card] for card in cards if roles[card].extra), None)
        self._plain_extra = built_in(roles, self._bringer.team.plain).id if self._bringer else None
        self.extra = self._plain_extra and (chosen_extra or self._plain_extra)
        self.all_cards = (*cards, self.extra) if self.extra else cards
        copied_from_center = any(roles[card].copies and not roles[card].mimics for card in cards)
        self.wakeful = self.all_cards if copied_from_center else cards  # the cards that a player could act as

    @property
    def players(self) -> int:
        return len(self.cards) - CENTER_CARDS

    @property
    def all_roles(self) -> Roles:
        return self.roles

    @cached_property
    def present(self) -> list[Role]:
        """Each role that a player could act as, once, in wake order."""
        return [role for role in self.roles.values() if role.id in self.wakeful]

    @cached_property
    def in_play(self) -> list[Role]:
        """The same, of the roles that a player could hold at dawn."""
        return [role for role in self.roles.values() if role.id in self.all_cards]

    @cached_property
    def effects(self) -> list[Effect]:
        return list(dict.fromkeys(step.effect for role in self.present for step in role.steps))

    @cached_property
    def calls(self) -> list[Call]:
        return calls_for(self.roles, self.wakeful)

    @cached_property
    def stock(self) -> Stock:
        return Stock(self.roles, self.all_cards, extra=self.extra)

    def setup(self, players: Sequence[str], untold: Sequence[str] = ()) -> Setup:
        return Setup.of(players, self.rules, self.stock, self.extra is not None, untold)

    def extras(self) -> dict[str, str]:
        keys = [role.extra.key for role in self.roles.values() if role.extra]
        return dict.fromkeys(keys, self._chosen_extra) if self._chosen_extra else {}

    def extra_cards(self) -> list[ExtraCard]:
        if not (bringer := self._bringer) or not bringer.extra or not self.extra:
            return []
        kin = tuple(role.id for role in self.roles.values() if role.creature and role.team.id == bringer.team.id)
        return [ExtraCard(bringer.extra.key, bringer.name, self.extra, kin)]

    def open_rules(self) -> list[OpenRule]:
        bearing = [(role.team.lone_rule, role) for role in self.present if role.creature and not role.dreams]
        bearing += [(role.team.helper_rule, role) for role in self.in_play if not role.creature]
        return [
            rule._replace(roles=roles)
            for rule in OPEN_RULES
            if (roles := tuple(role.name for key, role in bearing if key == rule.setting.key))
        ]

    def faults(self) -> list[Fault]:
        if self.players < FEWEST_PLAYERS:
            return [Fault(Message("deck.too-few", count=len(self.cards)))]
        faults = []
        if self._bringer and self._bringer.extra and self.extra:
            team, extra = self._bringer.team, self.roles[self.extra]
            if not extra.creature or extra.team.id != team.id:
                why = Message("deck.wrong-extra", role=extra.name, creature=team.creatures())
                faults.append(Fault(why, self._bringer.extra.key))
        if not self.rules[ANY_DECK]:
            faults += [Fault(message, waiver=ANY_DECK) for message in self._oddities()]
        return faults

    def _oddities(self) -> list[Message]:
        found = []
        if self.players > MOST_PLAYERS:
            found.append(Message("deck.too-many", count=len(self.cards), players=self.players, most=MOST_PLAYERS))
        for role in self.present:
            if role.meets and self.cards.count(role.id) % 2:
                found.append(Message("deck.pairs", role=role.name, id=role.id))
            if role.needs_mover and not any(other.moves_others for other in self.present):
                movers = [other for other in self.roles.values() if other.moves_others]
                ids, names = [mover.id for mover in movers], [mover.name for mover in movers]
                found.append(Message("deck.no-mover", role=role.name, movers=ids, names=names))
        if not any(role.creature for role in self.present):
            creatures = {role.team.id for role in self.roles.values() if role.creature}
            found.append(Message("deck.no-creature", creatures=[t.creatures() for t in TEAMS if t.id in creatures]))
        return found

    def pause_keys(self) -> list[str]:
        return [call.name for call in self.calls]

    def one_too_many(self) -> Message | None:
        if not (bringer := self._bringer) or not bringer.extra:
            return None
        if sum(self.roles[card].creature and self.roles[card].team is bringer.team for card in self.cards) < 2:
            return None
        return Message("deck.extra-listed", role=bringer.name, creature=bringer.team.creatures(), key=bringer.extra.key)

    def warnings(self) -> list[Fault]:
        counts = Counter(self.cards if self.extra == self._plain_extra else self.all_cards)  # a box has the plain one
        warnings = [
            Fault(Message("deck.stand-ins", count=counts[role.id], role=role.name, in_box=role.in_box))
            for role in self.in_play
            if role.box != HOUSE and counts[role.id] > role.in_box
        ]
        if not self.extra:
            bringers = [role.name for role in self.roles.values() if role.extra]
            warnings += [Fault(Message("deck.idle-extra", key=key, roles=bringers), key) for key in self.extras()]
        return warnings

    def layout(self) -> list[tuple[Message, Value]]:
        tokens = [Message("layout.card-tokens")]
        for effect in self.effects:
            if needed := effect.tokens(self.stock.most_users(effect.verb)):
                tokens.append(needed)
        rows: list[tuple[Message, Value]] = [
            (Message("layout.cards", count=len(self.cards)), self.counted()),
            (Message("layout.tokens"), Message("layout.parts", items=tokens)),
            (Message("layout.deal"), Message("layout.how-to-deal", players=self.players, center=CENTER_CARDS)),
        ]
        if self.extra:
            key = "layout.one-more" if self.extra in (*self.cards, self._plain_extra) else "layout.another"
            rows.append((Message("layout.extra"), Message(key, role=RoleName(self.extra))))
        return rows

    def guide(self) -> list[Message]:
        feared = creature_teams(self.roles, self.all_cards)
        creatures = [team.creatures() for team in feared]
        goals = [Message("guide.hunt", team=TEAMS[0].name, creatures=creatures)]
        for team in feared:
            goals.append(Message("guide.survive", team=team.name, creature=team.creatures()))
            for role in (role for role in self.in_play if role.team.id == team.id and not role.creature):
                aim = Message(f"aim.{self.rules[team.helper_rule]}") if team.helper_rule else ""
                key = "guide.lone-helper" if aim else "guide.helper"
                goals.append(Message(key, role=role.name, team=team.name, creature=team.creatures(), aim=aim))
        for role in (role for role in self.in_play if role.team.aim is Aim.DIE):
            plain = built_in(self.roles, role.team.plain).name
            goals.append(Message("guide.follow" if role.follows else "guide.die", role=role.name, plain=plain))
        tokens = [Message(key) for effect in self.effects for key in effect.guide]
        return [*goals, Message("guide.card"), *tokens, Message("guide.vote")]

    def scripts(self, pacing: Pacing) -> dict[str, Script]:
        return {"": self.night(pacing)}

    def night(self, pacing: Pacing) -> Script:
        return script.narration(self, pacing, refereed=False)

    def repertoire(self, pacing: Pacing, arrangement: Arrangement) -> Script:
        narration = script.narration(self, pacing, arrangement.refereed) if arrangement.narrated else ()
        return (*narration, script.every_verdict(self)) if arrangement.refereed else narration

    def start(self, players: Sequence[str], chance: random.Random) -> Round:
        return Round.dealt(self.setup(players), self.cards, self.all_cards[len(self.cards) :], chance)

    def begin(
        self, players: Sequence[str], pacing: Pacing, arrangement: Arrangement, chance: random.Random
    ) -> OneNightFlow:
        return OneNightFlow(self, tuple(players), pacing, arrangement, narrating=arrangement.narrated)

    def resume(
        self, players: Sequence[str], pacing: Pacing, mode: Mode, outcome: Outcome | None, kept: Data
    ) -> OneNightFlow:
        return OneNightFlow.resumed(self, tuple(players), pacing, mode, kept)
