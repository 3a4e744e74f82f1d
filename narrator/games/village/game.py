"""Village, as the rest of the program sees it."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from narrator.engine.cues import Say
from narrator.engine.flow import Data
from narrator.engine.messages import Message, RuleError, Value
from narrator.engine.odds import Suggestion, Wish, Work
from narrator.engine.reports import Outcome
from narrator.engine.roles import Rules
from narrator.games.base import Deck, Extras, Game, Origin
from narrator.games.village.deck import deck_checks
from narrator.games.village.deck.deck import OTHER_PAUSES, VillageDeck
from narrator.games.village.deck.night_plan import Topic, every_call
from narrator.games.village.engine import dealing
from narrator.games.village.formats import record, record_reader, replay
from narrator.games.village.formats.record import Chronicle
from narrator.games.village.model.basic_types import MOST_PLAYERS
from narrator.games.village.model.house_rules import SETTINGS
from narrator.games.village.model.role import Role, Roles
from narrator.games.village.model.roles import ROLES, TEAMS
from narrator.games.village.narration import night_script
from narrator.games.village.scenes import format_1
from narrator.parsing.fields import FieldReader
from narrator.parsing.house_roles import HouseTeam
from narrator.parsing.role_names import RoleNames
from narrator.parsing.yaml_tree import Node


class VillageGame(Game[Role]):
    nicknames = ("Mafia",)
    id = starter = record.GAME
    usual_players, most_players = 7, MOST_PLAYERS
    spare_cards, discussion, is_refereed = 0, 90.0, False
    line_prefix = "village."
    settings, record_keys, telltale = SETTINGS, record_reader.KEYS, "days"
    roles = ROLES
    teams = tuple(HouseTeam(team.id, team.nicknames, team.plain) for team in TEAMS)

    def invented(self, role: str, title: str, team: str, creature: bool, wakes: bool) -> Role:
        own = next(each for each in TEAMS if each.id == team)
        return self.modelled(role, title, ROLES[own.plain]) if creature else Role(role, title=title, team=own)

    def modelled(self, role: str, title: str, model: Role) -> Role:
        only_with_others = (model.creature or model.meets) and all(power.shared for power in model.powers)
        pause = None if only_with_others else model.pause
        return replace(model, id=role, title=title, like=model.id, pause=pause, nicknames=())

    def deck(self, cards: tuple[str, ...], rules: Rules, roles: Roles, extras: Extras) -> VillageDeck:
        return VillageDeck(cards, rules, roles)

    def suggest(self, roles: Roles, rules: Rules, wish: Wish, chance: random.Random) -> Work[Suggestion]:
        from narrator.games.village.advice import suggest_deck

        return suggest_deck.suggest(VillageDeck(tuple(wish.kept), rules, roles), wish, chance)

    def pause_keys(self, roles: Roles) -> list[str]:
        told = [role.id for role in roles.values() if role.told_the_pack_if]
        return [*(call.name for call in every_call(roles)), *told, Topic.LOVERS.value, *OTHER_PAUSES]

    def role_lines(self, roles: Roles) -> Iterable[Say]:
        return night_script.role_lines(roles)

    def list_lines(self) -> Iterable[Say]:
        return (Say("village.revealed", roles=(role.id,)) for role in ROLES.values() if not role.shown_as)

    def listing(self, by_id: bool) -> list[tuple[Message, list[Sequence[Value]]]]:
        return [(self.title, [(role.id if by_id else role.name, role.summary) for role in ROLES.values()])]

    def describe(self, role: Role) -> list[tuple[Message, Value]]:
        return [(Message("roles.team"), role.team.name), (Message("roles.does"), role.summary)]

    def judge(
        self,
        reader: FieldReader,
        root: Node,
        fields: Mapping[str, Node],
        roles: Roles,
        names: RoleNames,
        origin: Origin,
    ) -> Chronicle:
        told = record_reader.read(reader, root, fields, names)
        rules = reader.rules(fields.get("rules"), self.title, SETTINGS)
        reader.finish()
        deck = VillageDeck((*told.dealt.values(), *told.spare), rules, roles)
        if deck.has_spares != bool(told.spare):
            raise RuleError(Message("village.refusal.no-spares" if deck.has_spares else "village.refusal.spares"))
        faults = [fault.message for fault in deck_checks.of_any_game(deck)]
        if faults or not dealing.has_a_creature(deck, list(told.dealt.values())):
            raise RuleError(*faults or [Message("village.refusal.deal-again")], about=("dealt",))
        return Chronicle(replay.replay(deck, told))

    def upgraded(self, deck: Deck, players: Sequence[str], outcome: Outcome | None, stored: Data) -> Data:
        assert isinstance(outcome, Chronicle)
        return format_1.pending(outcome.village, stored)


GAME = VillageGame()
