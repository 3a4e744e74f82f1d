"""The scenes of a day in which nobody votes: the talk, a last shot or an heir, last words, dusk and the end."""

import random
from typing import TYPE_CHECKING

from narrator.engine.cues import Kind, Script
from narrator.engine.flow import Given
from narrator.engine.messages import Message
from narrator.engine.questions import Question, seats
from narrator.engine.scenes import Manner, Mode, Scene, Until
from narrator.games.village.engine import deaths
from narrator.games.village.model.state import Village
from narrator.games.village.narration import day_script, night_script
from narrator.games.village.scenes.scene_base import (
    BACK,
    LAST_WORDS,
    LEFT,
    NIGHT,
    SHOT,
    VOTE,
    Stretch,
    go_ahead,
    reads_first,
)

if TYPE_CHECKING:
    from narrator.games.village.scenes.flow import VillageFlow


def news(flow: "VillageFlow") -> Script:
    """What the last phase came to, unless it has been told."""
    village = flow.settled
    if flow.after in (LAST_WORDS, LEFT, BACK) or village.before is None:
        return ()
    had_night = bool(village.days or flow.deck.rounds(0)) or flow.held is not None
    eyes_shut = had_night and flow.mode in (Mode.CALLS, Mode.MODERATOR)
    return day_script.news(village.events[village.fresh :], flow.players, eyes_shut)


def up_to_the_vote(flow: "VillageFlow") -> Script:
    pacing, tied = flow.pacing, [flow.players.index(player) for player in flow.settled.tied]
    talk = day_script.defence(pacing, tied) if tied else (*news(flow), *day_script.discussion(pacing))
    return *talk, day_script.vote(pacing, flow.mode, tied)


class Talking(Stretch):
    def scene(self, flow: "VillageFlow") -> Scene:
        """On phones the call to vote ends the day's own audio, so that it is heard even if its phone has locked."""
        hands_over_at = Kind.VOTE if flow.mode is Mode.PHONES else None
        return Scene(flow.name, Manner.LISTEN, Until.HEARD, up_to_the_vote(flow), hands_over_at=hands_over_at)

    def next(self, flow: "VillageFlow", chance: random.Random) -> "VillageFlow":
        return flow.entering(flow.settled, VOTE)


class LastWords(Stretch):
    def scene(self, flow: "VillageFlow") -> Scene:
        return Scene(flow.name, Manner.LISTEN, Until.HEARD, (*news(flow), *day_script.last_words(flow.pacing)))

    def next(self, flow: "VillageFlow", chance: random.Random) -> "VillageFlow":
        return flow.entering(flow.settled)


class Naming(Stretch):
    """A shot or an heir. It is chosen in the open, so the host may give it for a player."""

    def scene(self, flow: "VillageFlow") -> Scene:
        player = deaths.chooser(flow.settled)
        shot = day_script.shot_is_owed(flow.settled.role(player).id, flow.players.index(player))
        manner = Manner.BALLOT if flow.mode is Mode.PHONES else Manner.KEYED
        owed = shot if flow.name == SHOT else day_script.heir_is_owed()
        return Scene(flow.name, manner, Until.DECIDED, (*news(flow), owed))

    def village(self, flow: "VillageFlow") -> Village:
        player = deaths.chooser(flow.settled)
        target = flow.answers.get(player, {}).get(flow.name)
        return flow.settled.picking(player, target) if target else flow.settled

    def question(self, flow: "VillageFlow", player: str, given: Given) -> Question | None:
        village = flow.settled
        if not flow.village.picks:
            choices = seats(flow.players, village.staying or village.living)
            prompt = Message(f"village.ask.{flow.name}", player=player)
            return (
                Question(player, flow.name, flow.name, prompt, choices) if player == deaths.chooser(village) else None
            )
        return None if flow.mode is Mode.PHONES else go_ahead(player, given, "screen.is-this-right")

    def objection(self, flow: "VillageFlow", question: Question, value: str) -> Message:
        return flow.settled.objection(question.player, value)


class Dusk(Stretch):
    def scene(self, flow: "VillageFlow") -> Scene:
        if flow.mode is Mode.PHONES:
            return Scene(flow.name, Manner.TURNS, Until.ANSWERED, (*news(flow), night_script.notice("dusk")))
        if flow.mode is Mode.MODERATOR:
            return Scene(flow.name, Manner.KEYED, Until.DECIDED, news(flow))
        return Scene(flow.name, Manner.LISTEN, Until.HEARD, news(flow))

    def question(self, flow: "VillageFlow", player: str, given: Given) -> Question | None:
        if flow.mode is Mode.MODERATOR:
            return go_ahead(player, given, "village.ask.nightfall")
        return reads_first(flow, player, given) if flow.mode is Mode.PHONES else None

    def next(self, flow: "VillageFlow", chance: random.Random) -> "VillageFlow":
        return flow.entering(flow.settled, NIGHT)


class Over(Stretch):
    def scene(self, flow: "VillageFlow") -> Scene:
        village = flow.settled
        assert village.winner is not None
        ending = day_script.ending(
            village.winner, village.rules, [flow.players.index(p) for p in village.winners or ()]
        )
        return Scene(flow.name, Manner.END, Until.SETTLED, (*news(flow), ending))
