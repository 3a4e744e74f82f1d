"""A night that is called aloud: who wakes at each call, what they learn, and how they answer the computer by key."""

from typing import TYPE_CHECKING

from narrator.engine.flow import Answers
from narrator.engine.messages import Message, RuleError
from narrator.engine.questions import Choice
from narrator.engine.scenes import Manner, Mode, Scene, Until
from narrator.engine.views import Called
from narrator.games.village.deck import night_plan
from narrator.games.village.deck.night_plan import Call, Topic
from narrator.games.village.engine import night
from narrator.games.village.model.basic_types import SKIP, SPARE
from narrator.games.village.model.powers import Power
from narrator.games.village.model.role import face, leader
from narrator.games.village.model.state import Village
from narrator.games.village.narration import night_script
from narrator.games.village.reports import player_knowledge
from narrator.games.village.scenes import night_rounds
from narrator.games.village.scenes.scene_base import Stretch

if TYPE_CHECKING:
    from narrator.games.village.scenes.flow import VillageFlow


def awake(village: Village, call: Call) -> list[str]:
    def answers(player: str) -> bool:
        if call.topic is Topic.LOVERS:
            return player in village.lovers
        if call.topic is Topic.CHANGE:
            return village.card(player).id == call.role.id
        if any(power.slot is SPARE for power in call.powers):
            return village.dealt[player] == call.role.id
        role = face(village.roles, village.role(player).id)
        is_its_number = not call.number or village.numbers.get(village.place(player)) == call.number
        return call.role.id in (role.id, (leader(village.roles, role) or role).id) and is_its_number

    return [] if call.topic is Topic.SHOW else list(filter(answers, village.staying))


def told(village: Village, call: Call) -> list[Message]:
    """What those who are awake learn in this call, and nothing that one of them knows from another."""
    if not (players := awake(village, call)) or call.topic in (Topic.LOVERS, Topic.MEET, Topic.PACK, Topic.IDLE):
        return []
    if call.topic is Topic.CHANGE:
        return [Message("village.told.changed" if players[0] in village.turned else "village.told.unchanged")]
    lines = [line for power in call.powers for line in power.briefing(village, players[0])]
    if any(power.reads or not power.task for power in call.role.powers):
        found = player_knowledge.findings(village, players[0], tonight=True)
        lines += (event.values["text"] for event in found if "about" in event.values)
    return lines or ([] if call.powers else [Message("village.told.nothing")])


def _known(village: Village, call: Call, players: list[str]) -> list[Message]:
    if call.topic is Topic.LOVERS:
        return [Message("village.told.lovers", players=players)]
    if call.topic is Topic.PACK:
        return [call.role.team.text("creatures", players=village.group(night_plan.pack_of(village.roles, call.role)))]
    if leader(village.roles, call.role) == call.role:
        return [Message("village.told.awake", players=players)]
    return [] if call.topic is Topic.CHANGE else list(player_knowledge.hand(village, players[0], tonight=False).known)


def _listed(village: Village, power: Power) -> tuple[Choice, ...]:
    return night_rounds.listed(village, power.slot.form, nobody=power.optional)


class Calls(Stretch):
    """It is one timeline, which no answer can shorten."""

    def scene(self, flow: "VillageFlow") -> Scene:
        calls = night_plan.calls(flow.deck, flow.settled.night)
        spoken = night_script.called_night(flow.deck, flow.pacing, Mode.CALLS, calls)
        return Scene(flow.name, Manner.CALLS, Until.HEARD, spoken, night=True, eyes_shut=True)

    def village(self, flow: "VillageFlow") -> Village:
        return night_rounds.replayed(flow.settled, flow.answers)

    def _call(self, flow: "VillageFlow", name: str) -> Call:
        return next(call for call in night_plan.calls(flow.deck, flow.settled.night) if call.name == name)

    def called(self, flow: "VillageFlow", name: str) -> Called:
        call, village = self._call(flow, name), flow.village
        shown = tuple(dict.fromkeys(choice for power in call.powers for choice in _listed(village, power)))
        prompt = None
        if call.powers:
            power = call.powers[-1]
            usual = "village.ask.by-first-key" if power.reads else "village.ask.by-last-key"
            has_its_own = len(call.powers) > 1 or power.optional
            prompt = power.text("keys") if has_its_own else Message(usual, verb=power.text("verb"))
        if not (players := awake(village, call)):
            return Called(prompt, shown)
        chosen = [village.deeds.get((players[0], power.task), SKIP) for power in call.powers]
        done = list(filter(None, (night_rounds.done(village, players[0], power) for power in call.powers)))
        is_missed = not done and any(not power.optional for power in call.powers)
        marked = [target for target in chosen if target != SKIP]
        return Called(prompt, shown, _known(village, call, players), marked, done, told(village, call), is_missed)

    def calling(self, flow: "VillageFlow", name: str, key: str) -> Answers:
        """Those who are awake together choose as one."""
        call, village = self._call(flow, name), flow.village
        keyed = [(power, c.value) for power in call.powers for c in _listed(village, power) if c.key == key]
        if not keyed or not (players := awake(village, call)):
            return flow.answers
        (power, target), given = keyed[0], dict(flow.answers.get(players[0], {}))
        names = [night_rounds.answer_name(village, each.slot) for each, _ in keyed]
        if power.reads and names[0] in given:
            raise RuleError(Message("refusal.final"))
        chosen = [*(given[name] for name in names if given.get(name, target) != target), target][-len(names) :]
        if target != SKIP and (why := night.objection(village, players[0], power, target)):
            raise RuleError(why)
        given = dict(zip(names, chosen, strict=False))
        others = {
            p: {n: v for n, v in old.items() if p not in players or n not in names} for p, old in flow.answers.items()
        }
        return night_rounds.merged(others, dict.fromkeys(players, given))
