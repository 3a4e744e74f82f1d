"""The scenes of the deal."""

import random
from collections import Counter
from dataclasses import replace

from narrator.engine.flow import Given
from narrator.engine.messages import Message
from narrator.engine.questions import Question, numbered
from narrator.engine.scenes import Manner, Mode, Scene, Until
from narrator.engine.state import NARRATOR
from narrator.engine.views import Hand
from narrator.games.village.engine import dealing
from narrator.games.village.model.basic_types import SPARES
from narrator.games.village.narration import night_script
from narrator.games.village.scenes.scene_base import SceneBase, go_ahead, reads_first
from narrator.games.village.scenes.scene_state import BACK, CARDS, DUSK, NIGHT, ROLES, SceneState

CARD = "card"  # the name and kind of the question that asks for a real card
NO_CREATURE = "deal-again"  # a value of `SceneState.after`: no player held a creature's card


def _turns(state: SceneState, notice: str, deal: str) -> Scene:
    """Return a scene of private turns. It begins with the notice, or with the game's opening if there is none."""
    section = night_script.notice(notice) if notice else night_script.opening(state.deck, state.pacing, deal)
    return Scene(state.name, Manner.TURNS, Until.ANSWERED, (section,), turn_time=night_script.turn_time(state.pacing))


class PlayersEnterCards(SceneBase):
    """Each player in turn tells the computer which real card they hold."""

    def scene(self, state: SceneState) -> Scene:
        return _turns(state, {CARDS: "cards-again", NO_CREATURE: NO_CREATURE}.get(state.after, ""), CARDS)

    def question(self, state: SceneState, player: str, given: Given) -> Question | None:
        if CARD in given or player not in state.players:
            return reads_first(state, player, given)
        cards = [role for role in state.deck.present if role.id in state.deck.faces]
        prompt = Message("village.ask.card", player=player)
        return Question(player, CARD, CARD, prompt, numbered((role.id, role.name) for role in cards))

    def hand(self, state: SceneState, player: str) -> Hand | None:
        return None  # the computer's own deal is provisional, and must not be shown

    def next(self, state: SceneState, chance: random.Random) -> SceneState:
        held = {player: state.answers.get(player, {}).get(CARD, "") for player in state.players}
        if not dealing.fits(state.deck, list(held.values())):
            return state.entering(state.settled, CARDS)
        if not dealing.has_a_creature(state.deck, list(held.values())):
            return replace(state.entering(state.settled, CARDS), after=NO_CREATURE)
        return state.entering(dealing.deal(state.deck, state.players, chance, held), ROLES)


class ModeratorDealsCards(SceneBase):
    """A moderator deals real cards, and enters any that are left over."""

    def scene(self, state: SceneState) -> Scene:
        spoken = () if state.after == BACK else (night_script.opening(state.deck, state.pacing, "hand"),)
        return Scene(state.name, Manner.KEYED, Until.DECIDED, spoken)

    def question(self, state: SceneState, player: str, given: Given) -> Question | None:
        deck, spare = state.deck, [given[place] for place in SPARES if place in given]
        if player != NARRATOR or not deck.has_spares or len(spare) == len(SPARES):
            return go_ahead(player, given, "village.ask.all-have-looked")
        rest = deck.faces - Counter(spare)
        choices = numbered((role.id, role.name) for role in deck.present if role.id in deck.faces)
        legal = (
            c for c in choices if c.value in rest and dealing.has_a_creature(deck, list(rest - Counter([c.value])))
        )
        prompt = Message("village.ask.spare", number=len(spare) + 1)
        return Question(player, SPARES[len(spare)], CARD, prompt, tuple(legal), shown=choices)

    def objection(self, state: SceneState, question: Question, value: str) -> Message:
        if value not in state.deck.faces:
            return super().objection(state, question, value)
        if list(state.answers.get(NARRATOR, {}).values()).count(value) == state.deck.faces[value]:
            return Message("village.refusal.no-such-card", role=state.deck.roles[value].name)
        return Message("village.refusal.deal-again")

    def next(self, state: SceneState, chance: random.Random) -> SceneState:
        given = state.answers.get(NARRATOR, {})
        return state.entering(state.stand_in({}, [given[place] for place in SPARES if place in given]), NIGHT)


class ShowRoles(SceneBase):
    """Each player is shown their role in private."""

    def scene(self, state: SceneState) -> Scene:
        return _turns(state, "cards-fit" * (state.after == CARDS), "phones" if state.mode is Mode.PHONES else "round")

    def question(self, state: SceneState, player: str, given: Given) -> Question | None:
        return reads_first(state, player, given)

    def next(self, state: SceneState, chance: random.Random) -> SceneState:
        return state.entering(state.settled, DUSK if state.mode is Mode.MODERATOR and state.settled.at_night else "")
