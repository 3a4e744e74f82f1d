"""What a role does at night. A role that needs a new kind of power needs a new class here."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from narrator.engine.messages import Message
from narrator.engine.state import Event

if TYPE_CHECKING:
    from narrator.games.village.definitions import Team
    from narrator.games.village.state import Village


@dataclass
class Harm:
    """What a night comes to, as the powers work on it in the order of their calls."""

    attacked: list[str] = field(default_factory=list)
    guarded: list[str] = field(default_factory=list)


class Power:
    """Its hooks run in the order in which they stand here."""

    task = ""  # what its pick is called, in `village.task.TASK.*`
    reads = False  # its pick is answered at once, so it cannot be taken back, and it may be made before day one
    shared = False  # its holders choose together, and see each other's picks

    def at_nightfall(self, village: "Village", player: str) -> list[Event]:
        return []

    def allows(self, village: "Village", player: str, target: str) -> bool:
        """Of a target who is alive."""
        return target != player

    def on_pick(self, village: "Village", player: str, target: str) -> list[Event]:
        return []

    def at_dawn(self, village: "Village", harm: Harm, picks: Mapping[str, str]) -> list[Event]:
        """`picks` are those of all its living holders, in seat order."""
        return []


NO_POWER = Power()  # its holder makes a dummy pick, as anyone does whose power has no task tonight


def told(village: "Village", player: str, text: Message, **facts: str) -> Event:
    """Something that a player alone learns tonight."""
    return Event("told", {"night": len(village.days), "player": player, "text": text, **facts}, (player,))


def _reading(village: "Village", player: str, about: str, camp: "Team") -> Event:
    """Its `about` and `camp` go into the record's `learned`."""
    return told(village, player, camp.text("reading", player=about), about=about, camp=camp.id)


class Attack(Power):
    task, shared = "attack", True

    def allows(self, village: "Village", player: str, target: str) -> bool:
        return target not in village.pack(village.role(player).team)

    def at_dawn(self, village: "Village", harm: Harm, picks: Mapping[str, str]) -> list[Event]:
        counts = Counter(picks.values())
        harm.attacked.append(max(counts, key=counts.__getitem__))  # of equals, the earliest seat's comes first
        return []


class Guard(Power):
    task = "guard"

    def at_dawn(self, village: "Village", harm: Harm, picks: Mapping[str, str]) -> list[Event]:
        harm.guarded += picks.values()
        return []


class Divine(Power):
    task, reads = "divine", True

    def __init__(self, blind: bool = False) -> None:
        self._blind = blind  # everyone reads as innocent

    def on_pick(self, village: "Village", player: str, target: str) -> list[Event]:
        return [_reading(village, player, target, village.innocent if self._blind else village.camp(target))]


class HearTheExecuted(Power):
    def at_nightfall(self, village: "Village", player: str) -> list[Event]:
        executed = village.days[-1].executed
        return [_reading(village, player, executed, village.camp(executed))] if executed else []
