"""A message is text for people to read, held as data. The rules return messages, and `wording` makes sentences."""

from collections.abc import Sequence
from typing import TypeAlias

UNNAMED = "Player "  # records and JSON call an unnamed seat "Player 3" in every language; `wording` translates it


class RoleName(str):
    """A role's id, marked so that a message shows the role's name in its place."""


class Message:
    """The key of a text in the language files, with the values for its blanks."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: "Value") -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.values})"


# A plain string is a name or a number that is shown as it is.
Value: TypeAlias = "str | int | Message | Sequence[Value]"


class RuleError(Exception):
    """Raised for a move that the rules forbid, or a record that cannot be true.

    `about` is the path to the offending part of a record, such as `("night", "Ada")`.
    """

    def __init__(self, *reasons: Message, about: tuple[str | int, ...] = ()) -> None:
        super().__init__(*reasons)
        self.reasons = reasons
        self.about = about
