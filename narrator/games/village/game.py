"""Village, as the rest of the program sees it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from narrator.engine.cues import Say
from narrator.engine.flow import Data
from narrator.engine.messages import Message, RuleError, Value
from narrator.engine.reports import Outcome
from narrator.engine.roles import Rules
from narrator.games.base import Deck, Extras, Game, Origin
from narrator.games.village import format_1, record, script
from narrator.games.village.deck import VillageDeck
from narrator.games.village.definitions import MOST_PLAYERS, Role, Roles
from narrator.games.village.plan import every_call
from narrator.games.village.record import Chronicle, ToldDay
from narrator.games.village.roles import ROLES, SETTINGS, TEAMS
from narrator.games.village.state import SKIP, Picks
from narrator.reading.document import Node
from narrator.reading.house_roles import HouseTeam
from narrator.reading.reader import Reader
from narrator.reading.role_names import RoleNames
from narrator.reading.seats import Seats

_NO_PICK = dict.fromkeys((SKIP, "none", "nobody", "abstain"), SKIP)
_PICKS_OF_A_DAY = ("votes", "runoff", "night")


class VillageGame(Game[Role]):
    nicknames = ("Mafia",)
    id = starter = record.GAME
    usual_players, most_players = 7, MOST_PLAYERS
    spare_cards, discussion, real_cards = 0, 90.0, False
    line_prefix = "village."
    settings, record_keys, telltale = SETTINGS, ("first_night", "days"), "days"
    roles = ROLES
    teams = tuple(HouseTeam(team.id, team.nicknames, team.plain) for team in TEAMS)

    def invented(self, role: str, title: str, team: str, creature: bool, wakes: bool) -> Role:
        own = next(each for each in TEAMS if each.id == team)
        return self.modelled(role, title, ROLES[own.plain]) if creature else Role(role, title=title, team=own)

    def modelled(self, role: str, title: str, model: Role) -> Role:
        pause = None if model.creature else model.pause  # a creature wakes with its pack
        return replace(model, id=role, title=title, like=model.id, pause=pause, nicknames=())

    def deck(self, cards: tuple[str, ...], rules: Rules, roles: Roles, extras: Extras) -> VillageDeck:
        return VillageDeck(cards, rules, roles)

    def pause_keys(self, roles: Roles) -> list[str]:
        told = [role.id for role in roles.values() if role.told_the_pack_if]
        return [*(call.name for call in every_call(roles)), *told, script.TURN, script.NIGHT]

    def role_lines(self, roles: Roles) -> Iterable[Say]:
        return script.role_lines(roles)

    def listing(self) -> list[tuple[Message, list[Sequence[Value]]]]:
        return [(self.title, [(role.id, role.summary) for role in ROLES.values()])]

    def describe(self, role: Role) -> list[tuple[Message, Value]]:
        return [(Message("roles.team"), role.team.name), (Message("roles.does"), role.summary)]

    def judge(
        self, reader: Reader, root: Node, fields: Mapping[str, Node], roles: Roles, names: RoleNames, origin: Origin
    ) -> Chronicle:
        seats = Seats.read(reader, root, fields)
        if "dealt" not in fields:
            reader.fault(root, "there are no roles: add `dealt`, with each player's role")
        dealt = seats.roles(fields.get("dealt"), names)
        rules = reader.rules(fields.get("rules"), "Village rule", SETTINGS)
        first_night = _picks(seats, fields.get("first_night"), "first_night")
        days = []
        for node in reader.items(fields.get("days"), "days"):
            day = reader.fields(node, "key of a day", ("left", *_PICKS_OF_A_DAY))
            left = dict.fromkeys(filter(None, map(seats.player, seats.listed(day.get("left"), "left"))))
            days.append(ToldDay(tuple(left), *(_picks(seats, day.get(key), key) for key in _PICKS_OF_A_DAY)))
        reader.finish()
        if faults := VillageDeck(tuple(dealt.values()), rules, roles).unplayable():
            raise RuleError(*(fault.message for fault in faults), about=("dealt",))
        return Chronicle(record.replay(roles, rules, dealt, first_night, days))

    def upgraded(self, deck: Deck, players: Sequence[str], outcome: Outcome | None, stored: Data) -> Data:
        assert isinstance(outcome, Chronicle)
        return format_1.pending(outcome.village, stored)


def _picks(seats: Seats, node: Node | None, what: str) -> Picks | None:
    if node is None:
        return None
    entries = seats.each(node, what).items()
    return {player: (seats.player(value, _NO_PICK) if value.value else None) or SKIP for player, value in entries}


GAME = VillageGame()
