"""What a role does at night. A role that needs a new kind of power needs a new class here."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from narrator.engine.messages import Message, Value
from narrator.engine.roles import Rules, built_in, setting
from narrator.engine.state import Event
from narrator.games.village.model import house_rules, private_events
from narrator.games.village.model.basic_types import LATE, LATE_YES, MAIN, SECOND, SKIP, SPARE, SPARES, Deeds, Picks
from narrator.games.village.model.role import face, leader

if TYPE_CHECKING:
    from narrator.games.village.model.state import Village


@dataclass
class Harm:
    """What a night comes to, as the powers work on it in the order of their calls."""

    attacked: list[str] = field(default_factory=list)
    saved: dict[str, str] = field(default_factory=dict)  # from an attack, each with the key of how
    slain: dict[str, str] = field(default_factory=dict)  # whom nothing saves, likewise


class Power:
    """Its hooks run in the order in which they stand here."""

    task = ""  # what its pick is called, in a record and in `village.task.TASK.*`
    slot = MAIN
    reads = False  # its pick is answered at once, so it cannot be taken back
    shared = False  # its holders choose together, and see each other's picks
    optional = False  # "nobody" is offered beside the players

    def text(self, topic: str, /, **values: Value) -> Message:
        return Message(f"village.task.{self.task}.{topic}", **values)

    def is_due(self, rules: Rules, night: int) -> bool:
        """Everyone can tell this, so it is given no secret."""
        return house_rules.attacks_by(rules, night) > 0

    def takes_self(self, rules: Rules) -> bool:
        return False

    def variant(self, rules: Rules) -> str:
        """The ending of the key of the line that explains it, where the rules change that."""
        return ""

    def at_nightfall(self, village: "Village", player: str) -> list[Event]:
        return []

    def briefing(self, village: "Village", player: str) -> list[Message]:
        """What its holder must know in order to choose."""
        return []

    def objection(self, village: "Village", player: str, target: str) -> Message | None:
        """To a living player whom anyone could pick, or else to a card or a yes."""
        return None

    def unless_chosen(self, village: "Village") -> str:
        return SKIP

    def on_pick(self, village: "Village", player: str, target: str) -> list[Event]:
        """`village` has the pick in it already."""
        return []

    def at_dawn(self, village: "Village", harm: Harm, picks: Picks) -> list[Event]:
        """`picks` are those of all its holders, in seat order."""
        return []


class _FirstNight(Power):
    def is_due(self, rules: Rules, night: int) -> bool:
        return night == 0


class Take(_FirstNight):
    task, slot, optional = "take", SPARE, True

    def briefing(self, village: "Village", player: str) -> list[Message]:
        first, second = (face(village.roles, card).name for card in village.spare)
        forced = [Message("village.told.must-take")] if self.unless_chosen(village) != SKIP else []
        return [Message("village.told.spares", first=first, second=second), *forced]

    def unless_chosen(self, village: "Village") -> str:
        return SPARES[0] if all(village.roles[card].creature for card in village.spare) else SKIP

    def on_pick(self, village: "Village", player: str, target: str) -> list[Event]:
        return private_events.of_a_new_role(village, player)


class FirstLover(_FirstNight):
    task = "love"

    def takes_self(self, rules: Rules) -> bool:
        return True


class SecondLover(FirstLover):
    task, slot = "love-too", SECOND

    def objection(self, village: "Village", player: str, target: str) -> Message | None:
        is_a_pair = village.deeds.get((player, FirstLover.task), SKIP) not in (SKIP, target)
        return None if is_a_pair else Message("village.refusal.two-lovers", player=player)

    def on_pick(self, village: "Village", player: str, target: str) -> list[Event]:
        pairs = zip(village.lovers, reversed(village.lovers), strict=True)
        return [private_events.told(village, one, Message("village.told.lover", player=other)) for one, other in pairs]


class Model(_FirstNight):
    task = "model"


class HearTheExecuted(Power):
    def at_nightfall(self, village: "Village", player: str) -> list[Event]:
        if not village.days or (executed := village.days[-1].executed) is None:
            return []
        camp = village.camp(executed)
        return [
            private_events.told(village, player, camp.text("executed", player=executed), about=executed, camp=camp.id)
        ]


class Attack(Power):
    task, shared = "attack", True

    def objection(self, village: "Village", player: str, target: str) -> Message | None:
        if village.role(target).pack is not village.role(player).pack:
            return None
        role = (leader(village.roles, village.role(target)) or village.role(target)).name
        return Message("village.refusal.ally", player=player, verb=self.text("verb"), target=target, role=role)

    def at_dawn(self, village: "Village", harm: Harm, picks: Picks) -> list[Event]:
        harm.attacked += filter(None, [victim(village)])
        return []


def victim(village: "Village") -> str | None:
    """Whom the pack has chosen so far tonight."""
    return victim_of({(p, Attack.task): village.deeds.get((p, Attack.task), SKIP) for p in village.living})


def victim_of(deeds: Deeds) -> str | None:
    """Of equals, the first comes first, so `deeds` are in seat order."""
    counts = Counter(target for (_, task), target in deeds.items() if task == Attack.task and target != SKIP)
    return max(counts, key=counts.__getitem__, default=None)


class Betray(Power):
    task, slot, optional = "kill", SECOND, True

    def is_due(self, rules: Rules, night: int) -> bool:
        return super().is_due(rules, night) and house_rules.attacks_by(rules, night) % 2 == 0

    def objection(self, village: "Village", player: str, target: str) -> Message | None:
        is_of_the_pack = village.role(target).pack is village.role(player).pack
        return None if is_of_the_pack else Message("village.refusal.not-of-the-pack", player=player, target=target)

    def at_dawn(self, village: "Village", harm: Harm, picks: Picks) -> list[Event]:
        harm.slain |= dict.fromkeys(picks.values(), "betrayed")
        return []


class Guard(Power):
    task = "guard"

    def takes_self(self, rules: Rules) -> bool:
        return bool(rules[house_rules.SELF_GUARD])

    def variant(self, rules: Rules) -> str:
        return "-self" if self.takes_self(rules) else ""

    def briefing(self, village: "Village", player: str) -> list[Message]:
        last = self._last(village, player)
        is_barred = last in village.living and self.objection(village, player, last)
        return [Message("village.told.guarded", player=last)] if is_barred else []

    def _last(self, village: "Village", player: str) -> str:
        return village.nights[-1].get((player, self.task), SKIP) if village.nights else SKIP

    def objection(self, village: "Village", player: str, target: str) -> Message | None:
        if target != self._last(village, player):
            return None
        if target == player:
            return Message("village.refusal.self-twice", player=player)
        rule = setting(house_rules.GUARD_TWICE)
        twice = Message("village.refusal.guard-twice", player=player, target=target, rule=rule)
        return None if village.rules[house_rules.GUARD_TWICE] else twice

    def at_dawn(self, village: "Village", harm: Harm, picks: Picks) -> list[Event]:
        harm.saved |= dict.fromkeys(picks.values(), "saved")
        return []


class Potion(Power):
    """It can be used once in a game."""

    optional = True

    def is_spent(self, village: "Village", player: str) -> bool:
        return any((player, self.task) in night for night in village.nights)

    def objection(self, village: "Village", player: str, target: str) -> Message | None:
        spent = Message("village.refusal.spent", player=player, potion=self.text("potion"))
        return spent if self.is_spent(village, player) else None


class Heal(Potion):
    task, slot = "heal", LATE_YES

    def briefing(self, village: "Village", player: str) -> list[Message]:
        if (attacked := victim(village)) is None:
            return [Message("village.told.no-attack")]
        return [
            Message("village.told.you-attacked" if attacked == player else "village.told.attacked", player=attacked)
        ]

    def objection(self, village: "Village", player: str, target: str) -> Message | None:
        needless = None if victim(village) else Message("village.refusal.nobody-to-heal", player=player)
        return super().objection(village, player, target) or needless

    def at_dawn(self, village: "Village", harm: Harm, picks: Picks) -> list[Event]:
        harm.saved = dict.fromkeys(filter(None, [victim(village)]), "healed") | harm.saved
        return []


class Poison(Potion):
    task, slot = "poison", LATE

    def objection(self, village: "Village", player: str, target: str) -> Message | None:
        attacked = Message("village.refusal.attacked", player=player, target=target)
        return super().objection(village, player, target) or (attacked if target == victim(village) else None)

    def at_dawn(self, village: "Village", harm: Harm, picks: Picks) -> list[Event]:
        harm.slain |= dict.fromkeys(picks.values(), "poisoned")
        return []


class Divine(Power):
    task, reads = "divine", True

    def __init__(self, blind: bool = False) -> None:
        self._blind = blind  # everyone reads as innocent

    def is_due(self, rules: Rules, night: int) -> bool:
        return night > 0 or bool(rules[house_rules.FIRST_READING])

    def variant(self, rules: Rules) -> str:
        return "-role" if rules[house_rules.SEES_ROLE] else ""

    def objection(self, village: "Village", player: str, target: str) -> Message | None:
        is_drawn = not village.days and village.rules[house_rules.RANDOM_WHITE]
        if not is_drawn or self._blind or village.camp(target) is village.innocent:
            return None
        return Message("village.refusal.not-white", player=player, target=target, setting=house_rules.RANDOM_WHITE)

    def on_pick(self, village: "Village", player: str, target: str) -> list[Event]:
        camp = village.innocent if self._blind else village.camp(target)
        if not village.rules[house_rules.SEES_ROLE]:
            return [
                private_events.told(village, player, camp.text("reading", player=target), about=target, camp=camp.id)
            ]
        role = village.role(target)
        seen = built_in(village.roles, role.reads_as) if role.reads_as else role
        text = Message("village.told.role", player=target, role=seen.name)
        return [private_events.told(village, player, text, about=target, camp=camp.id, role=seen.id)]
