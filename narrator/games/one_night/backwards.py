"""Working back from the cards turned up, and what the players say they did, to the deal.

The declared moves say where each card came from. That settles every card that a player holds. The rest are tried
only when the night needs their faces, and a card is known if every night that fits agrees on it.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, product

from narrator.errors import RuleError
from narrator.games.one_night.evidence import check_deck, check_outcome, counts_as, misplaced
from narrator.games.one_night.night import Deal, Night, UnknownCardError
from narrator.games.one_night.powers import CENTER, PEEK
from narrator.games.one_night.record import Record
from narrator.games.one_night.roles import COPIERS, Copied, Role
from narrator.games.one_night.table import Table
from narrator.text import listed

_MOST_NIGHTS = 5000
_MOST_READINGS = 200


def _able(record: Record, player: str) -> list[Role]:
    """The roles that could do what a player says, leaving copying aside. Those in sight come first."""
    action = record.night[player]
    did = {verb: places for verb, places in action.did.items() if verb != "copy"}

    def can(role: Role) -> bool:
        steps = {step.verb: step for step in (*role.steps, *([PEEK] if role.werewolf else []))}
        seen = did.get("look", ())
        return all(v in steps and steps[v].match(did[v], player, record.players, seen) is not None for v in did)

    in_sight = {card.face for card in record.revealed.values()} | set(record.deck)
    claimed = action.was if action.was not in COPIERS else None
    roles = [role for role in record.roles.values() if claimed in (None, role.id) and can(role)]
    if not roles:
        why = f"{record.the(claimed)} cannot" if claimed else "no role can"
        raise RuleError(f"{record.claim(player)}, but {why} do that", about=("night", player))
    return sorted(roles, key=lambda role: role.id not in in_sight)


def _could_start_as(record: Record, player: str) -> list[str]:
    action = record.night[player]
    if action.was:
        return [action.was]
    if copied := action.did.get("copy"):
        return ["copycat" if copied[0] in CENTER else "doppelganger"]
    return [role.id for role in _able(record, player)]


def _readings(record: Record) -> Iterator[Table]:
    """Where the cards end up, for each way to read the declared moves."""
    order = list(record.roles)
    movers = [player for player in record.players if {"swap", "shift"} & set(_did(record, player))]
    for roles in islice(product(*(_able(record, player) for player in movers)), _MOST_READINGS):

        def when(move: tuple[str, Role]) -> int:
            player, role = move
            as_doppelganger = any(place not in CENTER for place in _did(record, player).get("copy", ()))
            return order.index("doppelganger" if as_doppelganger and role.copied is Copied.AT_ONCE else role.id)

        table = Table(record.players, len(CENTER))
        table.shielded = {place for player in record.players for place in _did(record, player).get("shield", ())}
        for player, role in sorted(zip(movers, roles, strict=True), key=when):
            did = _did(record, player)
            for step in (step for step in role.steps if step.verb in did):
                if step.verb == "shift":
                    table.shift(did["shift"][0], player)
                elif step.verb == "swap":
                    pairs = step.match(did["swap"], player, record.players, did.get("look", ()))
                    table.rotate([place for _, place in pairs or ()], player)
        yield table


def _did(record: Record, player: str) -> dict[str, tuple[str, ...]]:
    return dict(record.night[player].did) if player in record.night else {}


def _conflicts(record: Record, table: Table) -> list[str]:
    """Each player whose own card, followed through the night, turns out to be one that could not act as they say."""
    conflicts = []
    for player in (player for player in record.players if record.night.get(player)):
        holder, roles = table.place_of(player), _could_start_as(record, player)
        if holder in record.revealed and record.revealed[holder].face not in roles:
            likely = [role for role in roles if role in record.deck] or roles
            expected = listed(map(record.the, likely[:3]), "or")
            conflicts.append(misplaced(record, holder, expected, (player, *table.movers(holder))))
    return conflicts


def _traced_deal(record: Record, table: Table) -> Deal:
    faces = {table.origin[player]: card.face for player, card in record.revealed.items()}
    if record.center or record.deck:
        fourth = len(record.center) == len(CENTER) or "alpha-wolf" in record.deck
    else:
        named = any(CENTER[3] in places for action in record.night.values() for places in action.did.values())
        fourth = named or table.origin[CENTER[3]] != CENTER[3] or "alpha-wolf" in faces.values()
    deal = {place: faces.get(place) for place in table.places[:-1]}
    return deal | ({CENTER[3]: "werewolf"} if fourth else {}) | dict(zip(CENTER, record.center, strict=False))


class _Search:
    def __init__(self, record: Record) -> None:
        self._record = record
        self.nights: list[Night] = []
        self.tries_left = _MOST_NIGHTS
        self.failure: tuple[int, RuleError] | None = None  # from the night that got furthest

    def run(self, deal: Deal) -> None:
        record = self._record
        if self.tries_left <= 0:
            return
        self.tries_left -= 1
        spare = Counter(record.deck) - Counter(filter(None, deal.values()))
        if len(spare) == 1:
            deal = {place: face or next(iter(spare)) for place, face in deal.items()}
        night = Night(record, deal)
        try:
            check_outcome(night.play())
            check_deck(record, deal, "would by these accounts have been dealt to")
        except UnknownCardError as unknown:
            likely = _could_start_as(record, unknown.origin) if record.night.get(unknown.origin) else record.roles
            for face in [face for face in likely if face in spare] or likely:
                self.run({**deal, unknown.origin: face})
        except RuleError as error:
            if self.failure is None or len(night.story) > self.failure[0]:
                self.failure = len(night.story), error
        else:
            self.nights.append(night)


def reconstruct(record: Record) -> Night:
    """A night that fits all the evidence, in which cards that it does not settle go unnamed."""
    search = _Search(record)
    readings = [(_conflicts(record, table), table) for table in _readings(record)]
    for conflicts, table in readings:
        if not conflicts:
            search.run(_traced_deal(record, table))
    if not search.nights:
        if search.failure:
            raise search.failure[1]
        raise RuleError(*min((conflicts for conflicts, _ in readings), key=len), about=("night",))

    first, *others = search.nights
    for player in record.players:
        if any(counts_as(night.card(player)) != counts_as(first.card(player)) for night in others):
            face = record.revealed[player].face
            raise RuleError(
                f"the night does not show what {player}'s card became: write `{face} as ROLE`",
                about=("revealed", player),
            )
    vague = {place for place in first.deal if any(night.deal.get(place) != first.deal[place] for night in others)}
    if search.tries_left <= 0:
        vague |= {first.table.origin[place] for place in first.deal if place in CENTER}
    return Night(record, first.deal, vague).play()
