"""Playing Village through a session, in any mode, with answers drawn by lot."""

from narrator.engine.cues import Kind
from narrator.engine.messages import RuleError
from narrator.engine.scenes import Manner, Mode
from narrator.engine.state import NARRATOR
from narrator.games.village.model.traits import face


class Bots:
    """Players who answer at random. `truth` has the cards that they hold if the table plays with real ones."""

    def __init__(self, session, chance):
        self.session, self.chance, deck = session, chance, session.role_set.deck
        village = deck.start(session.role_set.players, chance).village
        faces = [face(deck.roles, card).id for card in (*village.dealt.values(), *village.spare)]
        self.truth = dict(zip((*village.players, "spare-1", "spare-2"), faces, strict=False))

    def value(self, question):
        values = [choice.value for choice in question.choices]
        if question.kind == "card":
            return self.truth[question.player or question.name]
        if question.kind == "holder":
            return next(value for value in values if self.truth[value] == question.prompt.values["role"])
        if question.kind == "vote" and self.chance.random() < 0.7:  # so that most votes stand, and some are tied
            return self.chance.choice(values[:2])
        return self.chance.choice(values)

    def step(self):
        """Give one answer, or play a whole night of calls, or end the scene if it has no question left."""
        session, chance = self.session, self.chance
        if session.scene.manner is Manner.CALLS:
            for call in (section.name for section in session.script() if section.kind is Kind.CALL):
                for _ in range(3 * bool(choices := session.flow.called(call).choices)):
                    try:
                        session.press(call, chance.choice(choices).key)
                    except RuleError as error:
                        session.role_set.words(error.reasons)
                session.role_set.words.throughout(session.flow.called(call))
            session.go_on()
        elif question := session.next_question():
            if (ways := session.flow.ways()) and not session.has_answers and chance.random() < 0.3:
                session.switch(chance.choice(ways).value)
            else:
                session.answer(question.player, self.value(question))
        else:
            session.go_on()


def everything_shown(session):
    """Return everything that any screen shows now. It is put into words, so that a missing text raises an error."""
    flow, role_set = session.flow, session.role_set
    shown = [flow.scene.name, flow.board(), flow.overview(), flow.phone_view(), flow.ways()]
    shown += [flow.question(player) for player in (*flow.players, NARRATOR)]
    if session.arrangement.mode in (Mode.ROUND, Mode.PHONES):
        shown += [flow.hand(player) for player in flow.players]
    if session.arrangement.mode is Mode.PHONES:
        shown += [flow.own_view(player, {}) for player in flow.players]
    return role_set.words.throughout(shown), flow.scene
