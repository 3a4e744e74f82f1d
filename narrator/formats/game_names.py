"""Reading the `game` key of a role set or a record."""

from typing import Any

from narrator import games
from narrator.games.base import Game
from narrator.parsing.fields import FieldReader, spelling
from narrator.parsing.yaml_tree import Node


def read_game(reader: FieldReader, node: Node | None) -> Game[Any]:
    """Return the game that a node names, or the default game if there is no node."""
    if node is None or node.value in games.IDS:  # the common cases avoid importing every game
        return games.get(str(node.value) if node else games.IDS[0])
    names = {spelling(name): game.id for game in games.every() for name in (game.id, *game.nicknames)}
    game = reader.lookup(node, "game", names)
    if game is None:
        reader.finish()  # every other fault would follow from this one
    return games.get(game or games.IDS[0])
