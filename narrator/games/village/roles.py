"""The roles of Village, and the checks on a set of them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

VILLAGE, WEREWOLVES = "village", "werewolves"
WEREWOLF, MADMAN, KNIGHT, MEDIUM = "werewolf", "madman", "knight", "medium"
TELLER, INCOMPETENT = "fortune-teller", "incompetent-fortune-teller"

FEWEST_PLAYERS, MOST_PLAYERS = 3, 20
ORDINALS = ("first", "second", "third", "fourth")  # holders of the same card are called apart, by number


@dataclass(frozen=True)
class Role:
    id: str
    team: str
    summary: str
    pause: float | None = None  # seconds to act when called aloud
    task: str = ""  # what its pick at night does; a role without one makes a dummy pick

    @property
    def name(self) -> str:
        return self.id.replace("-", " ").title()


# Those that are called stand in the order of the night.
_ALL = (
    Role(MEDIUM, VILLAGE, "Each night, learns whether the player executed that day was a Werewolf.", 5),
    Role(WEREWOLF, WEREWOLVES, "Knows the other Werewolves. Each night, they attack one player.", 15, "attack"),
    Role(KNIGHT, VILLAGE, "Each night, guards one other player from the attack.", 10, "guard"),
    Role(TELLER, VILLAGE, "Each night, learns whether one other player is a Werewolf.", 10, "divine"),
    Role(INCOMPETENT, VILLAGE, "Believes he is the Fortune Teller, but is always told village.", task="divine"),
    Role(MADMAN, WEREWOLVES, "Wins with the Werewolves, who do not know him. Reads as village."),
    Role("villager", VILLAGE, "Has no power at night, and a vote by day."),
)
ROLES: Mapping[str, Role] = {role.id: role for role in _ALL}


def face(role: str) -> str:
    """The card that a player is shown, and believes."""
    return TELLER if role == INCOMPETENT else role


@dataclass(frozen=True)
class Rules:
    first_day_divination: bool = True
    random_white: bool = False
    madman_knows_wolves: bool = False

    def faults(self) -> list[str]:
        if self.random_white and not self.first_day_divination:
            return ["random_white needs first_day_divination: turn that on, or random_white off"]
        return []


@dataclass(frozen=True)
class Call:
    """One turn of a night that is called aloud."""

    role: str
    number: int = 0  # from 1, where several hold this card

    @property
    def name(self) -> str:
        return f"{ORDINALS[self.number - 1]}-{self.role}" if self.number > 1 else self.role


def every_call() -> list[Call]:
    called = [role.id for role in _ALL if role.pause is not None]
    return [Call(role, number) for role in called for number in range(1 if role == WEREWOLF else len(ORDINALS) + 1)]


@dataclass(frozen=True)
class VillageDeck:
    cards: tuple[str, ...]
    rules: Rules = field(default_factory=Rules)

    @property
    def players(self) -> int:
        return len(self.cards)

    @property
    def faces(self) -> Counter[str]:
        return Counter(map(face, self.cards))

    @property
    def divines_first(self) -> bool:
        """Whether anyone has a choice to make before day one."""
        return self.rules.first_day_divination and not self.rules.random_white and TELLER in self.faces

    def calls(self) -> list[Call]:
        """The calls of an ordinary night. Dead or alive, every role in the deck has one."""
        faces = self.faces
        return [
            call
            for call in every_call()
            if call.role in faces
            and (0 < call.number <= faces[call.role] if self._numbered(call.role) else call.number == 0)
        ]

    def _numbered(self, role: str) -> bool:
        return role != WEREWOLF and self.faces[role] > 1

    def unplayable(self) -> list[str]:
        """What rules out even the record of a game."""
        faults = self.rules.faults()
        werewolves = self.cards.count(WEREWOLF)
        if not FEWEST_PLAYERS <= self.players <= MOST_PLAYERS:
            faults.append(f"Village takes 3 to 20 players with one role each, not {self.players}: change the roles")
        if not werewolves:
            faults.append("there is no werewolf: add one")
        elif werewolves >= self.players - werewolves:
            faults.append("the werewolves would win at once: use fewer werewolves than other players")
        return faults

    def faults(self) -> list[str]:
        faults = self.unplayable()
        if INCOMPETENT in self.cards and TELLER not in self.cards:
            faults.append("an Incompetent Fortune Teller would know what he is: add a real fortune-teller too")
        faults += [
            f"at most {len(ORDINALS)} {ROLES[role].name} cards can be called apart: take some out"
            for role in (MEDIUM, KNIGHT, TELLER)
            if self.faces[role] > len(ORDINALS)
        ]
        return faults

    def warnings(self) -> list[str]:
        return []

    def layout(self) -> list[tuple[str, str]]:
        """What to put on the table, as (heading, text)."""
        counts = Counter(self.cards)
        roles = (r.name + (f" x{counts[r.id]}" if counts[r.id] > 1 else "") for r in _ALL if r.id in counts)
        rows = [(f"{self.players} roles", ", ".join(roles)), ("Deal", "one role each, and none left over")]
        if INCOMPETENT in counts:
            rows.append(("Real cards", "the Incompetent Fortune Teller holds an ordinary Fortune Teller card"))
        return rows
