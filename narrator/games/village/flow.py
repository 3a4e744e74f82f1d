"""Village's scenes. The engine knows nothing of dealing, discussion or waiting for people, so those are added here."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from narrator.engine.cues import Kind, Pacing, Script
from narrator.engine.flow import Answers, Arrangement, Board, Data, Flow, Given, Hand, Manner, Mode, Scene, Seat, Until
from narrator.engine.messages import Message, RuleError
from narrator.engine.questions import READY, Choice, Question, numbered, ready, seats
from narrator.engine.state import Decision
from narrator.games.village import dealing, script, story
from narrator.games.village.plan import ORDINALS, caller
from narrator.games.village.record import Chronicle, played
from narrator.games.village.state import SKIP, Phase, Village

if TYPE_CHECKING:
    from narrator.games.village.deck import VillageDeck

CARDS, ROLES, DUSK, NIGHT, DAY, VOTE, OVER = "cards", "roles", "dusk", "night", "day", "vote", "over"
LEFT = "left"  # in place of the scene before, when someone's going home ended it
CARD = "card"  # the name of the answer in which a player tells their real card

# The scenes that each of the engine's phases can be in.
_SCENES = {
    Phase.FIRST_NIGHT: (NIGHT, CARDS, ROLES),
    Phase.VOTE: (DAY, VOTE, CARDS, ROLES),
    Phase.RUNOFF: (DAY, VOTE),
    Phase.NIGHT: (DUSK, NIGHT),
    Phase.OVER: (OVER,),
}


@dataclass(frozen=True)
class VillageFlow(Flow):
    deck: "VillageDeck"
    players: tuple[str, ...]
    pacing: Pacing
    mode: Mode
    settled: Village  # as the scene began
    name: str  # of the scene
    after: str = ""  # the scene before, where that changes what is said
    answers: Answers = field(default_factory=dict)
    again: bool = False  # the day's vote is being held again, because someone went home during its runoff

    @classmethod
    def begun(cls, deck: "VillageDeck", pacing: Pacing, arrangement: Arrangement, village: Village) -> "VillageFlow":
        return cls(deck, village.players, pacing, arrangement.mode, village, CARDS if arrangement.real_cards else ROLES)

    @classmethod
    def resumed(cls, deck: "VillageDeck", pacing: Pacing, mode: Mode, village: Village, kept: Data) -> "VillageFlow":
        numbers = {player: int(number) for player, number in kept.get("numbers", {}).items()}
        if not all(player in village.players and 0 < number <= len(ORDINALS) for player, number in numbers.items()):
            raise RuleError(Message("refusal.damaged"), about=("numbers",))
        village = replace(village, numbers=numbers)
        if tied := kept.get("tied_votes"):
            village = played(village, tied)
        village = village.without(kept.get("leaving", ()))
        scenes = _SCENES[village.phase]
        if (name := kept.get("scene") or scenes[0]) not in scenes:
            raise RuleError(Message("refusal.damaged"), about=("scene",))
        return cls(deck, village.players, pacing, mode, village, name, again=bool(kept.get("again")))

    def kept(self) -> Data:
        village = self.settled
        tied_votes = dict(village.days[-1].votes) if village.tied else {}  # the record leaves them out until the runoff
        return {
            "scene": self.name,
            "numbers": dict(village.numbers),
            "tied_votes": tied_votes,
            "leaving": list(village.leaving),
            "again": self.again,
        }

    @cached_property
    def village(self) -> Village:
        """With the picks that have been confirmed."""
        village = self.settled
        for player, given in self.answers.items() if self.name in (NIGHT, VOTE) else ():
            if (decision := village.decision(player)) and decision.name in given:
                target = given[decision.name]
                village = village.picking(player, SKIP if target in self._futile(decision) else target)
        return village

    def _futile(self, decision: Decision) -> tuple[str, ...]:
        """A neighbor can see a phone, so at night each takes any other living player, whatever its owner may do."""
        if self.name != NIGHT or self.mode is not Mode.PHONES:
            return ()
        return tuple(other for other in self.settled.living if other not in (decision.player, *decision.options))

    @property
    def outcome(self) -> Chronicle:
        return Chronicle(self.settled)

    def given(self, answers: Answers) -> "VillageFlow":
        flow = replace(self, answers=answers)
        _ = flow.village  # refuses an illegal pick at once
        return flow

    def next(self, chance: random.Random) -> "VillageFlow":
        village, name = self.village, {DUSK: NIGHT, DAY: VOTE}.get(self.name)
        if self.name == CARDS:
            held = {player: self.answers.get(player, {}).get(CARD, "") for player in self.players}
            name = ROLES if Counter(held.values()) == self.deck.faces else CARDS
            village = self.deck.start(self.players, chance, held) if name == ROLES else village
        elif self.name in (NIGHT, VOTE):
            village = village.closed()
        if village.tied and self.mode is Mode.PHONES:
            name = VOTE  # phones need no count of three before a runoff
        name = name or _SCENES[village.phase][0]
        return replace(self, settled=village, name=name, after=self.name, answers={}, again=False)

    def without(self, player: str) -> "VillageFlow":
        village = self.settled.without([player])
        if village.winner:
            return self if self.name == OVER else replace(self, settled=village, name=OVER, after=LEFT, answers={})
        if player in village.living:
            return replace(self, settled=village)
        if self.settled.tied and not village.tied:
            return replace(self, settled=village, answers={}, again=True)
        answers = {p: given for p, given in self.answers.items() if p != player}
        if self.name == VOTE:  # whoever voted for them votes again
            answers = {p: given for p, given in answers.items() if player not in given.values()}
        return replace(self, settled=village, answers=answers)

    # What is said

    @cached_property
    def scene(self) -> Scene:
        on_phones, village = self.mode is Mode.PHONES, self.settled
        scene = Scene(self.name, Manner.TURNS, Until.ANSWERED, self._script(), turn_time=script.turn_time(self.pacing))
        if self.name == NIGHT and self.mode is Mode.CALLS:
            return scene._replace(manner=Manner.CALLS, until=Until.HEARD, night=True, eyes_shut=True)
        if self.name == NIGHT:
            return scene._replace(until=Until.HEARD if on_phones else Until.ANSWERED, night=True)
        if self.name == DUSK and not on_phones:
            return scene._replace(manner=Manner.LISTEN, until=Until.HEARD)
        if self.name == DAY:
            # On phones the call to vote ends the day's own audio, so that it is heard even if its phone has locked.
            return scene._replace(
                manner=Manner.LISTEN, until=Until.HEARD, hands_over_at=Kind.VOTE if on_phones else None
            )
        if self.name == VOTE:
            return scene._replace(manner=Manner.BALLOT, carries_on=on_phones and not (village.tied or self.again))
        return scene._replace(manner=Manner.END, until=Until.SETTLED) if self.name == OVER else scene

    def _script(self) -> Script:
        village, pacing, mode = self.settled, self.pacing, self.mode
        if self.name in (CARDS, ROLES):
            if self.after == CARDS:
                return (script.notice("cards-again" if self.name == CARDS else "cards-fit"),)
            return (
                script.opening(pacing, CARDS if self.name == CARDS else "phones" if mode is Mode.PHONES else "round"),
            )
        if self.name == NIGHT:
            return script.night(self.deck, pacing, mode, village.phase is Phase.FIRST_NIGHT)
        if self.name == VOTE and mode is not Mode.PHONES:
            return ()
        if village.tied or self.again:
            return (script.vote(pacing, mode, [self.players.index(player) for player in village.tied]),)

        had_night = bool(village.days) or dealing.has_first_night(self.deck.roles, self.deck.rules, self.deck.cards)
        news = script.news(village, eyes_shut=had_night and mode is Mode.CALLS)
        if self.name == DUSK:
            return (news, script.notice("dusk")) if mode is Mode.PHONES else (news,)
        if self.name == OVER:
            return (script.result(village),) if self.after == LEFT else (news, script.result(village))
        return news, *script.discussion(pacing), script.vote(pacing, mode)

    # What is asked

    def question(self, player: str, draft: Given | None = None) -> Question | None:
        given = {**self.answers.get(player, {}), **(draft or {})}
        if player not in self.settled.living or player in self.settled.leaving:
            return None
        if self.name == CARDS and CARD not in given:
            cards = [role for role in self.deck.roles.values() if role.id in self.deck.faces]
            prompt = Message("village.ask.card", player=player)
            return Question(player, CARD, CARD, prompt, numbered((role.id, role.name) for role in cards))
        if self.name in (NIGHT, VOTE) and (decision := self.settled.decision(player)) and decision.name not in given:
            return self._asked(decision)
        reads_first = self.scene.manner is Manner.TURNS and self.scene.until is Until.ANSWERED
        return ready(player) if reads_first and READY not in given else None

    def _asked(self, decision: Decision) -> Question:
        player, name, kind, options = decision
        choices = seats(self.players, options)
        if self.name == VOTE:
            skip = Choice(SKIP, Message("village.ask.skip"), "s")
            return Question(player, name, kind, Message("ask.vote", player=player), (*choices, skip), SKIP)
        power = self.settled.power(player)
        final, futile = bool(power and power.reads), self._futile(decision)
        return Question(player, name, kind, self._task(player), choices, SKIP, final=final, futile=futile)

    def _task(self, player: str) -> Message:
        """What this player's pick does tonight."""
        if power := self.settled.power(player):
            return Message(f"village.task.{power.task}.prompt")
        waits = self.settled.role(player).power.task
        return Message(f"village.task.{waits}.not-yet" if waits else "village.task.none.prompt")

    def objection(self, question: Question, value: str) -> Message:
        if self.name not in (NIGHT, VOTE) or value not in self.players:
            return super().objection(question, value)
        return self.settled.objection(question.player, value)

    def called(self, call: str) -> tuple[Message | None, Sequence[str]]:
        village = self.settled
        role, number = next(each for each in self.deck.calls if each.name == call)
        holders = [p for p in village.living if caller(village.roles, village.dealt[p]) is role]
        answering = [player for player in holders if village.numbers.get(player, 0) == number]
        if not role.power.task:
            return None, answering
        key = "village.ask.by-first-key" if role.power.reads else "village.ask.by-last-key"
        return Message(key, verb=Message(f"village.task.{role.power.task}.verb")), answering

    # What may be shown

    def board(self) -> Board:
        return self._board

    @cached_property
    def _board(self) -> Board:
        village, over = self.settled, self.name == OVER
        if self.name in (CARDS, ROLES):
            title = Message("village.title.deal")
        else:
            title = Message(f"village.title.{village.phase}", day=village.day)
        winners = village.winners or ()
        public = [
            Seat(p, p in village.living, village.role(p).name if over else "", p in winners) for p in self.players
        ]
        note = Message("village.runoff-between", tied=village.tied) if village.tied else None
        if village.winner:
            note = Message("village.won-by", team=village.winner.name)
        return Board(title, public, story.public_story(village), note, village.dead)

    def hand(self, player: str) -> Hand | None:
        if self.name == CARDS:
            return None  # the deal so far is only a stand-in for the real cards
        return story.hand(self.village, player, self.mode is Mode.CALLS, {})

    def phone_view(self) -> Data:
        village = self.settled
        ballot, news = story.news(village)
        seen: Data = {
            "day": village.day,
            "players": [{"name": name, "alive": name in village.living} for name in self.players],
            "tied": village.tied,
            "log": story.public_story(village),
            "ballot": ballot,
            "news": [*news, Message("village.story.vote-again")] if self.again else news,
            "fates": {player: story.fate(village, player) for player in village.dead},
        }
        if village.winner and (winners := village.winners) is not None:
            cast = [
                {"name": name, "role": village.dealt[name], "fate": story.fate(village, name), "won": name in winners}
                for name in self.players
            ]
            seen["end"] = {
                "winner": village.winner.id,
                "headline": village.winner.text("headline"),
                "result": story.result(village),
                "cast": cast,
                "story": story.whole_story(village),
            }
        return seen

    def _tonight(self, decision: Decision, hand: Hand, pick: str | None) -> list[Message]:
        player, power = decision.player, self.settled.power(decision.player)
        verb = Message(f"village.task.{power.task if power else 'none'}.verb")
        chosen = power and hand.pick and Message("village.card.you-chose", verb=verb, target=hand.pick)
        lines = [chosen or self._task(player), *hand.tonight]
        if pick and pick in self._futile(decision):
            lines.insert(0, Message("village.card.does-nothing", verb=verb, target=pick))
        elif pick and any(line.values["target"] != pick for line in hand.tonight):
            lines.append(Message("village.card.split"))
        return [*lines, Message("village.card.tonight", result=hand.result)] if hand.result else lines

    def own_view(self, player: str, drafts: Answers) -> Data:
        if player not in self.players:
            return {"me": None}
        leaning = {other: target for other, draft in drafts.items() for target in draft.values()}
        hand = story.hand(self.village, player, False, leaning if self.name == NIGHT else {})
        tonight, pick = [], hand.pick
        if self.name == NIGHT and (decision := self.settled.decision(player)):
            pick = self.answers.get(player, {}).get(decision.name) or leaning.get(player)
            tonight = self._tonight(decision, hand, pick)
        return {
            "me": {
                "role": str(hand.role),
                "title": hand.role,
                "knowledge": [*hand.about, *hand.known],
                "tonight": tonight,
                "confirmed": player in self.answers,
                "pick": None if pick == SKIP else pick,
            }
        }
