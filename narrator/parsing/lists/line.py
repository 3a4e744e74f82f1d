"""A line of a list of cards, as the outline hands it on."""

from dataclasses import dataclass, field

from narrator.engine.messages import Message
from narrator.parsing.lists.entries import Entry
from narrator.parsing.lists.markers import Item
from narrator.parsing.yaml_tree import Node


@dataclass(eq=False)
class Line:
    """A line of a list. A heading and the cards after its colon are two lines."""

    node: Node
    typed: str
    item: Item
    entries: list[Entry] = field(default_factory=list)
    is_heading: bool = False
    has_cells: bool = False  # whether it is a table's row
    is_key: bool = False  # whether it is a key of a mapping
    doubt: Message | None = None  # a doubt about all its entries
    doubt_node: Node | None = None  # the heading that causes the doubt

    @property
    def size(self) -> int:
        """The number of cards on the line, as far as their counts are digits."""
        return sum(int(entry.copies[:3]) if entry.copies.isdecimal() else 1 for entry in self.entries)
