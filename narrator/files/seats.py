"""Reading the parts of a record that are about its players."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from narrator.errors import InputError, RuleError
from narrator.files.people import RoleNames, read_players, read_role
from narrator.files.role_set import seat_names
from narrator.reading.document import Node
from narrator.reading.reader import Reader, spelling, suggestion
from narrator.text import listed, quoted

FORMAT = 1
SHARED_KEYS = ("format", "game", "players", "dealt", "rules", "played", "setup", "pending")


@dataclass(frozen=True)
class Seats:
    reader: Reader
    players: tuple[str, ...]

    @classmethod
    def read(cls, reader: Reader, root: Node, fields: Mapping[str, Node]) -> "Seats":
        players = read_players(reader, fields.get("players"))
        names = seat_names(players) if isinstance(players, int) else players or ()
        if len(names) < 3 and (players is not None or "players" not in fields):
            reader.fault(
                fields.get("players", root), "a record needs 3 or more players: write `players: [Ada, Ben, Cleo]`"
            )
        if len(names) < 3:
            reader.finish()
        return cls(reader, names)

    def player(self, node: Node, also: Mapping[str, str] | None = None) -> str | None:
        """A player's name as `players` has it, or one of the words in `also`, by spelling."""
        if (text := self.reader.text(node, "the player")) is None:
            return None
        for form in (str.casefold, spelling):  # Zoe and Zoë may both be at the table
            if len(found := [name for name in self.players if form(name) == form(text)]) == 1:
                return found[0]
        names = {**(also or {}), **{spelling(name): name for name in self.players}}
        if also and spelling(text) in also:
            return also[spelling(text)]
        self.reader.fault(node, f"no player called {quoted(text)}: {suggestion(text, names)}")
        return None

    def each(self, node: Node | None, what: str) -> dict[str, Node]:
        """A mapping by player, in seat order."""
        found: dict[str, Node] = {}
        for key, value in self.reader.pairs(node, what):
            if (player := self.player(key)) in found:
                self.reader.fault(key, f"{player} is in {what} twice: keep one")
            elif player:
                found[player] = Node(value.value, key.where)
        return {player: found[player] for player in self.players if player in found}

    def everyone(self, node: Node | None, what: str) -> dict[str, Node]:
        faults_before = len(self.reader.faults)
        found = self.each(node, what)
        if node and len(self.reader.faults) == faults_before and len(found) < len(self.players):
            absent = listed(player for player in self.players if player not in found)
            self.reader.fault(node, f"{what} has nothing for {absent}: add an entry for every player")
        return found

    def roles(self, node: Node | None, names: RoleNames) -> dict[str, str]:
        return {
            player: read_role(self.reader, role, names) or "" for player, role in self.everyone(node, "dealt").items()
        }


def check_format(reader: Reader, node: Node | None) -> None:
    if node is not None and not re.fullmatch(rf"{FORMAT}(\.0)?", str(node.value)):
        reader.fault(
            node, f"this version reads format {FORMAT}, not {quoted(str(node.value))}: upgrade werewolf-narrator"
        )
        reader.finish()


def located(error: RuleError, root: Node) -> InputError:
    """The error, with the line of the record that it is about."""
    node, where = root, root.where
    for part in error.about:
        if isinstance(node.value, list) and isinstance(part, int):
            node = node.value[part]
            where = node.where
        elif isinstance(node.value, tuple):
            same = [pair for pair in node.value if spelling(str(pair[0].value)) == spelling(str(part))]
            if not same:
                break
            where, node = same[0][0].where, same[0][1]
    return RuleError(*(f"{where}: {fault}" for fault in error.faults))
