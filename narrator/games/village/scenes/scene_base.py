"""What each kind of scene must say for itself. `flow` puts them in order."""

import random
from typing import TYPE_CHECKING

from narrator.engine.flow import Given
from narrator.engine.messages import Message
from narrator.engine.questions import READY, Question, ready
from narrator.engine.scenes import Mode, Scene
from narrator.engine.state import NARRATOR
from narrator.engine.views import Hand
from narrator.games.village.model.state import Village
from narrator.games.village.reports import player_knowledge

if TYPE_CHECKING:
    from narrator.games.village.scenes.flow import VillageFlow

CARDS, ROLES, DUSK, NIGHT, DAY, VOTE, OVER = "cards", "roles", "dusk", "night", "day", "vote", "over"
ELECTION, SHOT, HEIR, LAST_WORDS = "election", "shot", "heir", "last-words"
LEFT, BACK = "left", "back"  # in place of the scene before: someone's going home ended it, or it was taken back
CARD = "card"  # the name of the answer in which a player tells their real card


class Stretch:
    def scene(self, flow: "VillageFlow") -> Scene:
        raise NotImplementedError

    def village(self, flow: "VillageFlow") -> Village:
        """With the answers that have been confirmed."""
        return flow.settled

    def question(self, flow: "VillageFlow", player: str, given: Given) -> Question | None:
        return None

    def objection(self, flow: "VillageFlow", question: Question, value: str) -> Message:
        return Message("refusal.no-such-choice")

    def hand(self, flow: "VillageFlow", player: str) -> Hand | None:
        return player_knowledge.hand(flow.settled, player, flow.mode in (Mode.CALLS, Mode.MODERATOR), tonight=False)

    def next(self, flow: "VillageFlow", chance: random.Random) -> "VillageFlow":
        return flow.entering(flow.village.closed())


def reads_first(flow: "VillageFlow", player: str, given: Given) -> Question | None:
    """Waits for a player to have read their screen."""
    return ready(player) if player in flow.settled.staying and READY not in given else None


def go_ahead(player: str, given: Given, prompt: str) -> Question | None:
    """The host's last word on a scene that they key in."""
    return ready(player)._replace(prompt=Message(prompt)) if player == NARRATOR and READY not in given else None
