"""A game as its record, and back again by replaying it through the engine."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from narrator.engine.messages import Message, RuleError, Value
from narrator.engine.reports import Block, Part
from narrator.engine.roles import Rules
from narrator.games.village import dealing, story
from narrator.games.village.definitions import Roles
from narrator.games.village.roles import FIRST_READING, RANDOM_WHITE
from narrator.games.village.state import SKIP, Phase, Picks, Village

GAME = "village"


class ToldDay(NamedTuple):
    """A day as a record tells it, with None for a part that it leaves out."""

    left: Sequence[str]
    votes: Picks | None
    runoff: Picks | None
    night: Picks | None


class Chronicle(NamedTuple):
    """A game so far, as an outcome."""

    village: Village

    @property
    def game(self) -> str:
        return GAME

    @property
    def players(self) -> Sequence[str]:
        return self.village.players

    @property
    def winners(self) -> Sequence[str] | None:
        return self.village.winners

    def parts(self) -> list[Part]:
        roles = {player: self.village.role(player) for player in self.players} if self.village.winner else {}
        return [Part(player, role.id, role.team.id) for player, role in roles.items()]

    def report(self) -> list[Block]:
        village = self.village
        rows: list[Sequence[Value]] = [[Message(f"column.{column}") for column in ("player", "role", "fate")]]
        for seat, player in enumerate(village.players, 1):
            rows.append(
                (Message("seat", number=seat, player=player), village.role(player).name, story.fate(village, player))
            )
        told = story.whole_story(village) or [Message("village.story.nothing-yet")]
        return [Block(rows=rows), Block(Message("heading.the-story"), told), Block(lines=[story.result(village)])]

    def public_report(self) -> list[Block]:
        told = story.public_story(self.village) or [Message("village.story.no-vote-yet")]
        closing = [story.result(self.village), Message("village.story.secrets-kept")]
        return [Block(Message("heading.so-far"), told), Block(lines=closing)]

    def as_json(self) -> dict[str, object]:
        village, learned = self.village, {}
        for player in village.players:
            if found := [event for event in story.findings(village, player) if "camp" in event.values]:
                learned[player] = [{"about": each.values["about"], "camp": each.values["camp"]} for each in found]
        winner = village.winner and village.winner.id
        return {"dead": village.dead, "winner": winner, "winners": village.winners or [], "learned": learned}

    def as_record(self) -> dict[str, object]:
        """Of what is settled. A tied vote waits for its runoff."""
        village = self.village
        data: dict[str, object] = {
            "players": list(village.players),
            "dealt": dict(village.dealt),
            "rules": dict(village.rules),
        }
        if village.phase is not Phase.FIRST_NIGHT and village.rules[FIRST_READING]:
            data["first_night"] = dict(village.first_night)
        days = village.days[:-1] if village.phase is Phase.RUNOFF else village.days
        told = [{"votes": day.votes, "runoff": day.runoff, "night": day.night} for day in days]
        written: list[dict[str, object]] = []
        for number, parts in enumerate([*told, {}], 1):
            left = {"left": list(village.left[number])} if number in village.left else {}
            written.append({**left, **{key: dict(picks) for key, picks in parts.items() if picks is not None}})
        return data | {"days": [day for day in written if day]}


@contextmanager
def _during(when: Message, *about: str | int) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        reasons = (Message("village.refusal.when", when=when, why=why) for why in error.reasons)
        raise RuleError(*reasons, about=(*about, *error.about)) from None


def played(village: Village, picks: Picks) -> Village:
    """The state after a whole phase with these picks."""
    if village.winner:
        raise RuleError(Message("village.refusal.already-won", team=village.winner.name))
    for player, target in picks.items():
        try:
            village = village.picking(player, target)
        except RuleError as error:
            raise RuleError(*error.reasons, about=(player,)) from None
    return village.closed()


def replay(
    roles: Roles, rules: Rules, dealt: Mapping[str, str], first_night: Picks | None, days: Sequence[ToldDay]
) -> Village:
    """Raises RuleError, naming the day and the player, for a game that cannot have been played."""
    village = dealing.begun(roles, rules, dealt)
    if first_night is not None or days:
        with _during(Message("village.when.first-night"), "first_night"):
            village = _first_night(village, first_night or {})
    if days:
        village = _gone_home(village, days, 0)
    for index, day in enumerate(days):
        by_day, is_last = Message("village.when.day", day=index + 1), index == len(days) - 1
        has_no_vote = day.votes is None or (village.winner and not day.votes)
        if day.left and is_last and has_no_vote and not day.runoff and not day.night:
            break
        with _during(by_day, "days", index, "votes"):
            village = played(village, day.votes or {})
        with _during(by_day, "days", index, "runoff"):
            if village.phase is Phase.RUNOFF:
                if day.runoff is None:
                    raise RuleError(Message("village.refusal.no-runoff", tied=village.tied))
                village = played(village, day.runoff)
            elif day.runoff:
                raise RuleError(Message("village.refusal.no-tie"))
        if not is_last:
            village = _gone_home(village, days, index + 1)  # before the night, since its dawn counts them out
        had_night = day.night is not None or not is_last
        if day.night or (had_night and village.phase is not Phase.OVER):
            with _during(Message("village.when.night", day=index + 1), "days", index, "night"):
                village = played(village, day.night or {})
    return village


def _gone_home(village: Village, days: Sequence[ToldDay], index: int) -> Village:
    players = days[index].left
    with _during(Message("village.when.day", day=index + 1), "days", index, "left"):
        if players and village.winner:
            raise RuleError(Message("village.refusal.already-won", team=village.winner.name))
        if dead := [player for player in players if player in village.dead]:
            raise RuleError(Message("village.refusal.dead-leaves", players=dead))
    return village.without(players)


def _first_night(village: Village, picks: Picks) -> Village:
    for player, target in picks.items():
        why = None
        if target == SKIP:
            continue
        if not village.rules[FIRST_READING]:
            why = Message("village.refusal.no-first-reading", player=player, setting=FIRST_READING)
        elif not village.role(player).power.reads:
            why = Message("village.refusal.no-reader", player=player)
        elif village.rules[RANDOM_WHITE] and target not in dealing.whites(village, player):
            why = Message("village.refusal.not-white", player=player, target=target, setting=RANDOM_WHITE)
        if why:
            raise RuleError(why, about=(player,))
    return played(village, picks) if village.phase is Phase.FIRST_NIGHT else dealing.with_whites(village, picks)
