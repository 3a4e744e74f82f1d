"""Everything that a scene needs to know about a game in progress, and the names of the scenes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from narrator.engine.cues import Pacing
from narrator.engine.flow import Answers
from narrator.engine.scenes import Mode
from narrator.games.village.deck import night_plan
from narrator.games.village.deck.deck import VillageDeck
from narrator.games.village.engine import dealing
from narrator.games.village.model.basic_types import SPARE, Phase, Slot
from narrator.games.village.model.interventions import Period, Time
from narrator.games.village.model.state import Village
from narrator.games.village.model.traits import face
from narrator.games.village.narration import day_script
from narrator.games.village.scenes import night_answers

CARDS, ROLES, DUSK, NIGHT, DAY, VOTE, OVER = "cards", "roles", "dusk", "night", "day", "vote", "over"
ELECTION, SHOT, HEIR, LAST_WORDS = "election", "shot", "heir", "last-words"
SPEECH, NOMINATE, DEFENCE, SETTLE = "speech", "nominations", "defence", "settle"
UP_TO_THE_VOTE = (SPEECH, DAY, NOMINATE, DEFENCE, VOTE)  # the scenes that a day goes back to after a deed by hand

# Values of `after` that are not scenes: the game ended because a player went home, a result was taken back,
# a player's claim broke into the discussion, or the moderator did something that everyone is told.
LEFT, BACK, CLAIM, BY_HAND = "left", "back", "claim", "by-hand"

# The scenes that can be shown in each of the engine's phases. A phase normally begins with the first.
SCENES = {
    Phase.FIRST_NIGHT: (NIGHT, CARDS, ROLES, DUSK),
    Phase.ELECTION: (ELECTION, CARDS, ROLES),
    Phase.VOTE: (DAY, VOTE, CARDS, ROLES, SPEECH, NOMINATE, DEFENCE),
    Phase.RUNOFF: (DAY, VOTE),
    Phase.SETTLE: (SETTLE,),
    Phase.SHOT: (SHOT, LAST_WORDS),
    Phase.HEIR: (HEIR, LAST_WORDS),
    Phase.NIGHT: (DUSK, NIGHT, LAST_WORDS),
    Phase.OVER: (OVER,),
}


class Way(StrEnum):
    """How the host enters a show of hands: each player's vote, the totals, or only the result."""

    EACH = "each"
    TOTALS = "totals"
    RESULT = "result"


class Spot(NamedTuple):
    """Where in a scene the moderator did something by hand, so that undoing takes things back in their order."""

    scene: str
    part: int  # the night's call. By day, 1 if the nominees had been entered
    answers: int  # how many had been given, and still stand
    speaker: str  # who had the floor, if anyone


@dataclass(frozen=True)
class SceneState:
    """The game as the current scene began, and the answers that have been given since."""

    deck: VillageDeck
    players: tuple[str, ...]
    pacing: Pacing
    mode: Mode
    settled: Village  # the game as this scene began. At night, the game as the night began
    name: str  # the scene's name
    after: str = ""  # the previous scene's name, which can change what is said
    answers: Answers = field(default_factory=dict)
    again: bool = False  # the day's vote is being held again, because someone went home during its runoff
    part: int = 0  # the index of the night's current round, or with a moderator, of its current call
    earlier: Answers = field(default_factory=dict)  # the answers from the night's earlier parts
    held: Mapping[str, str] | None = None  # the real cards that a moderator has entered. None if the computer knows all
    way: Way = Way.EACH
    speaker: str = ""  # whose turn it is to speak, in a scene that gives one player the floor
    openers: tuple[str, ...] = ()  # who had the first turn to speak on each day
    claimant: str = ""  # the player whose claim to a card this scene announces, whether or not it was true
    refuted: tuple[str, ...] = ()  # the players whose claim was false
    spots: tuple[Spot, ...] = ()  # one for each intervention
    gone: tuple[str, ...] = ()  # everyone who has gone home, alive or dead, earliest first
    unannounced: tuple[str, ...] = ()  # who has gone home in mid-scene. Saying so at once would restart its narration
    announced: tuple[str, ...] = ()  # whose going home this scene announces

    @cached_property
    def rounds(self) -> list[tuple[Slot, ...]]:
        """The slots of each of tonight's rounds. A saved game may already be in a round that is not needed."""
        every = night_plan.rounds(self.deck, self.settled.night)
        return every if self.part or night_plan.needs_every_round(self.deck, self.settled) else every[:1]

    @cached_property
    def round_start(self) -> Village:
        """The game as the current round of the night began."""
        return night_answers.applied(self.settled, self.earlier, SPARE not in self.rounds[self.part])

    @property
    def is_finding_out(self) -> bool:
        """Whether a moderator is still learning who holds what."""
        return self.held is not None and self.settled.phase is Phase.FIRST_NIGHT

    @property
    def spare_faces(self) -> list[str]:
        return [face(self.deck.roles, card).id for card in self.settled.spare]

    def stand_in(self, held: Mapping[str, str], spare: Sequence[str]) -> Village:
        """Return a provisional game that fits the real cards that a moderator has entered so far."""
        village = dealing.as_far_as_known(self.deck, self.players, held, spare, self.settled.seed or 0)
        return replace(village, leaving=self.settled.leaving, by_hand=self.settled.by_hand)

    def entering(self, village: Village, name: str = "") -> "SceneState":
        """Return the state at the start of a scene of this game: the named scene, or else its phase's first.

        A day that the moderator has broken into goes on where it was, even after a shot or an heir.
        """
        if not name and (spot := self._broken_off(village)):
            return self.resuming(village, spot.scene, spot.speaker)
        village, name = replace(village, by_hands=self.mode is not Mode.PHONES), name or self._first_scene(village)
        state = replace(self, settled=village, name=name, after=self.name, answers={}, again=False, part=0, earlier={})
        state = replace(state, speaker="", claimant="")
        if name == SPEECH:
            state = state._with_the_floor_from(self.speaker) if self.name == SPEECH else state._with_a_first_speaker()
        return state if name in (CARDS, ROLES, NIGHT, NOMINATE, VOTE) or village.tied else state.announcing()

    def _broken_off(self, village: Village) -> Spot | None:
        """Return the last place on the way to today's vote at which the moderator did something by hand."""
        made, now = zip(village.interventions[::-1], self.spots[::-1], strict=False), Time(village.day, Period.DAY)
        today = takewhile(lambda each: village.phase is Phase.VOTE and each[0].time == now, made)
        return next((spot for _, spot in today if spot.scene in UP_TO_THE_VOTE), None)

    def resuming(self, village: Village, name: str, speaker: str) -> "SceneState":
        """Return the state at the start of one of the scenes `UP_TO_THE_VOTE`, in a day that has already reached it."""
        state = replace(self.entering(village, DAY), name=name)
        return state._with_the_floor_from(speaker) if name in (SPEECH, DEFENCE) else state

    def clockwise_from(self, player: str) -> tuple[str, ...]:
        """Return all the players in seat order, beginning with this one."""
        seat = self.players.index(player)
        return self.players[seat:] + self.players[:seat]

    def _with_a_first_speaker(self) -> "SceneState":
        """Give the floor to the next living player after the one who spoke first on the day before."""
        earlier = self.openers[: self.settled.day - 1]
        order = (*self.clockwise_from(earlier[-1])[1:], earlier[-1]) if earlier else self.players
        speaker = next(player for player in order if player in self.settled.living)
        return replace(self, speaker=speaker, openers=(*earlier, speaker))

    def _with_the_floor_from(self, speaker: str) -> "SceneState":
        """Go on with today's turns or defences from this player's. If nobody is left to speak, the day goes on."""
        village, is_a_defence = self.settled, self.name == DEFENCE
        order = self.players if is_a_defence else self.clockwise_from(self.openers[-1])
        speakers = set(village.staying).intersection((village.nominees or ()) if is_a_defence else order)
        waiting = [player for player in order[order.index(speaker) :] if player in speakers]
        return replace(self, speaker=waiting[0]) if waiting else replace(self, name=DAY)

    def announcing(self) -> "SceneState":
        """Return the state in which this scene announces the departures that no earlier one has."""
        return replace(self, announced=self.unannounced, unannounced=())

    def _first_scene(self, village: Village) -> str:
        has_executed = (
            self.name in (VOTE, SETTLE) and village.days and village.days[-1].executed and not village.is_morning
        )
        if has_executed and not village.winner and day_script.last_words(self.pacing):
            return LAST_WORDS
        has_spoken = village.nominees is not None or (
            self.name in (DAY, NOMINATE, VOTE) and village.day == self.settled.day
        )
        if village.phase is Phase.VOTE and self.pacing.pauses.get(day_script.SPEECH) and not has_spoken:
            return SPEECH
        if village.phase is Phase.RUNOFF and self.mode is Mode.PHONES and not day_script.defence(self.pacing, ()):
            return VOTE  # on phones, a runoff needs no count of three before it
        return SCENES[village.phase][0]
