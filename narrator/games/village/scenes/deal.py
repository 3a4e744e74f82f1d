"""The scenes of the deal."""

import random
from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from narrator.engine.flow import Given
from narrator.engine.messages import Message
from narrator.engine.questions import Question, numbered
from narrator.engine.scenes import Manner, Mode, Scene, Until
from narrator.engine.state import NARRATOR
from narrator.engine.views import Hand
from narrator.games.village.engine import dealing
from narrator.games.village.model.basic_types import SPARES
from narrator.games.village.narration import night_script
from narrator.games.village.scenes.scene_base import (
    BACK,
    CARD,
    CARDS,
    DUSK,
    NIGHT,
    ROLES,
    Stretch,
    go_ahead,
    reads_first,
)

if TYPE_CHECKING:
    from narrator.games.village.scenes.flow import VillageFlow

NO_CREATURE = "deal-again"  # in place of the scene before, when no player held a creature's card


def _turns(flow: "VillageFlow", notice: str, deal: str) -> Scene:
    section = night_script.notice(notice) if notice else night_script.opening(flow.deck, flow.pacing, deal)
    return Scene(flow.name, Manner.TURNS, Until.ANSWERED, (section,), turn_time=night_script.turn_time(flow.pacing))


class TellingCards(Stretch):
    """Each player tells the computer which real card they hold."""

    def scene(self, flow: "VillageFlow") -> Scene:
        return _turns(flow, {CARDS: "cards-again", NO_CREATURE: NO_CREATURE}.get(flow.after, ""), CARDS)

    def question(self, flow: "VillageFlow", player: str, given: Given) -> Question | None:
        if CARD in given or player not in flow.players:
            return reads_first(flow, player, given)
        cards = [role for role in flow.deck.present if role.id in flow.deck.faces]
        prompt = Message("village.ask.card", player=player)
        return Question(player, CARD, CARD, prompt, numbered((role.id, role.name) for role in cards))

    def hand(self, flow: "VillageFlow", player: str) -> Hand | None:
        return None  # the deal so far is only a stand-in for the real cards

    def next(self, flow: "VillageFlow", chance: random.Random) -> "VillageFlow":
        held = {player: flow.answers.get(player, {}).get(CARD, "") for player in flow.players}
        if not dealing.fits(flow.deck, list(held.values())):
            return flow.entering(flow.settled, CARDS)
        if not dealing.has_a_creature(flow.deck, list(held.values())):
            return replace(flow.entering(flow.settled, CARDS), after=NO_CREATURE)
        return flow.entering(flow.deck.start(flow.players, chance, held), ROLES)


class LayingOut(Stretch):
    """A moderator deals real cards, and keys in any that are left over."""

    def scene(self, flow: "VillageFlow") -> Scene:
        spoken = () if flow.after == BACK else (night_script.opening(flow.deck, flow.pacing, "hand"),)
        return Scene(flow.name, Manner.KEYED, Until.DECIDED, spoken)

    def question(self, flow: "VillageFlow", player: str, given: Given) -> Question | None:
        deck, spare = flow.deck, [given[place] for place in SPARES if place in given]
        if player != NARRATOR or not deck.has_spares or len(spare) == len(SPARES):
            return go_ahead(player, given, "village.ask.all-have-looked")
        rest = deck.faces - Counter(spare)
        choices = numbered((role.id, role.name) for role in deck.present if role.id in deck.faces)
        legal = (
            c for c in choices if c.value in rest and dealing.has_a_creature(deck, list(rest - Counter([c.value])))
        )
        prompt = Message("village.ask.spare", number=len(spare) + 1)
        return Question(player, SPARES[len(spare)], CARD, prompt, tuple(legal), shown=choices)

    def objection(self, flow: "VillageFlow", question: Question, value: str) -> Message:
        if value not in flow.deck.faces:
            return super().objection(flow, question, value)
        if list(flow.answers.get(NARRATOR, {}).values()).count(value) == flow.deck.faces[value]:
            return Message("village.refusal.no-such-card", role=flow.deck.roles[value].name)
        return Message("village.refusal.deal-again")

    def next(self, flow: "VillageFlow", chance: random.Random) -> "VillageFlow":
        given = flow.answers.get(NARRATOR, {})
        return flow.entering(flow.stand_in({}, [given[place] for place in SPARES if place in given]), NIGHT)


class ShowingRoles(Stretch):
    def scene(self, flow: "VillageFlow") -> Scene:
        return _turns(flow, "cards-fit" * (flow.after == CARDS), "phones" if flow.mode is Mode.PHONES else "round")

    def question(self, flow: "VillageFlow", player: str, given: Given) -> Question | None:
        return reads_first(flow, player, given)

    def next(self, flow: "VillageFlow", chance: random.Random) -> "VillageFlow":
        return flow.entering(flow.settled, DUSK if flow.mode is Mode.MODERATOR and flow.settled.at_night else "")
