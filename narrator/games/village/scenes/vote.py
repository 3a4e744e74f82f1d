"""A vote or an election: on phones a private ballot, and elsewhere a show of hands that the host keys in."""

import random
from collections.abc import Iterator
from enum import StrEnum
from itertools import count
from typing import TYPE_CHECKING

from narrator.engine.flow import Answers, Given
from narrator.engine.messages import Message
from narrator.engine.questions import NUMBER, Choice, Question, seats
from narrator.engine.scenes import Manner, Mode, Scene, Until
from narrator.engine.state import NARRATOR
from narrator.games.village.engine import ballots
from narrator.games.village.model.basic_types import SKIP, Ballot
from narrator.games.village.model.state import Village
from narrator.games.village.narration import day_script
from narrator.games.village.scenes import day
from narrator.games.village.scenes.scene_base import BACK, ELECTION, Stretch, go_ahead

if TYPE_CHECKING:
    from narrator.games.village.scenes.flow import VillageFlow

_CHOSEN, _TWICE = "chosen", "twice"  # the names of the host's answers, beside `who-N` and `hands-N`


class Way(StrEnum):
    """Of keying a show of hands."""

    EACH = "each"
    TOTALS = "totals"
    RESULT = "result"


WAY_KEYS = {Way.EACH: "e", Way.TOTALS: "t", Way.RESULT: "o"}


def _skip(label: str) -> Choice:
    return Choice(SKIP, Message(f"village.ask.{label}"), "s")


def _pairs(given: Given) -> Iterator[tuple[str, int]]:
    for number in count(1):
        if f"hands-{number}" not in given:
            return
        yield given[f"who-{number}"], int(given[f"hands-{number}"])


def ballot(flow: "VillageFlow") -> Ballot:
    """As far as it has been answered."""
    village, given = flow.village, flow.answers.get(NARRATOR, {})
    if flow.way is Way.RESULT:
        return Ballot(chosen=given.get(_CHOSEN))
    if flow.way is Way.TOTALS:
        return Ballot({village.sheriff: given[_TWICE]} if _TWICE in given else None, dict(_pairs(given)))
    return Ballot({player: village.picks[player] for player in village.living if player in village.picks})


def as_answers(village: Village, cast: Ballot) -> tuple[Way, Answers]:
    """The other way round."""
    if cast.totals is not None:
        given: dict[str, str] = {}
        for number, (player, hands) in enumerate(cast.totals.items(), 1):
            given |= {f"who-{number}": player, f"hands-{number}": str(hands)}
        return Way.TOTALS, {NARRATOR: given} if given else {}
    if cast.votes is not None:
        return Way.EACH, {player: {f"{village.phase}-{village.day}": vote} for player, vote in cast.votes.items()}
    return Way.RESULT, {NARRATOR: {_CHOSEN: cast.chosen or SKIP}}


def _why_not(flow: "VillageFlow", question: Question, target: str) -> Message:
    """Of a player whom the host has named."""
    village = flow.settled
    if target not in village.staying:
        return Message("village.refusal.is-out", target=target)
    if target not in ballots.candidates(village):
        return Message("village.refusal.no-candidate", target=target, among=village.tied)
    if question.name != _TWICE:
        return Message("village.refusal.counted", target=target)
    return ballots.objection(village, village.sheriff, target) or Message("village.refusal.no-hands", target=target)


class Counting(Stretch):
    def scene(self, flow: "VillageFlow") -> Scene:
        on_phones, village = flow.mode is Mode.PHONES, flow.settled
        scene = Scene(flow.name, *((Manner.BALLOT, Until.ANSWERED) if on_phones else (Manner.KEYED, Until.DECIDED)))
        if flow.name == ELECTION:
            return scene._replace(script=(*day.news(flow), day_script.election(flow.pacing, flow.mode)))
        if not on_phones:
            return scene
        spoken = day.up_to_the_vote(flow)
        if flow.again or flow.after == BACK or (village.tied and len(spoken) == 1):
            return scene._replace(script=spoken[-1:])
        return scene._replace(script=spoken, carries_on=True)

    def village(self, flow: "VillageFlow") -> Village:
        village = flow.settled
        for player, given in flow.answers.items():
            if (decision := village.decision(player)) and decision.name in given:
                village = village.picking(player, given[decision.name])
        return village

    def question(self, flow: "VillageFlow", player: str, given: Given) -> Question | None:
        village = flow.settled
        if player != NARRATOR:
            decision = village.decision(player) if flow.way is Way.EACH and player in village.staying else None
            if decision is None or decision.name in given:
                return None
            choices = (*seats(flow.players, set(decision.options) - set(village.leaving)), _skip("skip"))
            return Question(player, decision.name, decision.kind, Message("ask.vote", player=player), choices, SKIP)
        if flow.mode is Mode.PHONES:
            return None
        among = [other for other in ballots.candidates(village) if other in village.staying]
        if flow.way is Way.RESULT and _CHOSEN not in given:
            choices = (*seats(flow.players, among), *[_skip("nobody")] * (flow.name != ELECTION))
            return Question(player, _CHOSEN, _CHOSEN, Message(f"village.ask.{flow.name}-result"), choices)
        if flow.way is Way.TOTALS and (question := self._of_totals(flow, given, among)):
            return question
        is_open = flow.way is Way.EACH and any(flow.question(voter) for voter in flow.players)
        if is_open or (sure := go_ahead(player, given, "screen.is-this-right")) is None:
            return None
        top = ballots.leaders(village, ballot(flow))
        outcome = "tied" if len(top) > 1 else "nobody" if not top else "elected" if flow.name == ELECTION else "out"
        return sure._replace(prompt=Message(f"village.ask.sure-{outcome}", players=top))

    def _of_totals(self, flow: "VillageFlow", given: Given, among: list[str]) -> Question | None:
        village, totals = flow.settled, dict(_pairs(given))
        voters = [voter for voter in ballots.voters(village) if voter in village.staying]
        number, hands_left = len(totals) + 1, len(voters) - sum(totals.values())
        who, rest = given.get(f"who-{number}"), [player for player in among if player not in totals]
        if who is None and rest and hands_left:
            prompt = Message("village.ask.who-else" if totals else "village.ask.who-first")
            choices = (*seats(flow.players, rest), _skip("nobody-else" if totals else "nobody"))
            return Question(NARRATOR, f"who-{number}", _CHOSEN, prompt, choices)
        if who not in (None, SKIP):
            hands = tuple(Choice(str(n), str(n), str(n)) for n in range(1, hands_left + 1))
            prompt = Message("village.ask.hands-with-sheriff" if village.sheriff else "village.ask.hands", player=who)
            return Question(NARRATOR, f"hands-{number}", NUMBER, prompt, hands)
        targets = [player for player in totals if player != village.sheriff]
        if village.sheriff in voters and targets and _TWICE not in given:
            prompt = Message("village.ask.sheriffs-vote", player=village.sheriff)
            return Question(NARRATOR, _TWICE, _CHOSEN, prompt, (*seats(flow.players, targets), _skip("skip")))
        return None

    def objection(self, flow: "VillageFlow", question: Question, value: str) -> Message:
        village = flow.settled
        if question.kind == NUMBER:
            return Message("village.refusal.hands-left", count=len(question.choices))
        if value not in flow.players:
            return super().objection(flow, question, value)
        if question.player == NARRATOR:
            return _why_not(flow, question, value)
        if flow.mode is Mode.PHONES and value == village.lover_of(question.player):
            return Message("village.refusal.choose-another")  # a neighbor can read it
        return ballots.objection(village, question.player, value) or super().objection(flow, question, value)

    def next(self, flow: "VillageFlow", chance: random.Random) -> "VillageFlow":
        return flow.entering(flow.village.closed(ballot(flow)))
