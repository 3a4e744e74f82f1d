"""The flow of a game with real cards: the narration, then each player's vote, card and account of the night."""

import random
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from narrator.engine.cues import Kind, Pacing
from narrator.engine.flow import Answers, Data, Flow, Given, RefereedFlow
from narrator.engine.messages import Message, RuleError
from narrator.engine.questions import Question, Reply
from narrator.engine.reports import Block
from narrator.engine.scenes import Arrangement, Manner, Mode, Scene, Until
from narrator.engine.state import NARRATOR
from narrator.games.one_night.deck.deck import DeckData
from narrator.games.one_night.engine import draws
from narrator.games.one_night.engine.game_state import VOTE
from narrator.games.one_night.narration import script, spoken_verdict
from narrator.games.one_night.referee.declared_result import WINNERS, DeclaredResult, as_answer, from_answer
from narrator.games.one_night.referee.record import Record
from narrator.games.one_night.referee.verdict import Verdict
from narrator.games.one_night.scenes import token_questions
from narrator.games.one_night.scenes.player_questions import BECAME, CARD, VIA, PlayerQuestions
from narrator.games.one_night.scenes.question_runner import Ask, run
from narrator.games.one_night.scenes.retold_night import Retellings, RetoldNight
from narrator.games.one_night.scenes.token_questions import (
    HOLDER,
    OWN_ARTIFACT,
    OWN_MARK,
    OWN_RECRUITING,
    FoundTokens,
    TokenQuestions,
)

# The verdict scene also asks for the accounts.
NARRATION, VOTES, CARDS, VERDICT = "narration", "votes", "cards", "verdict"
DECLARED = "declared"  # this scene replaces the last three when the table just says who won
# What a flow works out that no account can change.
_BEFORE_ACCOUNTS = (
    "scene", "_votes", "_cards", "_evidence", "_verdict_on_cards", "_drawn_deck", "_account_questions", "_retellings",
    "_accounts_so_far",
)  # fmt: skip


class _Evidence(NamedTuple):
    """What the whole table says of a night."""

    deck: DeckData  # it has as many of the draws as are known
    said: Mapping[str, str]
    found: FoundTokens


@dataclass(frozen=True)
class OneNightFlow(RefereedFlow):
    deck: DeckData
    players: tuple[str, ...]
    pacing: Pacing
    arrangement: Arrangement
    narrating: bool
    lenient: bool = False  # the game began under an earlier release, whose referee accepted more
    answers: Answers = field(default_factory=dict)
    said: Mapping[str, str] = field(default_factory=dict)  # the answers that have been announced, by call

    @classmethod
    def resumed(
        cls, deck: DeckData, players: tuple[str, ...], pacing: Pacing, mode: Mode, kept: Data
    ) -> "OneNightFlow":
        """Rebuild a flow from what `kept` returned. Raise ValueError if a draw or an answer does not fit the deck."""
        drawn = {}
        for key, data in kept.get("drawn", {}).items():
            if (option := draws.find_option(data, draws.with_seats(deck.options(key), deck.players))) is None:
                raise ValueError(key)
            drawn[key] = option
        deck = deck.with_drawn(drawn)
        narrating, said = kept["scene"] == NARRATION, dict(kept.get("said", {}))
        if any(said.get(call.name, call.role.answers[0]) not in call.role.answers for call in deck.asking):
            raise ValueError(said)
        return cls(deck, players, pacing, Arrangement(mode), narrating, bool(kept.get("lenient")), said=said)

    def kept(self) -> Data:
        return {"scene": self.scene.name, "lenient": self.lenient, "drawn": self.deck.draws(), "said": dict(self.said)}

    def given(self, answers: Answers) -> "OneNightFlow":
        flow = replace(self, answers=answers)
        if flow.differs_only_in_accounts(self):
            vars(flow).update({name: vars(self)[name] for name in _BEFORE_ACCOUNTS if name in vars(self)})
        return flow

    def differs_only_in_accounts(self, other: Flow) -> bool:
        return isinstance(other, OneNightFlow) and self._but_for_accounts() == other._but_for_accounts()

    def _but_for_accounts(self) -> dict[tuple[str, str], str]:
        answers = ((player, *answer) for player, given in self.answers.items() for answer in given.items())
        return {(p, name): value for p, name, value in answers if p == NARRATOR or self.scene_of(name) != VERDICT}

    def next(self, chance: random.Random) -> "OneNightFlow":
        if (question := self.scene.asks) is None:
            return replace(self, narrating=False)
        call = next(call for call in self.deck.asking if call.name == question.name)
        # Always drawn, so that the timing does not reveal whether anyone answered.
        unasked = self.deck.any_answer(call, chance)
        answer = self.answers.get(NARRATOR, {}).get(call.name, unasked)
        return replace(self, answers={}, said={**self.said, call.name: answer})

    def _narration(self) -> Scene:
        """Return the next stretch of narration. It ends at a call that asks a question, as the answer is said next."""
        deck, arrangement = self.deck, self.arrangement
        whole = script.narration(deck, self.pacing, arrangement.refereed, answers=self.said)
        ends = {section.name: at + 1 for at, section in enumerate(whole) if section.kind is Kind.CALL}
        start = max((ends[call.name] for call in deck.asking if call.name in self.said), default=0)
        scene = Scene(NARRATION, Manner.FOLLOW, Until.HEARD, whole[start:], eyes_shut=True, whole=whole)
        if call := next((call for call in deck.asking if call.name not in self.said), None):
            return scene._replace(script=whole[start : ends[call.name]], asks=token_questions.reply(deck, call))
        return scene if arrangement.refereed else scene._replace(until=Until.SETTLED)

    @cached_property
    def scene(self) -> Scene:
        if self.narrating:
            return self._narration()
        if self._declared:
            return Scene(DECLARED, Manner.VERDICT, Until.SETTLED)
        if verdict := self._verdict_on_cards[0]:
            return Scene(VERDICT, Manner.VERDICT, Until.SETTLED, (spoken_verdict.verdict(verdict),))
        return Scene(VOTES if len(self._votes) < len(self.players) else CARDS, Manner.INQUIRY, Until.SETTLED)

    def scene_of(self, name: str) -> str:
        if name == WINNERS:
            return DECLARED
        if name in (CARD, BECAME, VIA, OWN_ARTIFACT, OWN_MARK, OWN_RECRUITING) or name.startswith(HOLDER):
            return CARDS
        return VOTES if name == VOTE else VERDICT

    @property
    def may_declare(self) -> bool:
        return self.scene.name in (VOTES, CARDS, DECLARED)

    def declaring(self, winners: Collection[str]) -> Answers:
        if not self.may_declare:
            raise RuleError(Message("refusal.not-due"))
        if not set(winners) <= set(self.players):
            raise RuleError(Message("refusal.no-such-choice"))
        return {NARRATOR: {WINNERS: as_answer(self.players, winners)}}

    @cached_property
    def _declared(self) -> DeclaredResult | None:
        answer = self.answers.get(NARRATOR, {}).get(WINNERS)
        return from_answer(self.players, answer) if answer else None

    # The questions

    @property
    def _one_screen(self) -> bool:
        """Whether the players share a screen. They are then asked in turn, and earlier answers narrow later choices."""
        return self.arrangement.mode is not Mode.PHONES

    @cached_property
    def _player_questions(self) -> PlayerQuestions:
        return PlayerQuestions(self.deck, self.players)

    @cached_property
    def _token_questions(self) -> TokenQuestions:
        return TokenQuestions(self.deck, self.players)

    def question(self, player: str, draft: Given | None = None) -> Question | None:
        scene, given = self.scene, {**self.answers.get(player, {}), **(draft or {})}
        if scene.name in (NARRATION, DECLARED):
            return scene.asks if player == NARRATOR and not given else None
        if player != NARRATOR and scene.name == VERDICT:
            step = self._account(player, given)
        elif player != NARRATOR:
            step = run(self._interview(scene.name, player, self._cards), given)
        elif scene.name == CARDS and self._one_screen and len(self._cards) == len(self.players):
            step = run(self._table_evidence, given)
        else:
            step = run(self._ask_remaining_draws, given) if scene.name == VERDICT else None
        return step if isinstance(step, Question) else None

    def replies(self, player: str, draft: Given) -> list[Reply]:
        given, replies = {**self.answers.get(player, {}), **draft}, []
        for scene in (VOTES, CARDS, VERDICT) if self.scene.name == VERDICT else (VOTES, CARDS):
            answered: list[Question] = []
            run(self._interview(scene, player, self._cards), given, answered)
            replies += [Reply(scene, q, next(c for c in q.choices if c.value == given[q.name])) for q in answered]
        return replies

    def _interview(self, scene: str, player: str, cards: Mapping[str, Any]) -> Callable[[Ask], Any]:
        """Return the function that asks one player this scene's questions."""
        questions = self._player_questions
        if scene == VOTES:
            return lambda ask: questions.vote(ask, player)
        if scene == VERDICT:
            if (account_questions := self._account_questions) is None or (evidence := self._evidence) is None:
                return lambda ask: None
            return lambda ask: account_questions.account(
                ask, player, evidence.found.artifacts, may_pass=self._one_screen
            )
        if self._one_screen:
            earlier = self.players[: self.players.index(player)]
            return lambda ask: (questions.card(ask, player, [cards[p][0].face for p in earlier if p in cards]), None)
        return lambda ask: (questions.card(ask, player), self._token_questions.own(ask, player))

    @cached_property
    def _accounts_so_far(self) -> dict[tuple[str, frozenset[tuple[str, str]]], Any]:
        return {}

    def _account(self, player: str, given: Given) -> Any:
        """Return a player's account, or their next question. It is kept, since finding it means playing a night."""
        if (key := (player, frozenset(given.items()))) not in self._accounts_so_far:
            self._accounts_so_far[key] = run(self._interview(VERDICT, player, self._cards), given)
        return self._accounts_so_far[key]

    def _table_evidence(self, ask: Ask) -> _Evidence:
        """Ask the whole table about draws, answers and tokens. A shared screen does this once the cards are known."""
        deck, said, cards = self.deck, self.said, {player: card for player, (card, _) in self._cards.items()}
        if not self.arrangement.narrated:
            bearing = token_questions.deciding_draws(deck, cards.values())
            deck = deck.with_drawn(token_questions.drawn(ask, deck, self.players, bearing, HOLDER))
            said = token_questions.answered(ask, deck, cards.values())
        return _Evidence(deck, said, TokenQuestions(deck, self.players).everyone(ask, cards))

    def _ask_remaining_draws(self, ask: Ask) -> DeckData:
        """Ask for the draws that are still unknown, which the accounts need, and return the deck with all of them."""
        if self.arrangement.narrated or self._evidence is None:
            return self.deck
        deck = self._evidence.deck
        asked = token_questions.deciding_draws(self.deck, (card for card, _ in self._cards.values()))
        rest = [key for key in deck.possible_draws if key not in asked]
        return deck.with_drawn({**deck.drawn, **token_questions.drawn(ask, deck, self.players, rest, "drawn")})

    @cached_property
    def _drawn_deck(self) -> DeckData | None:
        deck = run(self._ask_remaining_draws, self.answers.get(NARRATOR, {}))
        return None if isinstance(deck, Question) else deck

    @cached_property
    def _account_questions(self) -> PlayerQuestions | None:
        """The questions for the accounts, or None until all the draws are known."""
        if (deck := self._drawn_deck) is None:
            return None
        return self._player_questions if deck is self.deck else PlayerQuestions(deck, self.players)

    def _results(self, scene: str) -> dict[str, Any]:
        """Return the result of this scene's questions for each player who has answered them all."""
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
        """Each player's card, paired on phones with the tokens that they say they have."""
        return self._results(CARDS)

    @cached_property
    def _evidence(self) -> _Evidence | None:
        """The table's evidence, or None while it is still being asked for."""
        if len(self._cards) < len(self.players):
            return None
        if not self._one_screen:
            return _Evidence(self.deck, self.said, FoundTokens.of_all([found for _, found in self._cards.values()]))
        evidence = run(self._table_evidence, self.answers.get(NARRATOR, {}))
        return None if isinstance(evidence, Question) else evidence

    # What follows from the answers

    @cached_property
    def _verdict_on_cards(self) -> tuple[Verdict | None, Sequence[Message]]:
        """The verdict on the turned-up cards, which no account can change, or else the reasons why there is none."""
        if len(self._votes) < len(self.players) or self._evidence is None:
            return None, ()
        deck, said, found = self._evidence
        record = Record(
            self.players,
            deck.roles,
            deck.rules,
            self._votes,
            revealed={player: card for player, (card, _) in self._cards.items()},
            artifacts=found.artifacts,
            deck=deck.all_cards,
            extra=deck.extra,
            drawn=deck.drawn,
            answers=said,
            marks=found.marks if deck.marks else None,
            recruits=found.recruits if any(effect.recruits for effect in deck.effects) else None,
        )
        try:
            return Verdict(record, self.lenient), ()
        except RuleError as error:
            return None, error.reasons

    @cached_property
    def _verdict_with_night(self) -> Verdict | None:
        """The verdict together with the accounts given so far, or None if there is no verdict yet."""
        if (verdict := self._verdict_on_cards[0]) is None:
            return None
        steps = {player: self._account(player, self.answers.get(player, {})) for player in self.players}
        accounts = {player: step for player, step in steps.items() if not isinstance(step, Question)}
        night = {player: account for player, account in accounts.items() if account}
        if not night or not self._retellings or (self._one_screen and len(accounts) < len(self.players)):
            return verdict
        return self._retellings.verdict(night)

    @cached_property
    def _retellings(self) -> Retellings | None:
        if (verdict := self._verdict_on_cards[0]) is None:
            return None
        deck = self._drawn_deck
        return Retellings(verdict.record._replace(roles=deck.roles, drawn=deck.drawn) if deck else verdict.record)

    @cached_property
    def _retold(self) -> RetoldNight | None:
        outcome, retellings = self.outcome, self._retellings
        return RetoldNight(outcome, retellings) if isinstance(outcome, Verdict) and retellings else None

    @property
    def outcome(self) -> Verdict | DeclaredResult | None:
        """The game's result. It has every account, and stands even if they conflict."""
        return self._declared if self.narrating or self._declared else self._verdict_with_night

    def conflicts(self) -> Sequence[Message]:
        if self._declared:
            return ()
        return self._retold.conflicts if self._retold else self._verdict_on_cards[1]

    def summary(self) -> list[Block]:
        return self.outcome.summary() if self.outcome else []

    def sequel(self) -> list[Block]:
        return self._retold.blocks() if self._retold else []

    # What may be shown

    def phone_view(self) -> Data:
        seen: Data = {"players": [{"name": name} for name in self.players]}
        if self.narrating:
            return seen
        seen |= {"conflicts": self.conflicts(), "voteCalled": bool(self.pacing.discussion)}
        if self._declared:
            seen["end"] = _declared_ending(self._declared)
        elif self._verdict_with_night and self._retold:
            seen["end"] = _ending(self._verdict_with_night, self._retold)
        elif seen["conflicts"]:
            seen["cards"] = {name: card.face for name, (card, _) in self._cards.items()}
        return seen


def _declared_ending(declared: DeclaredResult) -> Data:
    unknown: Data = {"role": "", "title": "", "voters": [], "dead": False}
    cast = [{"name": name, **unknown, "won": name in declared.winners} for name in declared.players]
    return {"cast": cast, "reasons": declared.reasons, "story": [], "notes": [], "cards": []}


def _ending(verdict: Verdict, night: RetoldNight) -> Data:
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
    story, notes, journeys = night.report
    ending: Data = {"cast": cast, "reasons": verdict.reasons, "story": story, "notes": notes, "cards": journeys}
    return ending | ({"doubt": night.doubt} if night.doubt else {})
