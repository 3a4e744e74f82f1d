"""A night in rounds, on phones or as the computer goes round. In each, every living player makes the same choices."""

import random
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from narrator.engine.flow import Answers, Given
from narrator.engine.messages import Message
from narrator.engine.questions import READY, Choice, Question, seats
from narrator.engine.scenes import Manner, Mode, Scene, Until
from narrator.engine.views import Hand
from narrator.games.village.deck import night_plan
from narrator.games.village.engine import night
from narrator.games.village.model.basic_types import MAIN, SKIP, SLOTS, SPARE, SPARES, YES, Form, Slot
from narrator.games.village.model.house_rules import SEES_ROLE
from narrator.games.village.model.powers import Power, SecondLover
from narrator.games.village.model.state import Village
from narrator.games.village.narration import night_script
from narrator.games.village.reports import player_knowledge
from narrator.games.village.scenes.scene_base import Stretch, reads_first

if TYPE_CHECKING:
    from narrator.games.village.scenes.flow import VillageFlow

PICK = "pick"  # the kind of question
NOBODY = Choice(SKIP, Message("village.ask.nobody"), "s")
_YES_OR_NO = (Choice(YES, Message("village.ask.yes"), "y"), Choice(SKIP, Message("village.ask.no"), "n"))
_CARDS = (
    *(Choice(place, Message("village.ask.spare-card", number=n), str(n)) for n, place in enumerate(SPARES, 1)),
    Choice(SKIP, Message("village.ask.neither"), "s"),
)


def answer_name(village: Village, slot: Slot) -> str:
    return "-".join(filter(None, (village.phase, str(village.night), slot.name)))


def replayed(village: Village, answers: Answers, is_past_the_spares: bool = True) -> Village:
    """With those of tonight's answers that are real. One that cannot count is no action."""
    for slot in SLOTS:
        name = answer_name(village, slot)
        for player in (player for player in village.living if name in answers.get(player, ())):
            if (power := night.power_in(village, player, slot)) and (player, power.task) not in village.deeds:
                target = answers[player][name]
                is_legal = not night.objection(village, player, power, target)
                village = night.picked(village, player, power.task, target if is_legal else SKIP)
        if slot is SPARE and is_past_the_spares:
            village = night.past_the_spares(village)
    return village


def merged(earlier: Answers, later: Answers) -> Answers:
    both = {player: {**earlier.get(player, {}), **later.get(player, {})} for player in (*earlier, *later)}
    return {player: {name: value for name, value in given.items() if name != READY} for player, given in both.items()}


def listed(
    village: Village, form: Form, without: tuple[str | None, ...] = (), nobody: bool = False
) -> tuple[Choice, ...]:
    if form is not Form.PLAYER:
        return _CARDS if form is Form.CARD else _YES_OR_NO
    return *seats(village.players, [p for p in village.living if p not in without]), *[NOBODY] * nobody


def done(village: Village, player: str, power: Power) -> Message | None:
    """What a player has done with a power tonight."""
    if (target := village.deeds.get((player, power.task), SKIP)) == SKIP:
        return None
    if power.slot.form is Form.PLAYER:
        return Message("village.card.you-chose", verb=power.text("verb"), target=target)
    return power.text("done", role=player_knowledge.hand(village, player).role)


class Rounds(Stretch):
    def slots(self, flow: "VillageFlow") -> tuple[Slot, ...]:
        return flow.deck.rounds(flow.settled.night)[flow.part]

    def scene(self, flow: "VillageFlow") -> Scene:
        spoken = night_script.round_of_choices(flow.deck, flow.pacing, flow.mode, self.slots(flow), flow.part == 0)
        until = Until.HEARD if flow.mode is Mode.PHONES else Until.ANSWERED
        return Scene(flow.name, Manner.TURNS, until, spoken, night=True, turn_time=night_script.turn_time(flow.pacing))

    def village(self, flow: "VillageFlow") -> Village:
        return replayed(flow.so_far, flow.answers, is_past_the_spares=False)

    def own(self, flow: "VillageFlow", player: str) -> Village:
        """Of this round's answers it has only a player's own and their allies', so none can tell when another came."""
        power = night.power_in(flow.so_far, player, MAIN)
        heard = (player, *(night.allies(flow.so_far, player, power) if power else ()))
        return replayed(flow.so_far, {p: flow.answers[p] for p in heard if p in flow.answers}, is_past_the_spares=False)

    def _power(self, village: Village, player: str, slot: Slot) -> Power | None:
        """None for one that cannot be used tonight."""
        power = night.power_in(village, player, slot)
        return power if power and night.options(village, player, power) else None

    def shown(self, flow: "VillageFlow", player: str, slot: Slot, given: Given) -> tuple[Choice, ...]:
        """What is listed depends on the deck, and not on the player's role."""
        village = flow.settled
        powers = [power for power in night_plan.choices(flow.deck, village.night) if power.slot is slot]
        myself = None if any(power.takes_self(village.rules) for power in powers) else player
        is_of_a_pair = any(isinstance(power, SecondLover) for power in powers)
        first = given.get(answer_name(village, MAIN)) if is_of_a_pair else None
        return listed(village, slot.form, (myself, first), any(power.optional for power in powers))

    def question(self, flow: "VillageFlow", player: str, given: Given) -> Question | None:
        if player not in flow.settled.staying:
            return None
        slot = next((slot for slot in self.slots(flow) if answer_name(flow.settled, slot) not in given), None)
        if slot is None:
            return None if flow.mode is Mode.PHONES else reads_first(flow, player, given)
        village, shown = self.own(flow, player), self.shown(flow, player, slot, given)
        legal, power = shown, self._power(village, player, slot)
        if power:
            options = [*night.options(village, player, power), power.unless_chosen(village)]
            legal = tuple(choice for choice in shown if choice.value in options)
        # A neighbor can see a phone, so each takes whatever it lists.
        futile = tuple(choice.value for choice in shown if choice not in legal and flow.mode is Mode.PHONES)
        prompt, final = self.prompt(flow, village, player, slot), bool(power and power.reads)
        return Question(player, answer_name(village, slot), PICK, prompt, legal, SKIP, final, futile, shown)

    def prompt(self, flow: "VillageFlow", village: Village, player: str, slot: Slot) -> Message:
        if power := night.power_in(village, player, slot):
            if not self._power(village, player, slot):
                return Message("village.card.cannot", verb=power.text("verb"))
            sees_role = power.reads and village.rules[SEES_ROLE]
            return power.text("role-prompt" if sees_role else "prompt")
        if any(SLOTS.index(power.slot) > SLOTS.index(slot) for power in night.powers(village, player)) and slot.round:
            return Message("village.task.none.later")
        waiting = [p for p in village.role(player).powers if p.task and p.slot is slot is MAIN and not p.reads]
        if waiting and not village.days:
            return waiting[0].text("not-yet")
        if flow.mode is Mode.ROUND and slot.round and player_knowledge.findings(village, player, tonight=True):
            return Message("village.task.none.then-told")
        return Message("village.task.none.prompt" if slot.form is Form.PLAYER else "village.task.none.any-answer")

    def objection(self, flow: "VillageFlow", question: Question, value: str) -> Message:
        village = self.own(flow, question.player)
        slot = next(slot for slot in SLOTS if answer_name(village, slot) == question.name)
        power = night.power_in(village, question.player, slot)
        why = night.objection(village, question.player, power, value) if power and value != SKIP else None
        return why or super().objection(flow, question, value)

    def hand(self, flow: "VillageFlow", player: str, leaning: Given | None = None) -> Hand:
        """`leaning` has the choices that the other players have not confirmed yet."""
        village, slots = self.own(flow, player), self.slots(flow)
        hand = player_knowledge.hand(village, player, tonight=SPARE not in slots)
        if player not in village.living:
            return hand
        powers = list(filter(None, (night.power_in(village, player, slot) for slot in slots)))
        tonight = [line for power in powers for line in power.briefing(village, player)]
        for power in powers:
            tonight += self._of_allies(flow, village, player, power, leaning or {})
        return hand._replace(tonight=tonight, done=list(filter(None, (done(village, player, p) for p in powers))))

    def _of_allies(
        self, flow: "VillageFlow", village: Village, player: str, power: Power, leaning: Given
    ) -> Iterator[Message]:
        allies = night.allies(village, player, power)
        if flow.mode is Mode.ROUND and (here := [ally for ally in allies if ally in village.staying]):
            last = village.seated([player, *here])[-1]
            yield Message("village.card.you-decide" if last == player else "village.card.other-decides", player=last)
        for ally in allies:
            if (target := village.deeds.get((ally, power.task))) not in (None, SKIP):
                key = "village.card.ally-suggests" if flow.mode is Mode.ROUND else "village.card.ally-chose"
                yield Message(key, player=ally, target=target)
            elif target is None and leaning.get(ally) in night.options(village, ally, power):
                yield Message("village.card.ally-leans", player=ally, target=leaning[ally])

    def _agreed(self, flow: "VillageFlow") -> Answers:
        """When the computer goes round, only the last of a pack has seen what all the others want."""
        answers, village = {player: dict(given) for player, given in flow.answers.items()}, flow.so_far
        name = answer_name(village, MAIN)
        for player in answers if flow.mode is Mode.ROUND and MAIN in self.slots(flow) else ():
            if power := night.power_in(village, player, MAIN):
                together = village.seated([player, *night.allies(village, player, power)])
                if chosen := [flow.answers[p][name] for p in together if name in flow.answers.get(p, {})]:
                    answers[player][name] = chosen[-1]
        return answers

    def next(self, flow: "VillageFlow", chance: random.Random) -> "VillageFlow":
        earlier = merged(flow.earlier, self._agreed(flow))
        if flow.part + 1 < len(flow.deck.rounds(flow.settled.night)):
            return replace(flow, part=flow.part + 1, earlier=earlier, answers={}, after=flow.name)
        return flow.entering(replayed(flow.settled, earlier).closed())
