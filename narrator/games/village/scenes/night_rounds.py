"""A night in rounds, on phones or as the computer goes round. Every living player gets the same questions."""

import random
from collections.abc import Iterator
from dataclasses import replace

from narrator.engine.flow import Answers, Given
from narrator.engine.messages import Message
from narrator.engine.questions import Choice, Question
from narrator.engine.scenes import Manner, Mode, Scene, Until
from narrator.engine.views import Hand
from narrator.games.village.deck import night_plan
from narrator.games.village.engine import apply, night
from narrator.games.village.model.basic_types import MAIN, SKIP, SLOTS, SPARE, Form, Slot
from narrator.games.village.model.powers.attacks import SecondAttack
from narrator.games.village.model.powers.base import Power
from narrator.games.village.model.powers.first_night import SecondLover
from narrator.games.village.model.state import Village
from narrator.games.village.narration import night_script
from narrator.games.village.reports import player_knowledge
from narrator.games.village.scenes.night_answers import PICK, answer_name, applied, done, listed, merged
from narrator.games.village.scenes.scene_base import SceneBase, reads_first
from narrator.games.village.scenes.scene_state import SceneState


def _does_nothing(power: Power, target: str) -> Message:
    if power.slot.form is not Form.PLAYER:
        return Message("village.told.must-take")  # the only other answer that can do nothing is to take no card
    return Message("village.card.does-nothing", verb=power.text("verb"), target=target)


class NightRounds(SceneBase):
    def slots(self, state: SceneState) -> tuple[Slot, ...]:
        return state.rounds[state.part]

    def scene(self, state: SceneState) -> Scene:
        spoken = night_script.round_of_choices(state.deck, state.pacing, state.mode, state.settled.night, state.part)
        until = Until.HEARD if state.mode is Mode.PHONES else Until.ANSWERED
        return Scene(
            state.name, Manner.TURNS, until, spoken, night=True, turn_time=night_script.turn_time(state.pacing)
        )

    def village(self, state: SceneState) -> Village:
        return applied(state.round_start, state.answers, is_past_the_spares=False)

    def own(self, state: SceneState, player: str) -> Village:
        """Return the game with only a player's and their allies' answers of this round, to hide when others answer."""
        power = night.power_in(state.round_start.table, player, MAIN)
        heard = (player, *(night.allies(state.round_start.table, player, power) if power else ()))
        return applied(
            state.round_start, {p: state.answers[p] for p in heard if p in state.answers}, is_past_the_spares=False
        )

    def _power(self, village: Village, player: str, slot: Slot) -> Power | None:
        """Return the player's power for a slot, or None if they have none or it has no legal target."""
        power = night.power_in(village.table, player, slot)
        return power if power and set(night.options(village.table, player, power)) - set(village.leaving) else None

    def shown(self, state: SceneState, player: str, slot: Slot, given: Given) -> tuple[Choice, ...]:
        """Return the choices to list for a slot. They depend on the deck, and not on the player's role."""
        village = state.settled
        powers = [power for power in night_plan.choices(state.deck, village.night) if power.slot is slot]
        myself = None if any(power.takes_self(village.rules) for power in powers) else player
        is_of_a_pair = any(isinstance(power, SecondLover | SecondAttack) for power in powers)
        first = given.get(answer_name(village, MAIN)) if is_of_a_pair else None
        return listed(village, slot.form, (myself, first), any(power.optional for power in powers))

    def question(self, state: SceneState, player: str, given: Given) -> Question | None:
        if player not in state.settled.staying:
            return None
        slot = next((slot for slot in self.slots(state) if answer_name(state.settled, slot) not in given), None)
        if slot is None:
            return None if state.mode is Mode.PHONES else reads_first(state, player, given)
        village, shown = self.own(state, player), self.shown(state, player, slot, given)
        legal, power = shown, self._power(village, player, slot)
        if power:
            options = [*night.options(village.table, player, power), power.unless_chosen(village.table)]
            legal = tuple(choice for choice in shown if choice.value in options)
        # A neighbor would see or hear a refusal, so every choice that is listed is accepted.
        futile = tuple(choice.value for choice in shown if choice not in legal)
        prompt, final = self.prompt(village, player, slot, state.mode is Mode.ROUND), bool(power and power.reads)
        return Question(player, answer_name(village, slot), PICK, prompt, legal, SKIP, final, futile, shown)

    def prompt(self, village: Village, player: str, slot: Slot, is_told_after: bool = False) -> Message:
        """`is_told_after` means that the screen shows tonight's news only after the choice, which a phone does not."""
        if power := night.power_in(village.table, player, slot):
            if not self._power(village, player, slot):
                cannot = Message("village.card.cannot", verb=power.text("verb"))
                return Message("village.task.none.prompt") if isinstance(power, SecondAttack) else cannot
            sees_role = power.reads and power.variant(village.rules)
            return power.text("role-prompt" if sees_role else "prompt")
        if (
            any(SLOTS.index(power.slot) > SLOTS.index(slot) for power in night.powers(village.table, player))
            and slot.round
        ):
            return Message("village.task.none.later")
        waiting = [p for p in village.role(player).powers if p.task and p.slot is slot is MAIN]
        if waiting and not village.days and waiting[0].is_usable(village.table, player):
            return waiting[0].text("drawn" if waiting[0].is_drawn(village.rules, village.night) else "not-yet")
        if is_told_after and slot.round and player_knowledge.findings(village, player, tonight=True):
            return Message("village.task.none.then-told")
        return Message("village.task.none.prompt" if slot.form is Form.PLAYER else "village.task.none.any-answer")

    def objection(self, state: SceneState, question: Question, value: str) -> Message:
        """Explain why a listed choice would do nothing. The reason for refusing any other is the same for everyone."""
        village = self.own(state, question.player)
        slot = next(slot for slot in SLOTS if answer_name(village, slot) == question.name)
        power = night.power_in(village.table, question.player, slot)
        if power and value in question.futile:
            return _does_nothing(power, value)
        return super().objection(state, question, value)

    def hand(self, state: SceneState, player: str, leaning: Given | None = None) -> Hand:
        """Return what only this player may see. `leaning` has the other players' unconfirmed choices."""
        village, slots = self.own(state, player), self.slots(state)
        hand = player_knowledge.hand(village, player, tonight=SPARE not in slots)
        if player not in village.living:
            return hand
        powers = list(filter(None, (night.power_in(village.table, player, slot) for slot in slots)))
        tonight = [line for power in powers for line in power.briefing(village.table, player)]
        for power in (power for power in powers if power.slot is MAIN):
            tonight += self._of_allies(state, village, player, power, leaning or {})
        given = state.answers.get(player, {})
        usable = (power for power in powers if self._power(village, player, power.slot))
        chosen = (done(village, player, power) or self._in_vain(village, power, given) for power in usable)
        return hand._replace(tonight=tonight, done=list(filter(None, chosen)))

    def _in_vain(self, village: Village, power: Power, given: Given) -> Message | None:
        """Say that the player whom a power's holder has named does not count, or return None if they named none."""
        target = given.get(answer_name(village, power.slot))
        return _does_nothing(power, target) if target and target in village.players else None

    def _of_allies(
        self, state: SceneState, village: Village, player: str, power: Power, leaning: Given
    ) -> Iterator[Message]:
        """Yield what a player is told about the allies who share a power, and about their choices."""
        allies = night.allies(village.table, player, power)
        here = [ally for ally in allies if ally in village.staying]
        if state.mode is Mode.ROUND and here:
            last = village.seated([player, *here])[-1]
            yield Message("village.card.you-decide" if last == player else "village.card.other-decides", player=last)
        for ally in allies:
            if (target := village.tonight.get((ally, power.task))) not in (None, SKIP):
                key = "village.card.ally-suggests" if state.mode is Mode.ROUND else "village.card.ally-chose"
                second = village.tonight.get((ally, SecondAttack.task), SKIP)
                yield Message(key, player=ally, target=target if second == SKIP else [target, second])
            elif target is None and ally in here and leaning.get(ally) in night.options(village.table, ally, power):
                yield Message("village.card.ally-leans", player=ally, target=leaning[ally])

    def _agreed(self, state: SceneState) -> Answers:
        """Return the round's answers. If the computer goes round, a pack's last member saw all, and decides for all."""
        answers, village = {player: dict(given) for player, given in state.answers.items()}, state.round_start
        for player in answers if state.mode is Mode.ROUND else ():
            decided: list[str] = []
            for power in (power for power in night.powers(village.table, player) if power.shared):
                name = answer_name(village, power.slot)
                together = village.seated([player, *night.allies(village.table, player, power)])
                named = (state.answers.get(each, {}).get(name) for each in together)
                legal = set(night.options(village.table, player, power)).difference(decided)
                if chosen := [target for target in named if target and target in legal]:
                    answers[player][name] = chosen[-1]
                    decided.append(chosen[-1])
        return answers

    def next(self, state: SceneState, chance: random.Random) -> SceneState:
        earlier = merged(state.earlier, self._agreed(state))
        if state.part + 1 < len(state.rounds):
            return replace(state, part=state.part + 1, earlier=earlier, answers={}, after=state.name)
        return state.entering(apply.close(applied(state.settled, earlier)))
