"""The cards on the table, which everyone knows, and whether they make a game."""

from collections import Counter
from dataclasses import dataclass, field

from narrator.games.one_night.roles import HOUSE, ROLES, Call, Role, Roles, wake_order
from narrator.text import counted, listed

CENTER_CARDS = 3
FEWEST_PLAYERS, MOST_PLAYERS = 3, 10
LONE_MINION_RULES = ("survives", "another_dies")


@dataclass(frozen=True)
class Rules:
    lone_wolf: bool = False
    lone_minion: str = "survives"
    any_deck: bool = False


@dataclass(frozen=True)
class OneNightDeck:
    cards: tuple[str, ...]  # without the Alpha Wolf's extra card
    rules: Rules = field(default_factory=Rules)
    roles: Roles = field(default_factory=lambda: ROLES)

    def __contains__(self, role: str) -> bool:
        return role in self.cards

    @property
    def players(self) -> int:
        return len(self.cards) - CENTER_CARDS

    @property
    def present(self) -> list[Role]:
        """Each role in the deck once, in wake order."""
        return [role for role in self.roles.values() if role.id in self]

    @property
    def has_werewolf(self) -> bool:
        return any(role.werewolf for role in self.present)

    @property
    def all_cards(self) -> tuple[str, ...]:
        """With the Alpha Wolf's extra card."""
        return (*self.cards, "werewolf") if "alpha-wolf" in self else self.cards

    def calls(self) -> list[Call]:
        """Tonight's calls. They depend on the deck alone, never on the deal."""
        return [
            call
            for call in wake_order(self.roles)
            if (call.role.id in self or (call.name == "werewolf" and self.has_werewolf))
            and (not call.for_doppelganger or "doppelganger" in self)
        ]

    def faults(self) -> list[str]:
        if self.players < FEWEST_PLAYERS:
            return [f"{counted(len(self.cards), 'card')} are too few: the smallest game has 3 players and 6 cards"]
        if self.rules.any_deck:
            return []
        faults = []
        if self.players > MOST_PLAYERS:
            faults.append(f"{len(self.cards)} cards make {self.players} players, and the most is 10: take cards out")
        if self.cards.count("mason") % 2:
            faults.append("Masons come in pairs: add a mason or take one out")
        if "insomniac" in self and not any(role.moves_others for role in self.present):
            movers = listed((role.id for role in self.roles.values() if role.moves_others), "or")
            faults.append(f"nothing can move the Insomniac's card: add {movers}")
        if not self.has_werewolf:
            faults.append("there is no werewolf: add one")
        return [f"{fault}, or play it anyway with rules: {{any_deck: true}}" for fault in faults]

    def warnings(self) -> list[str]:
        return [
            f"{self.cards.count(role.id)} {role.name} cards, but the box holds {role.in_box}: you will need stand-ins"
            for role in self.present
            if role.box != HOUSE and self.cards.count(role.id) > role.in_box
        ]

    def layout(self) -> list[tuple[str, str]]:
        """What to put on the table, as (heading, text)."""
        counts = Counter(self.cards)
        cards = (f"{role.name} x{counts[role.id]}" if counts[role.id] > 1 else role.name for role in self.present)
        tokens = ["one for each card, beside the center cards"]
        if "sentinel" in self:
            tokens.append(counted(counts["sentinel"] + counts["doppelganger"], "shield token"))
        if "curator" in self:
            tokens.append("the artifact tokens, shuffled face down")
        rows = [
            (f"{len(self.cards)} cards", ", ".join(cards)),
            ("Tokens", "; ".join(tokens)),
            ("Deal", f"shuffle, then one card face down to each of the {self.players} players and 3 to the center"),
        ]
        if "alpha-wolf" in self:
            rows.append(("Extra card", "one more Werewolf, not shuffled in, face down as a fourth center card"))
        return rows
