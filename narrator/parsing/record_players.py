"""Reading the parts of a record that are about its players."""

from collections.abc import Mapping
from typing import NamedTuple

from narrator.engine.messages import Message
from narrator.parsing.card_lists import read_card
from narrator.parsing.fields import FieldReader, spelling, suggestion, the, unknown
from narrator.parsing.player_names import read_players, seat_names
from narrator.parsing.role_names import RoleNames
from narrator.parsing.yaml_tree import Node, literal


class RecordPlayers(NamedTuple):
    """A record's players in seat order, with methods that read the fields that name them."""

    reader: FieldReader
    players: tuple[str, ...]

    @classmethod
    def read(cls, reader: FieldReader, root: Node, fields: Mapping[str, Node]) -> "RecordPlayers":
        """Read `players`. Raise InputError at once if there are fewer than three."""
        node = fields.get("players")
        players = read_players(reader, literal(node) if node and "played" in fields else node)
        names = seat_names(players) if isinstance(players, int) else players or ()
        if len(names) < 3 and (players is not None or "players" not in fields):
            reader.fault(fields.get("players", root), Message("record.too-few-players"))
        if len(names) < 3:
            reader.finish()
        return cls(reader, names)

    def player(self, node: Node, also: Mapping[str, str] | None = None) -> str | None:
        """Return the player that a node names, spelled as in `players`.

        `also` has other words that are allowed here, such as `skip`. It maps each spelling to the value to return.
        """
        if isinstance(node.value, str) and node.value in self.players:
            return node.value
        if (text := self.reader.text(node, the("player"))) is None:
            return None
        for form in (str.casefold, spelling):  # Zoe and Zoë may both be at the table
            if len(found := [name for name in self.players if form(name) == form(text)]) == 1:
                return found[0]
        names = {**(also or {}), **{spelling(name): name for name in self.players}}
        if also and spelling(text) in also:
            return also[spelling(text)]
        self.reader.fault(node, unknown("player", text, suggestion(text, names)))
        return None

    def listed(self, node: Node | None, what: str) -> list[Node]:
        """Return the items of a list of players. A single name is not split, even if it has a comma."""
        return [node] if node and node.value in self.players else self.reader.items(node, what)

    def each(self, node: Node | None, what: str) -> dict[str, Node]:
        """Read a mapping whose keys are players, and return it in seat order."""
        found: dict[str, Node] = {}
        for key, value in self.reader.pairs(node, what):
            if (player := self.player(key)) in found:
                self.reader.fault(key, Message("record.player-twice", player=player, key=what))
            elif player:
                found[player] = Node(value.value, key.where)
        return {player: found[player] for player in self.players if player in found}

    def everyone(self, node: Node | None, what: str) -> dict[str, Node]:
        """Read a mapping as `each` does, and record a fault if any player is missing from it."""
        faults_before = len(self.reader.faults)
        found = self.each(node, what)
        if node and len(self.reader.faults) == faults_before and len(found) < len(self.players):
            absent = [player for player in self.players if player not in found]
            self.reader.fault(node, Message("record.players-absent", key=what, players=absent))
        return found

    def roles(self, node: Node | None, names: RoleNames) -> dict[str, str]:
        """Read the role that each player was dealt."""
        return {
            player: read_card(self.reader, role, names) or "" for player, role in self.everyone(node, "dealt").items()
        }
