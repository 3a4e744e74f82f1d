"""Dying, and what the dead still owe: a lover's grief, a last shot, an heir."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from narrator.engine.messages import Message, RuleError
from narrator.engine.state import Decision, Event
from narrator.games.village.model.basic_types import Cause, Fate, Phase, Picks
from narrator.games.village.model.house_rules import REVEAL
from narrator.games.village.model.role import face

if TYPE_CHECKING:
    from narrator.games.village.model.state import Village


def mourners(village: "Village", dying: Sequence[str]) -> list[str]:
    """Who dies of grief with these."""
    return [p for p in village.lovers if p in village.living and p not in dying and village.lover_of(p) in dying]


def of(village: "Village", players: Sequence[str], cause: Cause) -> "Village":
    """The state once these have died, and their lovers. A shot's victims are counted with the deaths that led to it."""
    if not players:
        return village
    causes = dict.fromkeys(players, cause) | dict.fromkeys(mourners(village, players), Cause.GRIEF)
    earlier, along = (village.fallen[:-1], village.fallen[-1]) if cause is Cause.SHOT else (village.fallen, ())
    day = village.night if cause is Cause.NIGHT else village.day
    events = []
    for player, how in causes.items():
        shown = face(village.roles, village.role(player).id).id if village.rules[REVEAL] else None
        events.append(Event("death", {"who": player, "cause": how, "role": shown}))
    return replace(
        village.after(events),
        fallen=(*earlier, tuple(village.seated([*along, *causes]))),
        fates={**village.fates, **{player: Fate(how, day) for player, how in causes.items()}},
    )


def shooter(village: "Village") -> str | None:
    """Who has died, and has yet to shoot."""
    owing = (p for p in village.dead if village.role(p).shoots and p not in village.shots)
    return next((p for p in owing if village.fates[p].cause is not Cause.LEFT and village.living), None)


def chooser(village: "Village") -> str:
    """For whom a shot or an heir waits."""
    return (village.phase is Phase.SHOT and shooter(village)) or village.sheriff


def decision(village: "Village") -> Decision:
    return Decision(chooser(village), village.phase.value, village.phase.value, tuple(village.living))


def objection(village: "Village", player: str, target: str) -> Message:
    if player != chooser(village) or player in village.picks:
        return Message("refusal.not-due")
    if target not in village.fates:
        return Message("refusal.no-such-choice")
    verb = Message(f"village.task.{village.phase}.verb")
    return Message("village.refusal.dead-target", player=player, verb=verb, target=target)


def closed(village: "Village", picks: Picks) -> "Village":
    player = chooser(village)
    if (target := picks.get(player)) is None:
        raise RuleError(Message(f"village.refusal.no-{village.phase}", player=player))
    village = village.after([Event(village.phase.value, {"who": player, "target": target})])
    if village.phase is Phase.HEIR:
        return replace(village, heirs={**village.heirs, player: target}, sheriff=target)
    return of(replace(village, shots={**village.shots, player: target}), [target], Cause.SHOT)
