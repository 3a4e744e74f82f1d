"""Reporting on a game, and writing its record. `record_reader.py` and `replay.py` turn a record back into a game."""

from collections.abc import Sequence
from typing import NamedTuple

from narrator.engine.messages import Message, Value
from narrator.engine.reports import Block, Part
from narrator.games.village.engine import growl
from narrator.games.village.formats import interventions, rulings
from narrator.games.village.model.basic_types import GAME, MAIN, SKIP, YES, Ballot, Day, NightChoices
from narrator.games.village.model.powers.attacks import Attack, SecondAttack
from narrator.games.village.model.powers.charms import Charm, SecondCharm
from narrator.games.village.model.powers.first_night import FirstLover, SecondLover, Take
from narrator.games.village.model.powers.potions import Heal
from narrator.games.village.model.roles import COUPLE, ROLES
from narrator.games.village.model.state import Village
from narrator.games.village.reports import player_knowledge, story

NOBODY, THEN, LEFT_BEFORE_SHOT = "nobody", "then", "left_before_shot"
SHOWN, NOMINATED, SETTLED = next(role.id for role in ROLES.values() if role.shows_card), "nominated", "settled"
VOTE_KEYS, RUNOFF_KEYS = ("votes", "totals"), ("runoff", "runoff_totals")
ELECTION_KEYS = ("election", "election_totals")
_NOT_FACTS = ("night", "player", "text")  # in an event that tells a player something
_MAIN_TASKS = {power.task for role in ROLES.values() for power in role.powers if power.slot is MAIN}


class Record(NamedTuple):
    """A finished or unfinished game, in the form of the `Outcome` protocol."""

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
        village = self.village
        roles = {player: village.role(player) for player in self.players} if village.winner else {}
        return [Part(p, role.id, (COUPLE if p in village.table.crossed else role.team).id) for p, role in roles.items()]

    def report(self) -> list[Block]:
        village = self.village
        rows: list[Sequence[Value]] = [[Message(f"column.{column}") for column in ("player", "role", "fate")]]
        for seat, player in enumerate(village.players, 1):
            who = Message("seat", number=seat, player=player)
            rows.append((who, story.true_role(village, player), story.fate(village, player)))
        told = story.whole_story(village) or [Message("village.story.nothing-yet")]
        return [Block(rows=rows), Block(Message("heading.the-story"), told), Block(lines=[story.result(village)])]

    def public_report(self) -> list[Block]:
        told = story.public_story(self.village) or [Message("village.story.no-vote-yet")]
        closing = [story.result(self.village), Message("village.story.secrets-kept")]
        return [Block(Message("heading.so-far"), told), Block(lines=closing)]

    def as_json(self) -> dict[str, object]:
        village, learned = self.village, {}
        for player in village.players:
            if found := [
                event.values for event in player_knowledge.findings(village, player) if "about" in event.values
            ]:
                learned[player] = [{k: each[k] for k in each if k not in _NOT_FACTS} for each in found]
        winner = village.winner and village.winner.id
        verdict = {"dead": village.dead, "winner": winner, "winners": village.winners or [], "learned": learned}
        return {**verdict, **({"growls": growl.growls(village)} if growl.growling_cards(village) else {})}

    def as_record(self) -> dict[str, object]:
        """Return the record of everything that is settled. A tied vote is left out until the tie is broken."""
        village = self.village
        data: dict[str, object] = {"players": list(village.players), "dealt": dict(village.dealt)}
        data |= {"spare": list(village.spare)} if village.spare else {}
        data["rules"] = dict(village.rules)
        if village.first_night is not None:
            data["first_night"] = _night(village.first_night)
        if village.election:
            data |= {**_count(village.election, ELECTION_KEYS), "sheriff": village.election.chosen}
        data |= {key: dict(picks) for key, picks in (("heirs", village.heirs), ("shots", village.shots)) if picks}
        data |= interventions.written(village)
        cards = [village.roles[card] for card in (*village.dealt.values(), *village.spare)]
        settled = village.days[:-1] if village.tied else village.days
        days = [_day(day, village.players, rulings.can_have_lovers(cards)) for day in settled]
        by_day = dict(village.left)
        if village.is_morning and (waiting := [player for player in village.leaving if player in village.living]):
            by_day[village.day] = tuple(waiting)  # they are still to be counted out, but the night has spared them
        has_leavers = bool(by_day) or any(day.left_before_shot for day in settled)
        if rulings.editions_can_differ(cards, has_leavers) and not village.table.first_rulings:
            data[rulings.KEY] = rulings.LATEST
        left = [{"left": list(by_day[n])} if n in by_day else {} for n in range(1, len(days) + 2)]
        return data | {"days": [{**gone, **day} for gone, day in zip(left, [*days, {}], strict=True) if gone or day]}


def _count(ballot: Ballot, keys: tuple[str, str]) -> dict[str, object]:
    return {key: dict(part) for key, part in zip(keys, (ballot.votes, ballot.totals), strict=True) if part is not None}


def _day(day: Day, players: Sequence[str], has_lovers: bool) -> dict[str, object]:
    data: dict[str, object] = {SHOWN: True} if day.has_shown else {}
    data |= {} if day.nominees is None else {NOMINATED: list(day.nominees)}
    data |= _count(day.vote, VOTE_KEYS) | (_count(day.runoff, RUNOFF_KEYS) if day.runoff else {})
    data |= {SETTLED: day.settled} if day.settled else {}
    if chosen := (day.runoff or day.vote).chosen:
        is_a_name = any(player.casefold() == NOBODY for player in players)
        data["executed"] = NOBODY if chosen == SKIP and not is_a_name else chosen
    data |= {"open": True} if day.by_hands and has_lovers else {}
    data |= {LEFT_BEFORE_SHOT: list(day.left_before_shot)} if day.left_before_shot else {}
    return data | ({} if day.night is None else {"night": _night(day.night)})


def _night(choices: NightChoices) -> dict[str, object]:
    players = dict.fromkeys(player for player, _ in choices)
    return {player: _choice({task: to for (p, task), to in choices.items() if p == player}) for player in players}


def _choice(tasks: dict[str, str]) -> object:
    """Return one player's choices of a night, in the shortest form that a record allows."""
    if taken := tasks.pop(Take.task, None):
        return {Take.task: taken, THEN: _choice(tasks)} if tasks else taken
    if Charm.task in tasks:
        return [tasks[task] for task in (Charm.task, SecondCharm.task) if task in tasks]
    if FirstLover.task in tasks:
        return [tasks[FirstLover.task], tasks.get(SecondLover.task, SKIP)]
    written: dict[str, object] = {task: True if (task, to) == (Heal.task, YES) else to for task, to in tasks.items()}
    if second := written.pop(SecondAttack.task, None):
        written[Attack.task] = [tasks[Attack.task], second] if Attack.task in tasks else second
    return next(iter(written.values())) if len(written) == 1 and set(written) <= _MAIN_TASKS else written
