"""Village's scenes, in order. The engine knows nothing of dealing, talk or waiting for people: they are added here."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from narrator.engine.cues import Pacing
from narrator.engine.flow import Answers, Data, DealtFlow, Given
from narrator.engine.messages import Message
from narrator.engine.questions import Choice, Question
from narrator.engine.scenes import Arrangement, Mode, Scene
from narrator.engine.state import NARRATOR
from narrator.engine.views import Board, Called, Hand, Overview
from narrator.games.village.engine import dealing, next_phase
from narrator.games.village.formats.record import Chronicle
from narrator.games.village.model.basic_types import SKIP, SPARE, SPARES, Phase
from narrator.games.village.model.role import face
from narrator.games.village.model.state import Village
from narrator.games.village.narration import day_script
from narrator.games.village.scenes import day as daytime
from narrator.games.village.scenes import deal, night_rounds, save_restore, views, vote
from narrator.games.village.scenes.night_calls import Calls
from narrator.games.village.scenes.night_moderated import Moderating
from narrator.games.village.scenes.scene_base import (  # fmt: skip
    BACK,
    CARDS,
    DAY,
    DUSK,
    ELECTION,
    HEIR,
    LAST_WORDS,
    LEFT,
    NIGHT,
    OVER,
    ROLES,
    SHOT,
    VOTE,
    Stretch,
)
from narrator.games.village.scenes.vote import Way

if TYPE_CHECKING:
    from narrator.games.village.deck.deck import VillageDeck

_CALLS, _MODERATING, _COUNTING, _NAMING = Calls(), Moderating(), vote.Counting(), daytime.Naming()
_STRETCHES: dict[str, Stretch] = {
    CARDS: deal.TellingCards(),
    ROLES: deal.ShowingRoles(),
    NIGHT: night_rounds.Rounds(),
    DAY: daytime.Talking(),
    VOTE: _COUNTING,
    ELECTION: _COUNTING,
    SHOT: _NAMING,
    HEIR: _NAMING,
    LAST_WORDS: daytime.LastWords(),
    DUSK: daytime.Dusk(),
    OVER: daytime.Over(),
}
_BY_MODE = {
    (NIGHT, Mode.CALLS): _CALLS,
    (NIGHT, Mode.MODERATOR): _MODERATING,
    (CARDS, Mode.MODERATOR): deal.LayingOut(),
}


@dataclass(frozen=True)
class VillageFlow(DealtFlow):
    deck: "VillageDeck"
    players: tuple[str, ...]
    pacing: Pacing
    mode: Mode
    settled: Village  # as the scene began, or at night, as the night did
    name: str  # of the scene
    after: str = ""  # the scene before, where that changes what is said
    answers: Answers = field(default_factory=dict)
    again: bool = False  # the day's vote is being held again, because someone went home during its runoff
    part: int = 0  # of the night: its round, or with a moderator its call
    earlier: Answers = field(default_factory=dict)  # those of its earlier parts
    held: Mapping[str, str] | None = None  # the real cards that a moderator has placed. None if the deal is known
    way: Way = Way.EACH

    @classmethod
    def begun(
        cls,
        deck: "VillageDeck",
        players: Sequence[str],
        pacing: Pacing,
        arrangement: Arrangement,
        chance: random.Random,
    ) -> "VillageFlow":
        flow = cls(deck, tuple(players), pacing, arrangement.mode, deck.start(players, chance), "")
        if arrangement.real_cards and arrangement.mode is Mode.MODERATOR:
            return replace(flow, held={}).entering(flow.stand_in({}, flow.spare_faces), CARDS)
        return flow.entering(flow.settled, CARDS if arrangement.real_cards else ROLES)

    def kept(self) -> Data:
        return save_restore.kept(self)

    # How things stand

    @property
    def stretch(self) -> Stretch:
        return _BY_MODE.get((self.name, self.mode)) or _STRETCHES[self.name]

    @cached_property
    def scene(self) -> Scene:
        return self.stretch.scene(self)

    @cached_property
    def village(self) -> Village:
        """With the answers that have been confirmed."""
        return self.stretch.village(self)

    @cached_property
    def so_far(self) -> Village:
        """As this round of the night began."""
        return night_rounds.replayed(
            self.settled, self.earlier, SPARE not in self.deck.rounds(self.settled.night)[self.part]
        )

    @property
    def outcome(self) -> Chronicle:
        return Chronicle(self.settled)

    @property
    def is_finding_out(self) -> bool:
        """Whether a moderator is still learning who holds what."""
        return self.held is not None and self.settled.phase is Phase.FIRST_NIGHT

    @property
    def may_switch_moderator(self) -> bool:
        return self.name not in (CARDS, NIGHT) and self.settled.phase is not Phase.FIRST_NIGHT

    @property
    def spare_faces(self) -> list[str]:
        return [face(self.deck.roles, card).id for card in self.settled.spare]

    def stand_in(self, held: Mapping[str, str], spare: Sequence[str]) -> Village:
        village = dealing.as_far_as_known(self.deck, self.players, held, spare, self.settled.seed or 0)
        return replace(village, leaving=self.settled.leaving)

    # Answering

    def question(self, player: str, draft: Given | None = None) -> Question | None:
        return self.stretch.question(self, player, {**self.answers.get(player, {}), **(draft or {})})

    def objection(self, question: Question, value: str) -> Message:
        return self.stretch.objection(self, question, value)

    def given(self, answers: Answers) -> "VillageFlow":
        flow = replace(self, answers=answers)
        _ = flow.village  # refuses an illegal vote at once
        return flow

    def called(self, call: str) -> Called:
        return _CALLS.called(self, call)

    def calling(self, call: str, key: str) -> Answers:
        return _CALLS.calling(self, call, key)

    def ways(self) -> list[Choice]:
        if self.stretch is not _COUNTING or self.mode is Mode.PHONES or (self.answers and self.after != BACK):
            return []  # a stray key must not throw away what has been entered
        labels = {way: Message(f"village.way.{way}") for way in Way} | {Way.RESULT: Message(f"village.way.{self.name}")}
        return [Choice(way.value, labels[way], vote.WAY_KEYS[way]) for way in Way if way is not self.way]

    def keyed(self, way: str) -> "VillageFlow":
        return replace(self, way=Way(way), answers={})

    # Moving on

    def next(self, chance: random.Random) -> "VillageFlow":
        return self.stretch.next(self, chance)

    def entering(self, village: Village, name: str = "") -> "VillageFlow":
        """A scene of this state: unless it is named, the first."""
        village, name = replace(village, by_hands=self.mode is not Mode.PHONES), name or self._first_scene(village)
        return replace(self, settled=village, name=name, after=self.name, answers={}, again=False, part=0, earlier={})

    def _first_scene(self, village: Village) -> str:
        has_executed = self.name == VOTE and village.days and village.days[-1].executed and not village.is_morning
        if has_executed and not village.winner and day_script.last_words(self.pacing):
            return LAST_WORDS
        if village.tied and self.mode is Mode.PHONES and not day_script.defence(self.pacing, ()):
            return VOTE  # phones need no count of three before a runoff
        return save_restore.SCENES[village.phase][0]

    def without(self, player: str) -> "VillageFlow":
        village = next_phase.without(self.settled, [player])
        if village.winner:
            return self if self.name == OVER else replace(self.entering(village), after=LEFT)
        if self.settled.tied and not village.tied:
            return replace(self, settled=village, name=VOTE, answers={}, again=True)
        if self.stretch is not _COUNTING:
            return replace(self, settled=village)
        # Whoever voted for them votes again.
        votes = {p: a for p, a in self.answers.items() if p not in (player, NARRATOR) and player not in a.values()}
        return replace(self, settled=village, answers=votes)

    def with_back(self, player: str) -> "VillageFlow":
        village = next_phase.with_back(self.settled, player)
        if village.tied and not self.settled.tied:
            return replace(self, settled=village, answers={}, again=False)
        answers = {p: given for p, given in self.answers.items() if p != NARRATOR or self.stretch is not _COUNTING}
        return replace(self, settled=village, answers=answers)

    # Going back

    def taken_back(self) -> "VillageFlow | None":
        village, is_moderated = self.settled, self.mode is Mode.MODERATOR
        if self.name == NIGHT and is_moderated and self.part:
            return _MODERATING.call_before(self)
        if self.name == NIGHT and self.is_finding_out:
            spare = dict(zip(SPARES, self.spare_faces, strict=False))
            return replace(self.entering(village, CARDS), after=BACK, answers={NARRATOR: spare} if spare else {})
        has_begun = self.name == NIGHT and not is_moderated and (self.part or self.answers)
        if village.before is None or self.name in (CARDS, ROLES) or has_begun:
            return None
        before = replace(village.before, seed=village.seed, numbers=village.numbers)
        if before.at_night and not (is_moderated and (before.days or self.deck.rounds(0) or self.held is not None)):
            return None
        return replace(self._reopened(before), after=BACK)

    def _reopened(self, before: Village) -> "VillageFlow":
        """Those who have gone home since stay gone, unless it is their going that is taken back."""
        village = self.settled
        gone = [*(player for players in village.left.values() for player in players), *village.leaving]
        earlier = next_phase.without(replace(before, picks={}), [] if self.after == LEFT else gone)
        if earlier.at_night:
            return _MODERATING.reopened(self.entering(earlier, NIGHT), earlier)
        flow = self.entering(earlier, VOTE if earlier.phase in (Phase.VOTE, Phase.RUNOFF) else str(earlier.phase))
        if self.mode is Mode.PHONES or self.after == LEFT or earlier.staying != before.staying:
            return flow
        if flow.stretch is _NAMING:
            return flow.given(
                {player: {flow.name: target} for player, target in before.picks.items() if target != SKIP}
            )
        day = village.days[-1] if village.days else None
        cast = village.election if flow.name == ELECTION or day is None else day.runoff or day.vote
        assert cast is not None
        way, answers = vote.as_answers(earlier, cast)
        return replace(flow, way=way, answers=answers)

    # What may be shown

    def board(self) -> Board:
        return self._board

    @cached_property
    def _board(self) -> Board:
        return views.board(self)

    def overview(self) -> Overview | None:
        if self.mode is not Mode.MODERATOR or self.name in (ROLES, OVER):
            return None
        return views.overview(self, _MODERATING.signals(self) if self.name == NIGHT else [])

    def hand(self, player: str) -> Hand | None:
        return self.stretch.hand(self, player)

    def phone_view(self) -> Data:
        return views.for_every_phone(self)

    def own_view(self, player: str, drafts: Answers) -> Data:
        is_playing = player in self.players and self.mode is not Mode.MODERATOR
        return {"me": views.for_one_phone(self, player, drafts) if is_playing else None}
