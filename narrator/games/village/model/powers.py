"""What roles do at night. A new kind of power is a new subclass of `Power`."""

from collections.abc import Collection
from dataclasses import dataclass, field

from narrator.engine.messages import Message, Value
from narrator.engine.roles import Rules, setting
from narrator.engine.state import Event
from narrator.games.village.model import house_rules, private_events
from narrator.games.village.model.basic_types import LATE, LATE_YES, MAIN, SECOND, SKIP, SPARE, SPARES, Picks
from narrator.games.village.model.private_events import told
from narrator.games.village.model.table import Table
from narrator.games.village.model.traits import Team, Traits, face, leader


@dataclass(slots=True)
class Harm:
    """Who is hurt in a night. The powers fill it in at dawn, in the order of their calls.

    Each value in the dictionaries says what happened, as the end of a text's key under `village.story`.
    """

    attacked: list[str] = field(default_factory=list)
    saved: dict[str, str] = field(default_factory=dict)  # the players who are protected from an attack
    slain: dict[str, str] = field(default_factory=dict)  # the players who die whether or not they are protected


class Power:
    """Base class for the powers.

    The first group of hooks holds the rules. Real games and the odds' simulated games both call them, so they should
    be quick and make no message. The second group puts things into words, and only a real game calls it.
    """

    task = ""  # the name of its choice, in a record and in the texts `village.task.TASK.*`. Empty if it makes none
    slot = MAIN
    reads = False  # its choice is answered at once, so it cannot be taken back
    shared = False  # its holders choose together, and see each other's choices
    optional = False  # "nobody" is offered beside the players

    # The rules

    def is_due(self, rules: Rules, night: int) -> bool:
        """Check whether it is used in this night. Everyone can observe that, so this hook is given no secret."""
        return house_rules.attacks_by(rules, night) > 0

    def is_drawn(self, rules: Rules, night: int) -> bool:
        """Check whether its target is drawn by lot in this night, and not chosen by its holder."""
        return False

    def takes_self(self, rules: Rules) -> bool:
        """Check whether its holder may choose themselves."""
        return False

    def is_usable(self, table: Table[Traits], player: str) -> bool:
        """Check whether this holder can use it at all in a night in which it is due."""
        return True

    def barred(self, table: Table[Traits], player: str) -> Collection[str]:
        """Return the targets that this holder may not choose, apart from the dead and themselves."""
        return ()

    def unless_chosen(self, table: Table[Traits]) -> str:
        """Return the choice that stands if its holder makes none."""
        return SKIP

    def on_pick(self, table: Table[Traits], player: str, target: str) -> None:
        """Change the table as soon as the choice is made. `table.picks` already has the choice."""

    def at_dawn(self, table: Table[Traits], harm: Harm, picks: Picks) -> None:
        """Change the night's harm or the table. `picks` has its holders' choices in seat order, and is never empty."""

    # The words

    def text(self, topic: str, /, **values: Value) -> Message:
        return Message(f"village.task.{self.task}.{topic}", **values)

    def variant(self, rules: Rules) -> str:
        """Return a suffix for the key of the line that explains it, if a house rule changes that line."""
        return ""

    def briefing(self, table: Table[Traits], player: str) -> list[Message]:
        """Return what its holder must know in order to choose."""
        return []

    def refusal(self, table: Table[Traits], player: str, target: str) -> Message:
        """Explain why `is_usable` or `barred` rules out this target."""
        return Message("refusal.no-such-choice")

    def tell_at_nightfall(self, table: Table[Traits], player: str) -> list[Event]:
        """Return what a living holder learns as any night begins."""
        return []

    def tell_on_pick(self, table: Table[Traits], player: str, target: str) -> list[Event]:
        """Return what players learn as soon as the choice is made. It runs after `on_pick`."""
        return []

    def tell_at_dawn(self, table: Table[Traits], harm: Harm, picks: Picks) -> list[Event]:
        """Return what players learn at dawn. `harm` is complete, and nobody in `table` has died of it yet."""
        return []


class _FirstNight(Power):
    def is_due(self, rules: Rules, night: int) -> bool:
        return night == 0


class Take(_FirstNight):
    """Takes one of the spare cards. Its holder must take one if both are creatures."""

    task, slot, optional = "take", SPARE, True

    def unless_chosen(self, table: Table[Traits]) -> str:
        return SPARES[0] if all(table.roles[card].creature for card in table.spare) else SKIP

    def on_pick(self, table: Table[Traits], player: str, target: str) -> None:
        table.take(player, target)

    def briefing(self, table: Table[Traits], player: str) -> list[Message]:
        first, second = (face(table.roles, card).name for card in table.spare)
        forced = [Message("village.told.must-take")] if self.unless_chosen(table) != SKIP else []
        return [Message("village.told.spares", first=first, second=second), *forced]

    def tell_on_pick(self, table: Table[Traits], player: str, target: str) -> list[Event]:
        return private_events.of_a_new_role(table, player)


class FirstLover(_FirstNight):
    """Names the first of two lovers. It has no effect unless the second is named too."""

    task = "love"

    def takes_self(self, rules: Rules) -> bool:
        return True

    def tell_at_dawn(self, table: Table[Traits], harm: Harm, picks: Picks) -> list[Event]:
        return [told(table, player, Message("village.told.no-lovers")) for player in picks if not table.lovers]


class SecondLover(FirstLover):
    """Names the second lover, and so makes the pair."""

    task, slot = "love-too", SECOND

    def is_usable(self, table: Table[Traits], player: str) -> bool:
        return player in table.first_picks(FirstLover.task)

    def barred(self, table: Table[Traits], player: str) -> Collection[str]:
        return (table.first_picks(FirstLover.task)[player],)

    def on_pick(self, table: Table[Traits], player: str, target: str) -> None:
        table.lovers = table.seated((table.first_picks(FirstLover.task)[player], target))

    def refusal(self, table: Table[Traits], player: str, target: str) -> Message:
        return Message("village.refusal.two-lovers", player=player)

    def tell_on_pick(self, table: Table[Traits], player: str, target: str) -> list[Event]:
        pairs = zip(table.lovers, reversed(table.lovers), strict=True)
        events = [told(table, one, Message("village.told.lover", player=other), lover=other) for one, other in pairs]
        made = told(table, player, Message("village.told.made-lovers", players=table.lovers))
        return events if player in table.lovers else [*events, made]


class Model(_FirstNight):
    """Names the player whose death changes a role that has `Turns.MODEL_DIES`."""

    task = "model"


class HearTheExecuted(Power):
    """Learns whether the player who was executed that day appeared to be a creature."""

    def tell_at_nightfall(self, table: Table[Traits], player: str) -> list[Event]:
        if (executed := table.executed) is None:
            return []
        camp = table.camp(executed)
        return [told(table, player, camp.text("executed", player=executed), about=executed, camp=camp.id)]


class Attack(Power):
    """Chooses the pack's victim, together with the rest of the pack."""

    task, shared = "attack", True

    def barred(self, table: Table[Traits], player: str) -> Collection[str]:
        return _pack_of(table, player)

    def at_dawn(self, table: Table[Traits], harm: Harm, picks: Picks) -> None:
        if (attacked := victim(table)) and attacked not in harm.attacked:
            harm.attacked.append(attacked)

    def refusal(self, table: Table[Traits], player: str, target: str) -> Message:
        role = (leader(table.roles, table.role[target]) or table.role[target]).name
        return Message("village.refusal.ally", player=player, verb=self.text("verb"), target=target, role=role)


def _pack_of(table: Table[Traits], player: str) -> list[str]:
    """Return the living creatures of this player's pack, including the player."""
    role, pack = table.role, table.role[player].pack
    return [other for other in table.creatures if role[other].pack is pack]


def victim(table: Table[Traits], night: int | None = None) -> str | None:
    """Return the most-attacked player of a past night, or of tonight so far. The earliest seat breaks a tie."""
    picks = (table.picks if night is None else table.nights[night]).get(Attack.task)
    if not picks:
        return None
    targets = list(picks.values())
    return targets[0] if len(targets) == 1 else max(targets, key=targets.count)


class Betray(Power):
    """May kill another member of the pack, in every second night that has an attack."""

    task, slot, optional = "kill", SECOND, True

    def is_due(self, rules: Rules, night: int) -> bool:
        return super().is_due(rules, night) and house_rules.attacks_by(rules, night) % 2 == 0

    def barred(self, table: Table[Traits], player: str) -> Collection[str]:
        return set(table.living).difference(_pack_of(table, player))

    def at_dawn(self, table: Table[Traits], harm: Harm, picks: Picks) -> None:
        harm.slain |= dict.fromkeys(picks.values(), "betrayed")

    def refusal(self, table: Table[Traits], player: str, target: str) -> Message:
        return Message("village.refusal.not-of-the-pack", player=player, target=target)


class Guard(Power):
    """Protects one player from tonight's attack."""

    task = "guard"

    def takes_self(self, rules: Rules) -> bool:
        return bool(rules[house_rules.SELF_GUARD])

    def barred(self, table: Table[Traits], player: str) -> Collection[str]:
        last = table.nights[-1].get(self.task, {}).get(player) if table.nights else None
        return (last,) if last and (last == player or not table.rules[house_rules.GUARD_TWICE]) else ()

    def at_dawn(self, table: Table[Traits], harm: Harm, picks: Picks) -> None:
        harm.saved |= dict.fromkeys(picks.values(), "saved")

    def variant(self, rules: Rules) -> str:
        return "-self" if self.takes_self(rules) else ""

    def briefing(self, table: Table[Traits], player: str) -> list[Message]:
        barred = self.barred(table, player)
        return [Message("village.told.guarded", player=last) for last in barred if last in table.living]

    def refusal(self, table: Table[Traits], player: str, target: str) -> Message:
        if target == player:
            return Message("village.refusal.self-twice", player=player)
        rule = setting(house_rules.GUARD_TWICE)
        return Message("village.refusal.guard-twice", player=player, target=target, rule=rule)


class Potion(Power):
    """Base class for a power that each holder can use once in a game."""

    optional = True

    def is_spent(self, table: Table[Traits], player: str) -> bool:
        """Check whether this holder used it in an earlier night."""
        return player in table.marked(self.task)

    def is_usable(self, table: Table[Traits], player: str) -> bool:
        return not self.is_spent(table, player)

    def at_dawn(self, table: Table[Traits], harm: Harm, picks: Picks) -> None:
        table.mark(self.task, *picks)

    def spent(self, player: str) -> Message:
        """Return the refusal for a holder who has already used it."""
        return Message("village.refusal.spent", player=player, potion=self.text("potion"))


class Heal(Potion):
    """Saves the pack's victim."""

    task, slot = "heal", LATE_YES

    def is_usable(self, table: Table[Traits], player: str) -> bool:
        return not self.is_spent(table, player) and victim(table) is not None

    def at_dawn(self, table: Table[Traits], harm: Harm, picks: Picks) -> None:
        super().at_dawn(table, harm, picks)
        if attacked := victim(table):
            harm.saved.setdefault(attacked, "healed")

    def briefing(self, table: Table[Traits], player: str) -> list[Message]:
        if (attacked := victim(table)) is None:
            return [Message("village.told.no-attack")]
        return [
            Message("village.told.you-attacked" if attacked == player else "village.told.attacked", player=attacked)
        ]

    def refusal(self, table: Table[Traits], player: str, target: str) -> Message:
        if self.is_spent(table, player):
            return self.spent(player)
        return Message("village.refusal.nobody-to-heal", player=player)


class Poison(Potion):
    """Kills a player other than the pack's victim."""

    task, slot = "poison", LATE

    def barred(self, table: Table[Traits], player: str) -> Collection[str]:
        return (attacked,) if (attacked := victim(table)) else ()

    def at_dawn(self, table: Table[Traits], harm: Harm, picks: Picks) -> None:
        super().at_dawn(table, harm, picks)
        harm.slain |= dict.fromkeys(picks.values(), "poisoned")

    def refusal(self, table: Table[Traits], player: str, target: str) -> Message:
        if self.is_spent(table, player):
            return self.spent(player)
        return Message("village.refusal.attacked", player=player, target=target)


class Divine(Power):
    """Makes a reading: it learns whether another player appears to be a creature."""

    task, reads = "divine", True

    def __init__(self, blind: bool = False) -> None:
        self._blind = blind  # every player reads as innocent

    def is_due(self, rules: Rules, night: int) -> bool:
        return night > 0 or bool(rules[house_rules.FIRST_READING])

    def is_drawn(self, rules: Rules, night: int) -> bool:
        return not night and bool(rules[house_rules.RANDOM_WHITE])

    def reading(self, table: Table[Traits], target: str) -> Team:
        """Return the team that this power shows for a player."""
        return table.innocent if self._blind else table.camp(target)

    def barred(self, table: Table[Traits], player: str) -> Collection[str]:
        if not self.is_drawn(table.rules, table.night):
            return ()
        return [other for other in table.living if self.reading(table, other) is not table.innocent]

    def variant(self, rules: Rules) -> str:
        return "-role" if rules[house_rules.SEES_ROLE] else ""

    def refusal(self, table: Table[Traits], player: str, target: str) -> Message:
        return Message("village.refusal.not-white", player=player, target=target, setting=house_rules.RANDOM_WHITE)

    def tell_on_pick(self, table: Table[Traits], player: str, target: str) -> list[Event]:
        camp = self.reading(table, target)
        if not table.rules[house_rules.SEES_ROLE]:
            text = camp.text("reading", player=target)
            if self.is_drawn(table.rules, table.night):
                text = Message("village.told.drawn", player=target)
            return [told(table, player, text, about=target, camp=camp.id)]
        seen = table.apparent_role(target)
        text = Message("village.told.role", player=target, role=seen.name)
        return [told(table, player, text, about=target, camp=camp.id, role=seen.id)]
