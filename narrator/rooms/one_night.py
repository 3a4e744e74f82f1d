"""One Night with real cards: the narration, then each player's vote, card and account of the night."""

from collections.abc import Callable, Collection
from dataclasses import replace
from http import HTTPStatus
from typing import Any

from narrator.engine import cues
from narrator.engine.cues import Script, Wait
from narrator.engine.questions import Ask, Finished, Question, advance
from narrator.errors import RuleError
from narrator.files.role_set import RoleSet
from narrator.games.one_night.deck import OneNightDeck
from narrator.games.one_night.interview import Interview
from narrator.games.one_night.referee import Verdict, judge
from narrator.games.one_night.script import script
from narrator.rooms.limits import Data, Message, RefusedError, field, not_now, require_master
from narrator.rooms.match import Match
from narrator.sound.controls import Control
from narrator.speech.announcer import Announcer

NARRATION, VOTES, CARDS, VERDICT = "narration", "votes", "cards", "verdict"  # the verdict's question is the night


class OneNightMatch(Match):
    def __init__(self, role_set: RoleSet, deck: OneNightDeck, announcer: Announcer, now: float) -> None:
        self.deck = deck
        self.phase = NARRATION
        self._interview = Interview(deck, role_set.players)
        self._answers: dict[str, dict[str, list[str]]] = {VOTES: {}, CARDS: {}, VERDICT: {}}  # by phase and player
        self._drafts: dict[str, dict[str, list[str]]] = {}  # by who is typing, and for whom
        self._verdict: Verdict | None = None
        self._conflicts: tuple[str, ...] = ()
        super().__init__(role_set, announcer, now)

    def _script(self) -> Script:
        if self.phase == NARRATION:
            return script(self.deck, self.role_set.pacing, refereed=True)
        return (self._verdict.announcement() if self._verdict else cues.announcement("quiet", Wait(0)),)

    def _controls(self) -> tuple[Control, ...]:
        controls = Control.REPEAT, Control.NEXT, Control.LONGER, Control.SHORTER, Control.VOTE
        return controls if self.phase == NARRATION else ()

    def _questions(self, phase: str, player: str) -> Callable[[Ask], Any]:
        interview = self._interview
        if phase == VOTES:
            return lambda ask: interview.vote(ask, player)
        if phase == CARDS:
            return lambda ask: (interview.card(ask, player), interview.own_artifact(ask, player))
        return lambda ask: interview.night(ask, player, self._verdict.record.artifacts if self._verdict else {})

    def _results(self, phase: str) -> Data:
        given = self._answers[phase]
        steps = {p: advance(self._questions(phase, p), given[p]) for p in self.players if p in given}
        return {player: step.result for player, step in steps.items() if isinstance(step, Finished)}

    def _question(self, typist: str, player: str) -> Question | None:
        if player in self._answers[self.phase]:
            return None
        step = advance(self._questions(self.phase, player), self._drafts.get(typist, {}).get(player, []))
        return step if isinstance(step, Question) else None

    def _act(self, typist: str, is_master: bool, action: str, message: Message, now: float) -> None:
        if self.phase == NARRATION or action not in ("answer", "undo", "change"):
            raise not_now()
        if (player := field(message, "for", str)) != typist:
            require_master(is_master)
        if player not in self.players:
            raise RefusedError("Nobody in this game has that name.", HTTPStatus.BAD_REQUEST)
        draft = self._drafts.setdefault(typist, {}).setdefault(player, [])
        if action == "answer":
            self._answer(typist, player, draft, message)
        elif action == "undo":
            del draft[-1:]
        else:
            self._change(player, is_master, field(message, "phase", str))
        self._judge()

    def _answer(self, typist: str, player: str, draft: list[str], message: Message) -> None:
        question, value = self._question(typist, player), field(message, "value", str)
        if question is None or field(message, "after", int) != len(draft):
            raise RefusedError("That question has already been answered.")
        if value not in (option.value for option in question.options):
            raise RefusedError("That is not one of the choices.", HTTPStatus.BAD_REQUEST)
        draft.append(value)
        if self._question(typist, player) is None:
            self._answers[self.phase][player] = draft
            for drafts in self._drafts.values():
                drafts.pop(player, None)

    def _change(self, player: str, is_master: bool, phase: str) -> None:
        if phase != self.phase:
            require_master(is_master)  # or a player could change a vote after seeing the cards
        if player not in self._answers.get(phase, ()):
            raise not_now()
        del self._answers[phase][player]
        if phase == CARDS and "curator" in self.deck:  # the night's questions depend on the artifacts
            self._answers[VERDICT].clear()

    def _judge(self) -> None:
        self._verdict, self._conflicts = None, ()
        votes, cards = self._results(VOTES), self._results(CARDS)
        if min(len(votes), len(cards)) < len(self.players):
            return
        artifacts = {player: artifact for player, (_, artifact) in cards.items() if artifact}
        if len(set(artifacts.values())) < len(artifacts):
            self._conflicts = ("two players have the same artifact, and there is only one of each",)
            return
        record = self._interview.record(votes, {player: card for player, (card, _) in cards.items()}, artifacts)
        try:
            self._verdict = judge(record)
            self._verdict = judge(replace(record, night=self._results(VERDICT)))  # a conflict here costs only the story
        except RuleError as error:
            self._conflicts = error.faults

    def advance(self, present: Collection[str], now: float) -> bool:
        if self.phase == NARRATION and not self.narration.finished(now):
            return False
        phase = VERDICT if self._verdict else VOTES if len(self._answers[VOTES]) < len(self.players) else CARDS
        if phase == self.phase:
            return False
        self.phase, self._drafts = phase, {}
        self.narration = self._narration(now)
        return True

    def outcome(self) -> Verdict | None:
        return self._verdict

    def _view(self, player: str, is_master: bool, present: Collection[str]) -> Data:
        seen: Data = {"players": [{"name": name} for name in self.players]}
        if self.phase == NARRATION:
            return seen | {"calls": [(call.name, self.role_set.heading(call)) for call in self.role_set.calls()]}
        questions = {name: self._question(player, name) for name in self.players if is_master or name == player}
        seen["questions"] = {
            name: {
                "prompt": question.prompt,
                "options": [(option.value, option.label) for option in question.options],
                "after": len(self._drafts.get(player, {}).get(name, [])),
            }
            for name, question in questions.items()
            if question
        }
        seen |= {
            "waiting": [p for p in self.players if p not in self._answers[self.phase]],
            "conflicts": self._conflicts,
        }
        if self.phase == CARDS and self._conflicts:
            seen["cards"] = {name: card.face for name, (card, _) in self._results(CARDS).items()}
        if self.phase == VERDICT and (verdict := self._verdict):
            cast = [
                {
                    "name": name,
                    "role": verdict.final[name],
                    "title": verdict.counts_as(name),
                    "voters": verdict.voters(name),
                    "dead": name in verdict.dead,
                    "won": name in verdict.winners,
                }
                for name in self.players
            ]
            seen["end"] = {"cast": cast, "reasons": verdict.reasons, "story": verdict.story, "cards": verdict.journeys}
        return seen

    def _as_data(self) -> Data:
        return {"answers": self._answers, "drafts": self._drafts}

    def _restore(self, data: Data) -> None:
        self._answers, self._drafts = data["answers"], data["drafts"]
        self._judge()

    def restore(self, data: Data, ran_on: float, now: float) -> None:
        super().restore(data, ran_on, now)
        self.narration.steer(Control.RECOVER, now)  # eyes will have opened while the server was away
