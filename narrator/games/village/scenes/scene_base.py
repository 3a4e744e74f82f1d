"""The base class for Village's scenes, and two questions that several of them ask."""

import random
from abc import ABC, abstractmethod

from narrator.engine.flow import Given
from narrator.engine.messages import Message
from narrator.engine.questions import READY, Question, ready
from narrator.engine.scenes import Mode, Scene
from narrator.engine.state import NARRATOR
from narrator.engine.views import Hand
from narrator.games.village.engine import apply
from narrator.games.village.model.state import Village
from narrator.games.village.reports import player_knowledge
from narrator.games.village.scenes.scene_state import SceneState


class SceneBase(ABC):
    """The behaviour of one kind of scene. It keeps no state of its own: each method is given the `SceneState`."""

    @abstractmethod
    def scene(self, state: SceneState) -> Scene:
        """Return the scene's narration and manner."""

    def village(self, state: SceneState) -> Village:
        """Return the game with this scene's confirmed answers applied."""
        return state.settled

    def question(self, state: SceneState, player: str, given: Given) -> Question | None:
        """Return the next question for a player who has given these answers, or None if there is none."""
        return None

    def objection(self, state: SceneState, question: Question, value: str) -> Message:
        """Explain why a value is not among a question's choices."""
        return Message("refusal.no-such-choice")

    def hand(self, state: SceneState, player: str) -> Hand | None:
        """Return what only this player may see."""
        return player_knowledge.hand(state.settled, player, state.mode in (Mode.CALLS, Mode.MODERATOR), tonight=False)

    def next(self, state: SceneState, chance: random.Random) -> SceneState:
        """Return the state at the start of the next scene. By default, ending a scene closes the engine's phase."""
        return state.entering(apply.close(self.village(state)))


def reads_first(state: SceneState, player: str, given: Given) -> Question | None:
    """Ask a player to confirm that they have read their screen, unless they already have."""
    return ready(player) if player in state.settled.staying and READY not in given else None


def go_ahead(player: str, given: Given, prompt: str) -> Question | None:
    """Ask the host to confirm the end of a scene whose answers they enter, unless they already have."""
    return ready(player)._replace(prompt=Message(prompt)) if player == NARRATOR and READY not in given else None
