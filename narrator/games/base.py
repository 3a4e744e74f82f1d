"""What the rest of the program may ask of a game. Nothing outside a game's own package knows more of it."""

import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple

from narrator.engine.messages import Message, RoleName, Value
from narrator.engine.roles import BaseRole, OpenRule, R, Rules, Setting

if TYPE_CHECKING:
    from narrator.engine.cues import Pacing, Say, Script
    from narrator.engine.flow import Data, Flow
    from narrator.engine.odds import Odds, Suggestion, Wish, Work
    from narrator.engine.reports import Outcome
    from narrator.engine.scenes import Arrangement, Mode
    from narrator.engine.state import State
    from narrator.parsing.fields import Reader
    from narrator.parsing.house_roles import HouseTeam
    from narrator.parsing.role_names import RoleNames
    from narrator.parsing.yaml_tree import Node


Extras = Mapping[str, str | tuple[str, ...]]  # the values of a game's `set_keys`: each a role, or a list


class Fault(NamedTuple):
    """Something that is wrong with a deck."""

    message: Message
    key: str = "roles"  # of the role set
    waiver: str = ""  # the setting that lets it be played anyway


class ExtraCard(NamedTuple):
    """A card that a role brings to the table, and that a host may choose."""

    key: str  # of the role set
    bringer: RoleName
    card: str
    choices: tuple[str, ...]


class Origin(NamedTuple):
    """Where a record comes from."""

    format: int
    saved: bool  # the program wrote it, so no rule that came later may refuse it


class Deck(ABC):
    """The cards and rules of one game, which everyone knows."""

    cards: tuple[str, ...]
    rules: Rules

    @property
    @abstractmethod
    def players(self) -> int: ...

    @property
    @abstractmethod
    def all_roles(self) -> Mapping[str, BaseRole]:
        """House roles included."""

    @abstractmethod
    def faults(self) -> list[Fault]: ...

    @abstractmethod
    def layout(self) -> list[tuple[Message, Value]]:
        """What to put on the table, as (heading, text). The first row has the cards."""

    @abstractmethod
    def guide(self) -> list[Message]:
        """How each side wins, and what else a newcomer must know."""

    @abstractmethod
    def scripts(self, pacing: "Pacing") -> dict[str, "Script"]:
        """The narration as it is printed or rendered, by part. A single part has no name."""

    @abstractmethod
    def night(self, pacing: "Pacing") -> "Script":
        """The part that has an ordinary night."""

    @abstractmethod
    def repertoire(self, pacing: "Pacing", arrangement: "Arrangement") -> "Script":
        """All that a game could say, so that it can be made ready beforehand."""

    @abstractmethod
    def start(self, players: Sequence[str], chance: random.Random) -> "State":
        """Deal a game, for the engine to play."""

    @abstractmethod
    def begin(
        self, players: Sequence[str], pacing: "Pacing", arrangement: "Arrangement", chance: random.Random
    ) -> "Flow":
        """The first scene of a game, for people to play."""

    @abstractmethod
    def resume(
        self, players: Sequence[str], pacing: "Pacing", mode: "Mode", outcome: "Outcome | None", kept: "Data"
    ) -> "Flow":
        """A saved flow, before its answers are given again."""

    @abstractmethod
    def pause_keys(self) -> list[str]:
        """Those of the game's that make a difference to these cards."""

    @abstractmethod
    def odds(self, chance: random.Random) -> "Work[Odds]":
        """Of a deck that has no fault."""

    @abstractmethod
    def imbalance(self) -> "Work[Message | None]":
        """If such a deck is lopsided by a quick estimate: how, and a change that helps."""

    def one_too_many(self) -> Message | None:
        """The likely cause, and the fix, when there is one card more than the players need."""
        return None

    def warnings(self) -> list[Fault]:
        return []

    def other_pauses(self, pacing: "Pacing") -> list[tuple[str, Message, float]]:
        """The times that a room's lobby offers beside those of the calls: each one's key, label and length."""
        return []

    def drawing(self, seed: int, for_a_file: bool = False) -> "Deck":
        """The deck for one game, with any instructions that are drawn for it. A file cannot ask questions."""
        return self

    def draws(self) -> "Data":
        """What was drawn, as a record has it."""
        return {}

    def fixed(self) -> "Data":
        """The same, with whatever else a file settles that a live game would not."""
        return {}

    def extras(self) -> Extras:
        return {}

    def idle_extras(self) -> list[str]:
        """The keys of those that do nothing with these cards."""
        return []

    def extra_cards(self) -> list[ExtraCard]:
        return []

    def open_rules(self) -> list[OpenRule]:
        """Those that these cards bring into play."""
        return []

    def counted(self) -> Message:
        """Each role in the deck, with its count."""
        counts = Counter(self.cards)
        roles = [role for role in self.all_roles.values() if role.id in counts]
        names = [
            Message("layout.copies", role=r.name, count=counts[r.id]) if counts[r.id] > 1 else r.name for r in roles
        ]
        return Message("layout.list", items=names)


class Game(ABC, Generic[R]):
    """A game's definitions, and how its files are read. It is also the `HouseRules` of its house roles."""

    id: ClassVar[str]
    nicknames: ClassVar[tuple[str, ...]] = ()
    starter: ClassVar[str]  # its starter sets are called this, and their number of players
    usual_players: ClassVar[int]
    fewest_players: ClassVar[int] = 3
    most_players: ClassVar[int]
    spare_cards: ClassVar[int]  # in a deck, beyond one for each player
    discussion: ClassVar[float]  # the usual seconds
    is_refereed: ClassVar[bool]  # its flow is a RefereedFlow, which always has real cards; otherwise a DealtFlow
    line_prefix: ClassVar[str] = ""  # of the keys of its roles' lines
    settings: ClassVar[tuple[Setting, ...]]
    set_keys: ClassVar[tuple[str, ...]] = ()  # of a role set, beyond those of every game
    record_keys: ClassVar[tuple[str, ...]]  # the same, of a record
    # Those of `set_keys` that take a list and not a role: what an item is called, and what it may be.
    set_lists: ClassVar[Mapping[str, tuple[str, tuple[str, ...]]]] = {}
    telltale: ClassVar[str] = ""  # the key by which its record is known without `game`
    roles: Mapping[str, R]
    teams: "tuple[HouseTeam, ...]"

    @property
    def title(self) -> Message:
        return Message(f"game.{self.id}")

    @abstractmethod
    def invented(self, role: str, title: str, team: str, creature: bool, wakes: bool) -> R: ...

    @abstractmethod
    def modelled(self, role: str, title: str, model: R) -> R | None: ...

    def arranged(self, roles: Mapping[str, R]) -> Mapping[str, R]:
        return roles

    @abstractmethod
    def deck(self, cards: tuple[str, ...], rules: Rules, roles: Mapping[str, R], extras: Extras) -> Deck: ...

    @abstractmethod
    def suggest(self, roles: Mapping[str, R], rules: Rules, wish: "Wish", chance: random.Random) -> "Work[Suggestion]":
        """The work raises RuleError if no playable deck meets the wish."""

    @abstractmethod
    def pause_keys(self, roles: Mapping[str, R]) -> list[str]:
        """All that `pauses` may name, but for `default` and `between`."""

    @abstractmethod
    def role_lines(self, roles: Mapping[str, R]) -> Iterable["Say"]:
        """Every line that is made by putting a role's name into a general one."""

    @abstractmethod
    def describe(self, role: R) -> list[tuple[Message, Value]]:
        """What `narrator roles ROLE` says, as (heading, text)."""

    @abstractmethod
    def listing(self, by_id: bool) -> list[tuple[Message, list[Sequence[Value]]]]:
        """What `narrator roles` says, as (heading, rows)."""

    def picker(self, role: R) -> "Data":
        """What a card picker needs to know of a role, beyond its name and summary."""
        return {}

    def boxes(self) -> Sequence[str]:
        return ()

    def list_lines(self) -> Iterable["Say"]:
        """Lines that between them have each built-in role in every place that it can take in a list."""
        return ()

    @abstractmethod
    def judge(
        self,
        reader: "Reader",
        root: "Node",
        fields: Mapping[str, "Node"],
        roles: Mapping[str, R],
        names: "RoleNames",
        origin: Origin,
    ) -> "Outcome":
        """Read and judge a record. Raises InputError if it cannot be read, and RuleError if it cannot be true."""

    @abstractmethod
    def upgraded(self, deck: Deck, players: Sequence[str], outcome: "Outcome | None", stored: "Data") -> "Data":
        """The `pending` part of a game in today's format, from a format-1 room's match or saved game's `pending`."""
