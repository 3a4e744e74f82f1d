"""A night with a moderator: each call is a scene, in which they key what they see and are shown what to signal."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from narrator.engine import cues
from narrator.engine.cues import Kind, Section, Wait
from narrator.engine.flow import Answers, Given
from narrator.engine.messages import Message
from narrator.engine.questions import READY, Choice, Question, seats
from narrator.engine.scenes import Manner, Mode, Scene, Until
from narrator.engine.state import NARRATOR
from narrator.games.village.deck import night_plan
from narrator.games.village.deck.night_plan import Call, Topic
from narrator.games.village.engine import night
from narrator.games.village.model.basic_types import SKIP, SPARE, Form
from narrator.games.village.model.powers import Power
from narrator.games.village.model.role import face
from narrator.games.village.model.state import Village
from narrator.games.village.narration import night_script
from narrator.games.village.reports import story
from narrator.games.village.scenes import night_calls as calls
from narrator.games.village.scenes import night_rounds
from narrator.games.village.scenes.scene_base import BACK, Stretch, go_ahead

if TYPE_CHECKING:
    from narrator.games.village.scenes.flow import VillageFlow

HOLDER = "holder"  # the kind of question, and the start of its name
_SHORTEST_DELAY = 3.0
_WAKING = Wait(2.0)  # so that no call is over before eyes could have opened


def night_calls(flow: "VillageFlow") -> list[Call]:
    return night_plan.with_shows(flow.deck) if flow.is_finding_out else night_plan.calls(flow.deck, flow.settled.night)


def _call(flow: "VillageFlow") -> Call | None:
    """None once they are over, while the moderator reads what the night has come to."""
    return next(iter(night_calls(flow)[flow.part :]), None)


def _holders(flow: "VillageFlow") -> list[str]:
    """The names of the answers by which this call places its cards."""
    call = _call(flow)
    if not flow.is_finding_out or call is None or any(c.role is call.role for c in night_calls(flow)[: flow.part]):
        return []
    spare = flow.spare_faces.count(call.role.id)
    return [f"{HOLDER}-{number + 1}" for number in range(flow.deck.faces[call.role.id] - spare)]


def held(flow: "VillageFlow") -> Mapping[str, str]:
    """The cards that have been placed, with this call's."""
    call, given = _call(flow), flow.answers.get(NARRATOR, {})
    return {**(flow.held or {}), **{given[name]: call.role.id for name in _holders(flow) if call and name in given}}


def _is_placing(flow: "VillageFlow") -> bool:
    return any(name not in flow.answers.get(NARRATOR, {}) for name in _holders(flow))


def _dealt(flow: "VillageFlow") -> Village:
    return flow.stand_in(held(flow), flow.spare_faces) if _holders(flow) else flow.settled


def _takes(call: Call | None) -> bool:
    return call is not None and any(power.slot is SPARE for power in call.powers)


class Moderating(Stretch):
    def scene(self, flow: "VillageFlow") -> Scene:
        """The script is the same whether or not anyone wakes. If someone does, its delay is not waited for."""
        deck, pacing, call = flow.deck, flow.pacing, _call(flow)
        if flow.after == BACK:
            start = cues.announcement("again", cues.RESUME, Wait(2.0), night=True)
        elif flow.part:
            start = cues.announcement(
                "sleep", *night_script.dismissal(night_calls(flow)[flow.part - 1], deck, pacing), night=True
            )
        else:
            start = night_script.nightfall(Mode.MODERATOR, pacing)
        scene = Scene(flow.name, Manner.KEYED, Until.DECIDED, (start,), night=True, eyes_shut=True)
        if call is None:
            return scene
        share = flow.settled.lots(f"{flow.settled.night}/{flow.part}").uniform(0.4, 1.0)
        delay = Section(
            "delay", Kind.DELAY, (Wait(round(max(_SHORTEST_DELAY, share * night_script.pause(call, pacing)), 1)),), True
        )
        spoken = (
            start,
            night_script.section(call, *night_script.summons(call, deck, pacing, Mode.MODERATOR), _WAKING),
            delay,
        )
        return scene._replace(script=spoken, hands_over_at=None if self._is_empty(flow, call) else Kind.DELAY)

    def _is_empty(self, flow: "VillageFlow", call: Call) -> bool:
        """The walk to tap the lovers takes its time whether or not there are any."""
        return not (_holders(flow) or call.makes_lovers or calls.awake(self._before(flow), call))

    def _before(self, flow: "VillageFlow") -> Village:
        return night_rounds.replayed(_dealt(flow), flow.earlier, not _takes(_call(flow)))

    def _choices(self, flow: "VillageFlow") -> Answers:
        """This call's, as the answers of those who are awake."""
        if (call := _call(flow)) is None:
            return {}
        village, given = self._before(flow), flow.answers.get(NARRATOR, {})
        chosen = {night_rounds.answer_name(village, p.slot): given[p.task] for p in call.powers if p.task in given}
        return dict.fromkeys(calls.awake(village, call), chosen) if chosen else {}

    def village(self, flow: "VillageFlow") -> Village:
        return night_rounds.replayed(self._before(flow), self._choices(flow), is_past_the_spares=False)

    def question(self, flow: "VillageFlow", player: str, given: Given) -> Question | None:
        if player != NARRATOR:
            return None
        if (call := _call(flow)) is None:
            return go_ahead(player, given, "village.ask.dawn")
        names = _holders(flow)
        for number, name in enumerate(names, 1):
            if name not in given:
                key = "village.ask.holder" if len(names) == 1 else "village.ask.holder-of"
                prompt = Message(key, role=call.role.name, number=number, count=len(names))
                return Question(player, name, HOLDER, prompt, seats(flow.players, set(flow.players) - set(held(flow))))
        village = flow.village
        for actor in calls.awake(village, call)[:1]:
            for power in call.powers:
                if power.task not in given and (options := night.options(village, actor, power)):
                    choices = tuple(self._offered(village, power, options))
                    return Question(player, power.task, night_rounds.PICK, power.text("ask"), choices)
        return None if self._is_empty(flow, call) else go_ahead(player, given, "village.ask.go-on")

    def _offered(self, village: Village, power: Power, options: list[str]) -> Iterator[Choice]:
        for choice in night_rounds.listed(village, power.slot.form, nobody=True):
            if choice.value in options and power.slot.form is Form.CARD:
                yield choice._replace(label=face(village.roles, village.spare[options.index(choice.value)]).name)
            elif choice.value in (*options, power.unless_chosen(village)):
                yield choice

    def objection(self, flow: "VillageFlow", question: Question, value: str) -> Message:
        call, village = _call(flow), flow.village
        if question.kind == HOLDER and value in held(flow):
            return Message("village.refusal.placed", player=value, role=village.roles[held(flow)[value]].name)
        for power in (power for power in (call.powers if call else ()) if power.task == question.name):
            if call and (why := night.objection(village, calls.awake(village, call)[0], power, value)):
                return why
        return super().objection(flow, question, value)

    def signals(self, flow: "VillageFlow") -> list[Message]:
        call, village = _call(flow), flow.village
        if call is None:
            closed = village.closed()
            harm = next(event for event in reversed(closed.events) if event.kind == "harm")
            return story.outcome_of_a_night(harm) or [Message("village.signal.quiet-night")]
        if _is_placing(flow):
            return []
        if self._is_empty(flow, call):
            return [Message("village.signal.nobody")]
        players = calls.awake(village, call)
        key = "village.signal.tap" if call.number and flow.held is not None else "village.told.awake"
        lines = [Message(key, players=players)] if players else []
        for line in calls.told(village, call):
            is_drawn = call.topic is Topic.DRAWN and "player" in line.values
            lines.append(Message("village.signal.drawn" if is_drawn else f"{line.key}.signal", **line.values))
        if call.makes_lovers and not self.question(flow, NARRATOR, {**flow.answers.get(NARRATOR, {}), READY: READY}):
            lines.append(
                Message("village.signal.lovers" if village.lovers else "village.signal.walk", players=village.lovers)
            )
        return lines

    def next(self, flow: "VillageFlow", chance: random.Random) -> "VillageFlow":
        if _call(flow) is None:
            return flow.entering(flow.village.closed())
        return replace(
            flow,
            settled=_dealt(flow),
            held=None if flow.held is None else held(flow),
            earlier=night_rounds.merged(flow.earlier, self._choices(flow)),
            part=flow.part + 1,
            answers={},
            after=flow.name,
        )

    def call_before(self, flow: "VillageFlow") -> "VillageFlow":
        """With its answers, so that they can be seen, and taken back one by one."""
        village = self._before(replace(flow, answers={}))
        flow = replace(flow, part=flow.part - 1, answers={}, after=BACK)
        call = night_calls(flow)[flow.part]
        players, placed = calls.awake(village, call), flow.held or {}
        given = dict(zip(_holders(flow), (p for p in placed if placed[p] == call.role.id), strict=False))
        kept = None if flow.held is None else {p: card for p, card in placed.items() if p not in given.values()}
        names = {night_rounds.answer_name(village, power.slot): power.task for power in call.powers}
        for player in players[:1]:
            given |= {
                task: flow.earlier[player][name] for name, task in names.items() if name in flow.earlier.get(player, {})
            }
        earlier = {
            p: {n: v for n, v in old.items() if p not in players or n not in names} for p, old in flow.earlier.items()
        }
        return replace(flow, held=kept, earlier=earlier, answers={NARRATOR: given} if given else {})

    def reopened(self, flow: "VillageFlow", before: Village) -> "VillageFlow":
        """The end of a night that has been closed."""
        earlier: dict[str, dict[str, str]] = {}
        for player in before.living:
            for power in night.powers(before, player):
                if (target := before.deeds.get((player, power.task), SKIP)) != SKIP:
                    earlier.setdefault(player, {})[night_rounds.answer_name(before, power.slot)] = target
        flow = replace(flow, settled=night.afresh(before), earlier=earlier)
        return replace(flow, part=len(night_calls(flow)))
