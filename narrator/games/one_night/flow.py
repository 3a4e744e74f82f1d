"""One Night with real cards: the narration, then each player's vote, card and account of the night."""

import random
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from narrator.engine.cues import Pacing
from narrator.engine.flow import Answers, Arrangement, Board, Data, Flow, Given, Manner, Mode, Scene, Seat, Until
from narrator.engine.messages import Message, RuleError
from narrator.engine.questions import Question, Reply
from narrator.engine.reports import Block
from narrator.engine.state import NARRATOR
from narrator.games.one_night import script
from narrator.games.one_night.declared import WINNERS, Declared, as_answer, from_answer
from narrator.games.one_night.inquiry import BECAME, CARD, HOLDER, OWN_ARTIFACT, Ask, Inquiry, run
from narrator.games.one_night.record import Record
from narrator.games.one_night.round import VOTE
from narrator.games.one_night.verdict import GAME, Verdict

if TYPE_CHECKING:
    from narrator.games.one_night.deck import OneNightDeck

NARRATION, VOTES, CARDS, VERDICT = "narration", "votes", "cards", "verdict"  # the verdict's question is the night
DECLARED = "declared"  # in place of the last three, when the table just says who won


@dataclass(frozen=True)
class OneNightFlow(Flow):
    deck: "OneNightDeck"
    players: tuple[str, ...]
    pacing: Pacing
    arrangement: Arrangement
    narrating: bool
    lenient: bool = False  # it began under an earlier release, whose referee let more pass
    answers: Answers = field(default_factory=dict)

    @classmethod
    def resumed(
        cls, deck: "OneNightDeck", players: tuple[str, ...], pacing: Pacing, mode: Mode, kept: Data
    ) -> "OneNightFlow":
        return cls(deck, players, pacing, Arrangement(mode), kept["scene"] == NARRATION, bool(kept.get("lenient")))

    def kept(self) -> Data:
        return {"scene": self.scene.name, "lenient": self.lenient}

    def given(self, answers: Answers) -> "OneNightFlow":
        return replace(self, answers=answers)

    def next(self, chance: random.Random) -> "OneNightFlow":
        return replace(self, narrating=False)

    @cached_property
    def scene(self) -> Scene:
        if self.narrating:
            arrangement = self.arrangement
            narration = script.narration(self.deck, self.pacing, arrangement.refereed, arrangement.lesson)
            until = Until.HEARD if arrangement.refereed else Until.SETTLED
            return Scene(NARRATION, Manner.FOLLOW, until, narration, eyes_shut=True)
        if self._declared:
            return Scene(DECLARED, Manner.VERDICT, Until.SETTLED)
        if verdict := self._on_the_cards[0]:
            return Scene(VERDICT, Manner.VERDICT, Until.SETTLED, (script.verdict(verdict),))
        return Scene(VOTES if len(self._votes) < len(self.players) else CARDS, Manner.INQUIRY, Until.SETTLED)

    def scene_of(self, name: str) -> str:
        if name == WINNERS:
            return DECLARED
        if name in (CARD, BECAME, OWN_ARTIFACT) or name.startswith(HOLDER):
            return CARDS
        return VOTES if name == VOTE else VERDICT

    @property
    def takes_the_word(self) -> bool:
        return self.scene.name in (VOTES, CARDS, DECLARED)

    def declaring(self, winners: Collection[str]) -> Answers:
        if not self.takes_the_word:
            raise RuleError(Message("refusal.not-due"))
        if not set(winners) <= set(self.players):
            raise RuleError(Message("refusal.no-such-choice"))
        return {NARRATOR: {WINNERS: as_answer(self.players, winners)}}

    @cached_property
    def _declared(self) -> Declared | None:
        answer = self.answers.get(NARRATOR, {}).get(WINNERS)
        return from_answer(self.players, answer) if answer else None

    # The questions

    @property
    def _one_screen(self) -> bool:
        """Then the players are asked in turn, and what one has said narrows the next one's choices."""
        return self.arrangement.mode is not Mode.PHONES

    @cached_property
    def _inquiry(self) -> Inquiry:
        return Inquiry(self.deck, self.players)

    def question(self, player: str, draft: Given | None = None) -> Question | None:
        scene = self.scene.name
        if scene in (NARRATION, DECLARED) or (player == NARRATOR and not (scene == CARDS and self._one_screen)):
            return None
        interview = self._inquiry.all_artifacts if player == NARRATOR else self._interview(scene, player, self._cards)
        step = run(interview, {**self.answers.get(player, {}), **(draft or {})})
        return step if isinstance(step, Question) else None

    def replies(self, player: str, draft: Given) -> list[Reply]:
        given, replies = {**self.answers.get(player, {}), **draft}, []
        for scene in (VOTES, CARDS, VERDICT) if self.scene.name == VERDICT else (VOTES, CARDS):
            answered: list[Question] = []
            run(self._interview(scene, player, self._cards), given, answered)
            replies += [Reply(scene, q, next(c for c in q.choices if c.value == given[q.name])) for q in answered]
        return replies

    def _interview(self, scene: str, player: str, cards: Mapping[str, Any]) -> Callable[[Ask], Any]:
        inquiry = self._inquiry
        if scene == VOTES:
            return lambda ask: inquiry.vote(ask, player)
        if scene == VERDICT:
            return lambda ask: inquiry.account(ask, player, self._artifacts or {}, may_pass=self._one_screen)
        if self._one_screen:
            earlier = self.players[: self.players.index(player)]
            return lambda ask: (inquiry.card(ask, player, [cards[p][0].face for p in earlier if p in cards]), "")
        return lambda ask: (inquiry.card(ask, player), inquiry.own_artifact(ask, player))

    def _results(self, scene: str) -> dict[str, Any]:
        """Of the players who have answered all that this scene asks them."""
        results: dict[str, Any] = {}
        for player in self.players:
            step = run(self._interview(scene, player, results), self.answers.get(player, {}))
            if not isinstance(step, Question):
                results[player] = step
        return results

    @cached_property
    def _votes(self) -> dict[str, Any]:
        return self._results(VOTES)

    @cached_property
    def _cards(self) -> dict[str, Any]:
        """Each with the artifact that its holder says is on it."""
        return self._results(CARDS)

    @cached_property
    def _artifacts(self) -> dict[str, str] | None:
        """None while they are still being asked for."""
        if not self._one_screen:
            return {player: artifact for player, (_, artifact) in self._cards.items() if artifact}
        found = run(self._inquiry.all_artifacts, self.answers.get(NARRATOR, {}))
        return None if isinstance(found, Question) else found

    # What follows from the answers

    @cached_property
    def _on_the_cards(self) -> tuple[Verdict | None, Sequence[Message]]:
        """The verdict, which no account of the night can change; or else why there is none yet."""
        if min(len(self._votes), len(self._cards)) < len(self.players) or self._artifacts is None:
            return None, ()
        deck, revealed = self.deck, {player: card for player, (card, _) in self._cards.items()}
        record = Record(self.players, deck.roles, deck.rules, self._votes, revealed=revealed, artifacts=self._artifacts)
        try:
            return Verdict(record._replace(deck=deck.all_cards, extra=deck.extra), self.lenient), ()
        except RuleError as error:
            return None, error.reasons

    @cached_property
    def _with_the_night(self) -> Verdict | None:
        if (verdict := self._on_the_cards[0]) is None:
            return None
        accounts = self._results(VERDICT)
        night = {player: account for player, account in accounts.items() if account}
        if not night or (self._one_screen and len(accounts) < len(self.players)):
            return verdict
        untold = tuple(player for player in self.players if player not in night)
        return Verdict(verdict.record._replace(night=night, untold=untold), lenient=True)

    @property
    def outcome(self) -> Verdict | Declared | None:
        """Accounts that cannot all be true cost only the story."""
        if self.narrating or self._declared:
            return self._declared
        verdict = self._with_the_night
        return self._on_the_cards[0] if verdict and verdict.conflicts else verdict

    def conflicts(self) -> Sequence[Message]:
        if self._declared:
            return ()
        return self._with_the_night.conflicts if self._with_the_night else self._on_the_cards[1]

    def summary(self) -> list[Block]:
        return self.outcome.summary() if self.outcome else []

    def sequel(self) -> list[Block]:
        return self.outcome.night() if self.outcome else []

    # What may be shown

    def board(self) -> Board:
        return Board(Message(f"game.{GAME}"), [Seat(player) for player in self.players])

    def phone_view(self) -> Data:
        seen: Data = {"players": [{"name": name} for name in self.players]}
        if self.narrating:
            return seen
        seen |= {"conflicts": self.conflicts(), "voteCalled": bool(self.pacing.discussion)}
        if outcome := self.outcome:
            seen["end"] = _declared_ending(outcome) if isinstance(outcome, Declared) else _ending(outcome)
        elif seen["conflicts"]:
            seen["cards"] = {name: card.face for name, (card, _) in self._cards.items()}
        return seen


def _declared_ending(declared: Declared) -> Data:
    unknown: Data = {"role": "", "title": "", "voters": [], "dead": False}
    cast = [{"name": name, **unknown, "won": name in declared.winners} for name in declared.players]
    return {"cast": cast, "reasons": declared.reasons, "story": [], "notes": [], "cards": [], "declared": True}


def _ending(verdict: Verdict) -> Data:
    cast = [
        {
            "name": name,
            "role": verdict.final[name],
            "title": verdict.title(name),
            "voters": verdict.voters(name),
            "dead": name in verdict.dead,
            "won": name in verdict.winners,
        }
        for name in verdict.players
    ]
    story, notes, journeys = verdict.retelling
    return {"cast": cast, "reasons": verdict.reasons, "story": story, "notes": notes, "cards": journeys}
